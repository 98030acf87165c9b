// Tunes the weights that Hard plays by in its own rollouts, and prints rows for sim/weights.ts.
//   npm run tune [-- steps]
//
// At each choice in a round, every plausible play is rolled out on the same tiles. The weights then
// move toward the plays that did better than the policy expected: a policy gradient, with Adam.

import { presets, resolveRules } from '../src/index.ts';
import { dealFresh } from '../src/ai/sim/deal.ts';
import { seedDice, throwDice } from '../src/ai/sim/dice.ts';
import { choose, currentRow, shortestBesides, Style, tunedMerit } from '../src/ai/sim/policy.ts';
import {
  At,
  clearTable,
  handOf,
  lowest,
  position,
  restore,
  save,
  scoreOf,
  wantedNumbers,
} from '../src/ai/sim/position.ts';
import { fitting, NO_PLAY, Outcome, playOn } from '../src/ai/sim/rollout.ts';
import { Weight, weights } from '../src/ai/sim/weights.ts';

const STEPS = Number(process.argv[2] ?? 1500);
/** A play with this much less merit than another is tried 1/e as often. */
const TEMPERATURE = 50;
/** A small reward for keeping an open mind, in points, which stops the weights growing for ever. */
const CURIOSITY = 0.3;
const OWN = handOf(0);
const TABLES = [presets.standard, presets.threeSpoke].flatMap((preset) =>
  [Style.greedy, Style.careful].map((style) => ({ rules: resolveRules(preset, 4), style })),
);

const lead = () => (scoreOf(1) + scoreOf(2) + scoreOf(3)) / 3 - scoreOf(0);
const meritOfPlay = (play) => tunedMerit(OWN, play >> 5, play & 31, shortestBesides(OWN));

function* rounds({ rules, style }, first, count) {
  clearTable(rules, [Style.tuned, style, style, style]);
  save(1);
  for (let round = first; round < first + count; round++) {
    seedDice(round);
    restore(1);
    dealFresh(rules, round % 10, handOf(Math.floor(round / 10) % 4));
    yield;
  }
}

function playsOf(fits) {
  const bits = (mask) => (mask ? [lowest(mask), ...bits(mask & (mask - 1))] : []);
  return bits(fits).flatMap((inner) =>
    bits(position[OWN + inner]).map((outer) => (inner << 5) | outer),
  );
}

function learnFrom(all, gradient, sizes) {
  const best = Math.max(...all.map(meritOfPlay));
  const plays = all.filter((play) => meritOfPlay(play) > best - 5 * TEMPERATURE);
  if (plays.length < 2) return;
  const logOdds = plays.map((play) => (meritOfPlay(play) - best) / TEMPERATURE);
  const total = logOdds.reduce((sum, log) => sum + Math.exp(log), 0);
  const chances = logOdds.map((log) => Math.exp(log) / total);
  const luck = throwDice();
  save(2);
  const values = plays.map((play, index) => {
    seedDice(luck);
    playOn(play);
    const value = lead() - CURIOSITY * logOdds[index];
    restore(2);
    return value;
  });
  const expected = values.reduce((sum, value, index) => sum + value * chances[index], 0);
  // Merit is linear in the weights, so one weight at a time reads off what it multiplies.
  const rounded = weights.slice();
  weights.fill(0);
  for (let at = currentRow(); at < currentRow() + Weight.length; at++) {
    weights[at] = 1;
    plays.forEach((play, index) => {
      const feature = meritOfPlay(play);
      gradient[at] += chances[index] * (values[index] - expected) * feature;
      if (feature) sizes[at] += 0.001 * (Math.abs(feature) - sizes[at]);
    });
    weights[at] = 0;
  }
  weights.set(rounded);
}

function report(label) {
  const leads = TABLES.map((table) => {
    let total = 0;
    for (const each = rounds(table, 1e9, 100_000); !each.next().done; total += lead()) {
      playOn(NO_PLAY);
    }
    return (total / 100_000).toFixed(2);
  });
  console.log(`${label}: points a round ahead, on deals not tuned on: ${leads.join(', ')}`);
}

report('Before');
const tuned = Float64Array.from(weights);
const [mean, square, sizes] = [0, 0, 1].map((start) => tuned.map(() => start));
for (let step = 1; step <= STEPS; step++) {
  const gradient = tuned.map(() => 0);
  for (const table of TABLES) {
    for (const each = rounds(table, step * 200, 80 * table.style); !each.next().done;) {
      for (let outcome = playOn(NO_PLAY, 0); outcome === Outcome.playing;) {
        const hand = position[At.turn];
        const fits = fitting(hand, wantedNumbers());
        if (hand === OWN) learnFrom(playsOf(fits), gradient, sizes);
        outcome = playOn(choose(hand, fits, 0), 1);
      }
    }
  }
  const rate = 3 * Math.min(1, 1.5 * (1 - step / STEPS) + 0.02);
  gradient.forEach((slope, at) => {
    mean[at] += 0.1 * (slope - mean[at]);
    square[at] += 0.01 * (slope * slope - square[at]);
    tuned[at] +=
      (rate / sizes[at]) * (mean[at] / (Math.sqrt(square[at] / (1 - 0.99 ** step)) || 1));
  });
  weights.set(tuned.map(Math.round));
}
report('After');
for (let row = 0; row < weights.length; row += Weight.length) {
  console.log(`  ${weights.slice(row, row + Weight.length).join(', ')},`);
}
