// Measures the constants in src/ai/search/evidence.ts and candidates.ts, and what Hard gains at each budget.
//   npm run tune -- prior [games]
//
// Each choice that a seat has among the population's tuning half is searched at length, and that is
// taken as the truth. Hard's own searches are then judged by how much their moves gain on the policy's.

import { startAppraisal } from '../../src/ai/advice/appraise.ts';
import { sampleOf } from '../../src/ai/search/evidence.ts';
import { usualScore } from '../../src/ai/search/win-chance.ts';
import { computer, hard, playGame } from '../../src/ai/index.ts';
import { runToEnd } from '../../src/ai/thinking.ts';
import { createRandom, distinctActions, presets } from '../../src/index.ts';
import { peopleFor } from '../arena/population.js';
import { createFit } from './least-squares.js';

/** Well clear of the seeds that `npm run arena` reports on. */
const FIRST_SEED = 1_000_000;
const GUESSES = 1500;
/** Gaps wider than this many deviations are too clear to matter. */
const WIDEST_GAP = 0.5;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Every real choice that a player with no search has in some games among people. */
export function viewsUnder(rules, games) {
  const views = [];
  const policy = computer({ skill: 95 });
  const choose = (view, random) => {
    if (distinctActions(view).length > 1) views.push(view);
    return policy.choose(view, random);
  };
  for (let game = 0; game < games; game++) {
    const seed = FIRST_SEED + game;
    const strategies = peopleFor('tuning', seed, 3);
    strategies.splice(game % 4, 0, { name: 'Policy', choose });
    playGame({ strategies, rules, seed });
  }
  return views;
}

/** Each choice against the policy's first. `gain` is by the chance of winning, as Hard goes, in points. */
export function truthOf(view, guesses = GUESSES) {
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
      variance: variance / chancePerPoint ** 2,
      count,
    };
  });
}

export function calibrate(truths, deviation) {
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

export function judge(label, strategy, views, truths) {
  const start = process.cpuUsage();
  const gains = views.map((view, index) => {
    const chosen = JSON.stringify(strategy.choose(view, createRandom(index)));
    return truths[index].find(({ action }) => JSON.stringify(action) === chosen).gain;
  });
  const ms = process.cpuUsage(start).user / 1000 / views.length;
  console.log(
    `  ${label}: gains ${mean(gains).toFixed(3)} points a choice, in ${ms.toFixed(2)} ms`,
  );
}

const games = Number(process.argv[2] ?? 20);
for (const name of ['standard', 'threeSpoke']) {
  const views = viewsUnder(presets[name], games);
  const truths = views.map((view) => truthOf(view));
  console.log(`${name}, ${views.length} choices`);
  calibrate(truths, runToEnd(usualScore(views[0], null)).deviation);
  for (const rollouts of [30, 100, 300, 1000, undefined, 10_000]) {
    judge(`${rollouts ?? 'The default'} rollouts`, hard({ rollouts }), views, truths);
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
