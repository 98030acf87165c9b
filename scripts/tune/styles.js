// Fits the styles that Hard expects of people, and writes src/ai/kernel/fitted-styles.ts.
//   npm run tune -- styles [games] [styles]
//
// It is a latent class logit model, fitted by expectation maximisation to the choices of the
// population's tuning half. The report compares it with Medium's style on the held-out half.

import { writeFileSync } from 'node:fs';
import { carefulMerit } from '../../src/ai/kernel/careful.ts';
import { encodeMove, loadView } from '../../src/ai/kernel/convert.ts';
import { At } from '../../src/ai/kernel/offsets.ts';
import { handOf } from '../../src/ai/kernel/simulation.ts';
import { StyleIndex, STYLES } from '../../src/ai/kernel/styles.ts';
import { playGame } from '../../src/ai/index.ts';
import { distinctActions, presets } from '../../src/index.ts';
import { personWith, PLAYERS_A_HALF, traitsOf } from '../arena/population.js';

const GAMES = Number(process.argv[2] ?? 150);
const COUNT = Number(process.argv[3] ?? 6);
const STEPS = 250;
/** Well clear of the seeds that `npm run arena` reports on. */
const FIRST_SEED = 2_000_000;

const { share: mediumShare, slipRate, temperature, ...MEDIUM } = STYLES[StyleIndex.medium];
const HABITS = Object.keys(MEDIUM);
const NO_HABITS = Object.fromEntries(HABITS.map((habit) => [habit, 0]));
const FIXED_SHARE =
  mediumShare + STYLES[StyleIndex.heaviestTile].share + STYLES[StyleIndex.random].share;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Merit is linear in the weights. The first feature is the tile's cost, whose weight is fixed. */
function featuresOf(sim, seat, play) {
  const merit = (style) => carefulMerit(sim, handOf(seat), play, At.table, style);
  const cost = merit(NO_HABITS);
  return [cost, ...HABITS.map((habit) => merit({ ...NO_HABITS, [habit]: 1 }) - cost)];
}

/** For each player of a half, its choices: the features of each other play, less those of the one made. */
function choicesOf(half, games) {
  const choices = Array.from({ length: PLAYERS_A_HALF }, () => []);
  const watched = (index) => {
    const person = personWith(traitsOf(half, index));
    const choose = (view, random) => {
      const action = person.choose(view, random);
      const actions = distinctActions(view);
      if (actions.length === 1) return action;
      const sim = loadView(view);
      const features = (one) => featuresOf(sim, view.seat, encodeMove(one, view.round.board));
      const made = features(action);
      const gaps = actions.map((one) => features(one).map((value, at) => value - made[at]));
      choices[index].push(gaps);
      return action;
    };
    return { name: person.name, choose };
  };
  for (let game = 0; game < games; game++) {
    const strategies = [0, 1, 2, 3].map((seat) => watched((4 * game + seat) % PLAYERS_A_HALF));
    const rules = game % 2 ? presets.threeSpoke : presets.standard;
    playGame({ strategies, rules, seed: FIRST_SEED + game });
  }
  return choices;
}

// A model has a `slipRate`, and `weights` that are the cost's and the habits' over the temperature.

/** The log-likelihood of some choices, its gradient in the weights, and how many of them were slips. */
function judge({ weights, slipRate }, choices) {
  const result = { logLikelihood: 0, gradient: weights.map(() => 0), slips: 0 };
  for (const gaps of choices) {
    const odds = gaps.map((gap) =>
      Math.exp(
        Math.min(
          50,
          gap.reduce((total, value, at) => total + value * weights[at], 0),
        ),
      ),
    );
    const total = sum(odds);
    const chance = slipRate / gaps.length + (1 - slipRate) / total;
    const wasCareful = (1 - slipRate) / total / chance;
    result.logLikelihood += Math.log(chance);
    result.slips += 1 - wasCareful;
    gaps.forEach((gap, play) => {
      const pull = (wasCareful * odds[play]) / total;
      for (let at = 0; at < gap.length; at++) result.gradient[at] -= pull * gap[at];
    });
  }
  return result;
}

/** How much of a player belongs to each model, and the log-likelihood of its choices under them all. */
function membershipOf(models, results) {
  const logs = models.map(({ share }, at) => Math.log(share) + results[at].logLikelihood);
  const highest = Math.max(...logs);
  const odds = logs.map((log) => Math.exp(log - highest));
  return { parts: odds.map((one) => one / sum(odds)), log: highest + Math.log(sum(odds)) };
}

function fit(players) {
  const gaps = players.flat(2);
  // Each weight takes steps in proportion to how much its feature varies. The median is deaf to a 0-0.
  const scales = gaps[0].map((_, at) => {
    const sizes = gaps.map((gap) => Math.abs(gap[at])).filter(Boolean);
    return sizes.sort((a, b) => a - b)[sizes.length >> 1];
  });
  const start = [1, ...Object.values(MEDIUM)].map((weight) => weight / 40);
  const models = Array.from({ length: COUNT }, () => ({
    share: 1 / COUNT,
    slipRate: 0.1,
    weights: [...start],
    squares: start.map(() => 0),
  }));
  for (let step = 0; step < STEPS; step++) {
    const results = players.map((choices) => models.map((model) => judge(model, choices)));
    // The models start alike, so at first each is fitted to a few players of its own.
    const parts = results.map((byModel, player) =>
      step < STEPS / 5
        ? models.map((_, at) => Number(player === at || player === at + 5 * COUNT))
        : membershipOf(models, byModel).parts,
    );
    models.forEach((model, at) => {
      const total = (measure) =>
        sum(results.map((byModel, player) => parts[player][at] * measure(byModel[at], player)));
      model.share = total(() => 1) / players.length;
      model.slipRate = total(({ slips }) => slips) / total((_, player) => players[player].length);
      // RMSProp, with a rate that falls to nothing.
      model.weights = model.weights.map((weight, feature) => {
        const slope = total(({ gradient }) => gradient[feature]);
        model.squares[feature] = 0.9 * model.squares[feature] + 0.1 * slope ** 2;
        const rate = (0.08 * (1 - step / STEPS)) / scales[feature];
        return weight + (rate * slope) / (Math.sqrt(model.squares[feature]) || 1);
      });
    });
  }
  return models.sort((a, b) => b.share - a.share);
}

function styleOf({ share, slipRate, weights: [cost, ...weights] }) {
  return {
    share: Number((share * (1 - FIXED_SHARE)).toFixed(3)),
    slipRate: Number(slipRate.toFixed(2)),
    temperature: Math.round(1 / cost),
    ...Object.fromEntries(HABITS.map((habit, at) => [habit, Math.round(weights[at] / cost)])),
  };
}

function report(label, models, players) {
  const logs = players.map(
    (choices) =>
      membershipOf(
        models,
        models.map((model) => judge(model, choices)),
      ).log,
  );
  const chance = Math.exp(sum(logs) / players.flat().length);
  console.log(
    `${label}: the play made was given a chance of ${chance.toFixed(3)}, in geometric mean`,
  );
}

const models = fit(choicesOf('tuning', GAMES));
const heldOut = choicesOf('held-out', GAMES / 3);
const weights = [1, ...Object.values(MEDIUM)].map((weight) => weight / temperature);
report('At random', [{ share: 1, slipRate: 1, weights }], heldOut);
report("Medium's style", [{ share: 1, slipRate: slipRate + 0.02, weights }], heldOut);
report('The fitted styles', models, heldOut);

const entries = models.map(styleOf).map((style) => {
  const lines = Object.entries(style).map(([name, value]) => `    ${name}: ${value},\n`);
  return `  {\n${lines.join('')}  },\n`;
});
writeFileSync(
  'src/ai/kernel/fitted-styles.ts',
  `// Written by \`npm run tune -- styles ${GAMES} ${COUNT}\`. \`styles.ts\` says what each figure is.

export const FITTED_STYLES = [
${entries.join('')}];
`,
);
