// Fits the tuned policy from nothing, and writes src/ai/hard/kernel/weights.ts.
//   npm run tune -- policy [passes]
//
// It is least-squares policy iteration. At each of its choices in a round, the likeliest plays are
// rolled out on the same tiles, by the policy as it stands. After each pass, the weights are fitted
// to the differences between those plays' leads. So merits are in points, and can serve as a prior.

import { writeFileSync } from 'node:fs';
import { Copy, Style, Weighing } from '../../src/ai/hard/kernel/layout.ts';
import { restoreRound, saveRound, scoreOf } from '../../src/ai/hard/kernel/position.ts';
import { below, markRandom } from '../../src/ai/hard/kernel/random.ts';
import { playOn } from '../../src/ai/hard/kernel/rollout.ts';
import { Rows, Term, Tuned } from '../../src/ai/hard/kernel/terms.ts';
import { startWeighing, tunedMerit } from '../../src/ai/hard/kernel/tuned.ts';
import { WEIGHTS } from '../../src/ai/hard/kernel/weights.ts';
import { createRandom, presets } from '../../src/index.ts';
import { createFit } from './least-squares.js';
import { leadOf, meanOver, OWN, playRounds } from './rounds.js';

const PASSES = Number(process.argv[2] ?? 20);
const OUTPUT = process.argv[3] ?? 'src/ai/hard/kernel/weights.ts';
/** A pass plays this many tables for each pass so far, so the later ones are the more exact. */
const TABLES = 60;
const ROUNDS_A_TABLE = 200;
/** How much of what earlier passes showed is kept. It came from a worse policy. */
const MEMORY = 0.65;
/** A play that trails the best by this many points counts for half as much in the fit. */
const HALF_WEIGHT_GAP = 1.5;
/** One move in this many is made at random, so that the policy meets the results of mistakes. */
const MOVES_A_MISTAKE = 16;
/** The pull toward 0: the square of a rollout's noise (about 18 points) over a usual weight (15). */
const RIDGE = 100_000;

const random = createRandom('training');
const pick = (...choices) => choices[Math.floor(random() * choices.length)];
const seldom = (value, usual) => (random() < 0.15 ? value : usual);

/** Mostly the two presets, and otherwise any table that a family might set up. */
function someTable() {
  const others = pick(
    Style.careful,
    Style.careful,
    Style.careful,
    seldom(Style.random, Style.greedy),
  );
  if (random() < 0.6)
    return { rules: pick(presets.standard, presets.standard, presets.threeSpoke), others };
  const [set, seats, handSize] = pick(
    [6, 2, 7],
    [6, 3, 5],
    [6, 4, 5],
    [9, 2, 7],
    [9, 2, 15],
    [9, 3, 9],
    [9, 4, 11],
    [9, 5, 7],
    [9, 6, 7],
    [12, 4, 11],
    [12, 8, 7],
  );
  const rules = {
    set,
    handSize,
    spokes: pick(3, 4, 4, 6),
    draw: pick('one', 'one', 'until-playable'),
    drawnTile: seldom('waits', 'must-play'),
    playAgain: seldom(pick('after-double', 'always'), 'never'),
    deadFoot: seldom('releases', 'blocks'),
    goOutOnDouble: seldom(pick('forbidden', 'penalty'), 'allowed'),
    doubleBlank: pick(50, 50, 25, 0),
  };
  return { rules, seats, others };
}

const fits = Array.from({ length: Rows.count }, () => createFit(Term.length));

/** Merit is linear in the weights, so one weight at a time reads off what it multiplies. */
function termsBetween(position, play, other) {
  const row = position[Weighing.row];
  const kept = WEIGHTS.slice(row, row + Term.length);
  const terms = new Float64Array(Term.length);
  WEIGHTS.fill(0, row, row + Term.length);
  for (let term = 0; term < Term.length; term++) {
    WEIGHTS[row + term] = 1;
    terms[term] = tunedMerit(position, OWN, play) - tunedMerit(position, OWN, other);
    WEIGHTS[row + term] = 0;
  }
  WEIGHTS.set(kept, row);
  return terms;
}

/** How much more `play` leads by than `other`, on the same tiles. */
function leadBetween(position, play, other) {
  saveRound(position, Copy.guessed);
  const rewindRandom = markRandom(position);
  const [first, second] = [play, other].map((move) => {
    rewindRandom();
    playOn(position, move);
    const lead = leadOf(position);
    restoreRound(position, Copy.guessed);
    return lead;
  });
  return first - second;
}

function chooseAndLearn(position, plays) {
  startWeighing(position, OWN);
  const merits = plays.map((play) => tunedMerit(position, OWN, play));
  const top = Math.max(...merits);
  const best = plays[merits.indexOf(top)];
  plays.forEach((play, index) => {
    // Close calls are the ones that the policy can get wrong, so those are tried the most.
    const gap = (top - merits[index]) / Tuned.point;
    if (play === best || below(position, 512) >= 512 / (1 + (gap / HALF_WEIGHT_GAP) ** 2)) return;
    const lead = leadBetween(position, play, best);
    startWeighing(position, OWN);
    fits[position[Weighing.row] / Term.length].add(
      termsBetween(position, play, best),
      Tuned.point * lead,
    );
  });
  return below(position, MOVES_A_MISTAKE) ? best : plays[below(position, plays.length)];
}

function report(label) {
  const figures = ['standard', 'threeSpoke'].map((name) => {
    let own = 0;
    const count = 40_000;
    const lead = meanOver(playRounds({ rules: presets[name] }, 'held out', count), (position) => {
      own += scoreOf(position, 0) / count;
      return leadOf(position);
    });
    return `${name}: scores ${own.toFixed(2)}, leads by ${lead.toFixed(2)}`;
  });
  console.log(`${label}, a round among careful seats. ${figures.join('; ')}`);
}

WEIGHTS.fill(0);
for (let pass = 1; pass <= PASSES; pass++) {
  for (let table = 0; table < TABLES * pass; table++) {
    meanOver(playRounds(someTable(), `${pass} ${table}`, ROUNDS_A_TABLE, chooseAndLearn), leadOf);
  }
  fits.forEach((fit, row) => {
    WEIGHTS.set(fit.solveInWholeNumbers(RIDGE), row * Term.length);
    fit.fade(MEMORY);
  });
  report(`Pass ${pass}`);
}

const rows = fits.map((_, row) => WEIGHTS.slice(row * Term.length, (row + 1) * Term.length));
writeFileSync(
  OUTPUT,
  `// Written by \`npm run tune -- policy ${PASSES}\`.

/** The tuned policy's weights: \`terms.ts\` says what each row and column is for. */
// prettier-ignore
export const WEIGHTS = /* @__PURE__ */ new Int32Array([
${rows.map((row) => `  ${row.join(', ')},`).join('\n')}
]);
`,
);
