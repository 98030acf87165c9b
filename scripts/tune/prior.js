// Measures the constants in src/ai/search/candidates.ts, and what Hard gains at each budget.
//   npm run tune -- prior [games]
//
// Each choice is searched at length, and that is taken as the truth. Hard's own searches are then judged
// by how much their moves gain on the policy's. effort.js does that for large budgets.

import { startAppraisal } from '../../src/ai/advice/appraise.ts';
import { sampleOf } from '../../src/ai/search/candidates.ts';
import { usualScore } from '../../src/ai/search/win-chance.ts';
import { hard } from '../../src/ai/index.ts';
import { runToEnd } from '../../src/ai/strategy.ts';
import { createRandom, distinctActions, presets } from '../../src/index.ts';
import { OPPONENTS, viewsUnder } from './choices.js';
import { createFit } from './least-squares.js';

const GAMES = Number(process.argv[2] ?? 20);
const GUESSES = 1500;
/** Gaps wider than this many deviations are too clear to matter. */
const WIDEST_GAP = 0.5;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Each choice against the policy's first. `gain` is by the chance of winning, as Hard goes, in points. */
function truthOf(view, guesses = GUESSES) {
  const actions = distinctActions(view);
  const budget = { rollouts: guesses * actions.length, work: Infinity, timeMs: Infinity };
  const { search, thinking } = startAppraisal(view, actions, budget, null, 'truth');
  runToEnd(thinking);
  const { chancePerPoint } = search;
  const choices = [...search.candidates].sort((a, b) => b.prior - a.prior);
  return choices.map((choice) => {
    const { count, mean, variance } = sampleOf('winChance', choice, choices[0]);
    return {
      action: choice.action,
      prior: choice.prior - choices[0].prior,
      gain: mean / chancePerPoint,
      winChance: mean,
      variance: variance / chancePerPoint ** 2,
      count,
    };
  });
}

function calibrate(truths, deviation) {
  const pairs = truths
    .flatMap((truth) => truth.slice(1))
    .filter(({ prior }) => -prior < WIDEST_GAP * deviation);
  const slope =
    mean(pairs.map(({ prior, gain }) => prior * gain)) / mean(pairs.map(({ prior }) => prior ** 2));
  const fit = createFit(2);
  for (const { prior, gain, variance } of pairs) {
    // The wider the gap, the more its squared error varies, so the less it counts.
    fit.add(
      [deviation ** 2, prior ** 2],
      1e4 * ((gain - prior) ** 2 - variance),
      1 / (9 + prior ** 2) ** 2,
    );
  }
  const [error, byGap] = [...fit.solveInWholeNumbers(0)].map((square) =>
    Math.sqrt(square / 1e4).toFixed(2),
  );
  const noise = Math.sqrt(mean(pairs.map(({ variance, count }) => variance * count))) / deviation;
  console.log(
    `  A point of prior is worth ${slope.toFixed(2)}. PRIOR_ERROR ${error}, PRIOR_ERROR_BY_GAP ${byGap}, USUAL_NOISE ${noise.toFixed(2)}`,
  );
}

function judge(label, strategy, views, truths) {
  const start = process.cpuUsage();
  const chosen = views.map((view, index) => {
    const move = JSON.stringify(strategy.choose(view, createRandom(index)));
    return truths[index].find(({ action }) => JSON.stringify(action) === move);
  });
  const ms = process.cpuUsage(start).user / 1000 / views.length;
  const inAGame = (measure) => (mean(chosen.map((one) => one[measure])) * views.length) / GAMES;
  const [points, wins] = [inAGame('gain'), 100 * inAGame('winChance')];
  console.log(
    `  ${label}: gains ${points.toFixed(1)} points and ${wins.toFixed(1)}% of a win in a game, in ${ms.toFixed(1)} ms a choice`,
  );
}

for (const [kind, opponents] of Object.entries(OPPONENTS)) {
  for (const name of ['standard', 'threeSpoke']) {
    const views = viewsUnder(presets[name], GAMES, opponents);
    const truths = views.map((view) => truthOf(view));
    console.log(`${name} among ${kind}, ${views.length} choices`);
    calibrate(truths, runToEnd(usualScore(views[0], null)).deviation);
    for (const rollouts of [30, 100, 300, 1000, undefined, 10_000]) {
      judge(`${rollouts ?? 'The default'} rollouts`, hard({ rollouts }), views, truths);
    }
  }
}
for (const rules of [{ draw: 'by-choice' }, { drawnTile: 'may-keep' }]) {
  const held = viewsUnder(rules, 4)
    .flatMap((view) => truthOf(view, 200).slice(1))
    .filter(({ action }) => action.type !== 'play');
  console.log(
    `Under ${JSON.stringify(rules)}, holding back gains ${mean(held.map(({ gain }) => gain)).toFixed(1)} points`,
  );
}
