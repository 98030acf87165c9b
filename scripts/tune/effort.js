// Measures what the search gains with more work than Hard's, and what Expert does, and draws the manual's chart.
//   npm run tune -- effort [games] [efforts] [chart]
//   npm run tune -- effort 12 0.0625,0.25,4,8,16,64 docs/images/effort.svg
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
import { EXPERT, HARD, readSettings } from '../../src/ai/search/budget.ts';
import { sampleOf } from '../../src/ai/search/candidates.ts';
import { runToEnd } from '../../src/ai/strategy.ts';
import { createRandom, presets } from '../../src/index.ts';
import { effortChart } from '../arena/chart.js';
import { viewsUnder } from './choices.js';

const [games = 12, list = '4,16,64', chart] = process.argv.slice(2);
const efforts = [...new Set([1, ...list.split(',').map(Number)])].sort((a, b) => a - b);
const levels = [...efforts.map((effort) => ({ ...HARD, effort })), EXPERT];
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

function judge(view, index, level) {
  const hards = keep(index, () => hard().choose(view, createRandom(index)));
  const settings = readSettings({}, [], level);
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
// The budgets take turns, so that a busy spell of the machine slows them all alike.
const byView = views.map((view, index) => levels.map((level) => judge(view, index, level)));
const msAt = (at) => sum(byView.map((results) => results[at].ms));
const hardAt = efforts.indexOf(1);
const points = levels.map((level, at) => {
  const gains = byView.map((results) => (100 * results[at].gain) / games);
  const mean = sum(gains);
  const margin = Z_95 * Math.sqrt(sum(gains.map((gain) => (gain - mean / gains.length) ** 2)));
  const time = msAt(at) / msAt(hardAt);
  const label = level === EXPERT ? 'Expert' : `${level.effort} times Hard's work`;
  console.log(
    `${label}: ${mean.toFixed(2)} ± ${margin.toFixed(2)} more wins in 100, from ${gains.filter(Boolean).length} other moves, in ${time.toFixed(2)} times Hard's time`,
  );
  return { time, mean, margin };
});
if (chart) {
  const players = { Hard: points[hardAt], Expert: points.at(-1) };
  writeFileSync(chart, effortChart(points.slice(0, -1), players));
}
