// Measures how well the chain of guesses mixes, for the constants in src/ai/search/guesses/chain.ts.
//   npm run tune -- guesses [games]
//
// The same decision is searched several times, and the searches differ by noise. A search that is twice
// as long has half the variance, so variance times time is the cost of a given accuracy. Change a
// constant, run this again, and keep the lower cost. Differences under a tenth are noise.

import { startAppraisal } from '../../src/ai/advice/appraise.ts';
import { sampleOf } from '../../src/ai/search/candidates.ts';
import { runToEnd } from '../../src/ai/strategy.ts';
import { distinctActions, presets } from '../../src/index.ts';
import { OPPONENTS, viewsUnder } from './choices.js';

const GAMES = Number(process.argv[2] ?? 4);
const SEARCHES = 5;
/** Hard spends most of its budget on about this many moves. */
const MOVES = 3;
const BUDGET = { rollouts: 2000, work: Infinity, timeMs: Infinity };

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** How far one move is ahead of another, in the chance of winning, by one search. */
function gapIn(view, seed) {
  const actions = distinctActions(view).slice(0, MOVES);
  const { search, thinking } = startAppraisal(view, actions, BUDGET, null, seed);
  const [first, second] = search.candidates;
  runToEnd(thinking);
  return sampleOf('winChance', first, second).mean;
}

function varianceOfGap(view) {
  const gaps = Array.from({ length: SEARCHES }, (_, seed) => gapIn(view, seed));
  const middle = mean(gaps);
  return mean(gaps.map((gap) => (gap - middle) ** 2));
}

for (const [kind, opponents] of Object.entries(OPPONENTS)) {
  for (const name of ['standard', 'threeSpoke']) {
    const views = viewsUnder(presets[name], GAMES, opponents);
    const start = process.cpuUsage();
    // Some endings are the same on every guess.
    const variances = views.map(varianceOfGap).filter((variance) => variance > 1e-12);
    const ms = process.cpuUsage(start).user / 1000 / (SEARCHES * views.length);
    // The geometric mean, since a few last rounds would rule any other.
    const variance = 1e6 * Math.exp(mean(variances.map(Math.log)));
    console.log(
      `${name} among ${kind}: variance ${variance.toFixed(1)} millionths in ${ms.toFixed(1)} ms, cost ${(variance * ms).toFixed(0)}`,
    );
  }
}
