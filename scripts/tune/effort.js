// Measures what the search gains with more work than Hard's, and draws the manual's chart of that.
//   npm run tune -- effort [games] [efforts] [chart]
//   npm run tune -- effort 8 0.0625,0.25,1,4,12,16,64 docs/images/effort.svg
//
// Whole games are too noisy for this, so it takes every choice of some games on `standard`. Where a
// budget's move is not Hard's, a deep search plays out those two alone, on guesses of its own. That
// shows the noise that a budget removes. It cannot show an error that the deep search shares, such as
// a wrong picture of the opponents.
//
// Hard's moves and the deep results are kept in temp/. So to try a constant of the search, run this
// once, change the constant, and run it again.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { startAppraisal } from '../../src/ai/advice/appraise.ts';
import { hard } from '../../src/ai/index.ts';
import { chooseBySearch } from '../../src/ai/players/hard.ts';
import { defaultBudget, EXPERT_EFFORT } from '../../src/ai/search/budget.ts';
import { sampleOf } from '../../src/ai/search/candidates.ts';
import { runToEnd } from '../../src/ai/strategy.ts';
import { createRandom, presets } from '../../src/index.ts';
import { effortChart } from '../arena/chart.js';
import { viewsUnder } from './choices.js';

const [games = 8, efforts = '1,4,16,64', chart] = process.argv.slice(2);
/** The deep search is several chains of guesses, so that one that mixes slowly cannot mislead it. */
const DEEP = { chains: 4, budget: { rollouts: 10_000, work: Infinity, timeMs: Infinity } };
const KEPT = 'temp/effort.json';
const Z_95 = 1.96;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const kept = existsSync(KEPT) ? JSON.parse(readFileSync(KEPT, 'utf8')) : {};

function keep(key, find) {
  if (!(key in kept)) writeFileSync(KEPT, JSON.stringify(Object.assign(kept, { [key]: find() })));
  return kept[key];
}

/** How much more often one move wins the game than another, by the deep search. */
function gapBetween(view, action, other) {
  const gaps = Array.from({ length: DEEP.chains }, (_, seed) => {
    const { search, thinking } = startAppraisal(view, [action, other], DEEP.budget, null, seed);
    const of = (wanted) => search.candidates.find((one) => one.action === wanted);
    runToEnd(thinking);
    return sampleOf('winChance', of(action), of(other)).mean;
  });
  return sum(gaps) / DEEP.chains;
}

function judge(view, index, effort) {
  const hards = keep(index, () => hard().choose(view, createRandom(index)));
  const settings = { ...defaultBudget(effort), timeMs: Infinity };
  const start = process.cpuUsage();
  const action = runToEnd(chooseBySearch(view, createRandom(index), null, settings));
  const ms = process.cpuUsage(start).user / 1000;
  const move = JSON.stringify(action);
  if (move === JSON.stringify(hards)) return { ms, gain: 0 };
  return { ms, gain: keep(`${index} ${move}`, () => gapBetween(view, action, hards)) };
}

const views = viewsUnder(presets.standard, Number(games));
// The first few decisions only warm the compiler up.
for (const view of views.slice(0, 40)) hard().choose(view, createRandom(0));
console.log(`${views.length} choices`);
const curve = efforts.split(',').map((text) => {
  const effort = Number(text);
  const results = views.map((view, index) => judge(view, index, effort));
  const gains = results.map(({ gain }) => (100 * gain) / games);
  const mean = sum(gains);
  const margin = Z_95 * Math.sqrt(sum(gains.map((gain) => (gain - mean / gains.length) ** 2)));
  const ms = sum(results.map((result) => result.ms)) / views.length;
  console.log(
    `${effort} times Hard's work: ${mean.toFixed(1)} ± ${margin.toFixed(1)} more wins in 100, from ${gains.filter(Boolean).length} other moves, in ${ms.toFixed(1)} ms a choice`,
  );
  return { effort, ms, mean, margin };
});
if (chart) {
  const at = (wanted) => curve.find(({ effort }) => effort === wanted);
  writeFileSync(chart, effortChart(curve, { Hard: at(1), Expert: at(EXPERT_EFFORT) }));
}
