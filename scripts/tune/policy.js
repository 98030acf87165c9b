// Fits the tuned policy from nothing, and writes src/ai/kernel/tuned-weights.ts.
//   npm run tune -- policy [passes]
//
// It is least-squares policy iteration. At each of its choices in a round, the likeliest plays are
// rolled out on the same tiles, by the policy as it stands. After each pass, the weights are fitted
// to the differences between those plays' leads. So merits are in points, and can serve as a prior.

import { Checkpoint } from '../../src/ai/kernel/offsets.ts';
import { StyleIndex } from '../../src/ai/kernel/styles.ts';
import { randomBelow, restoreRound, saveRound, scoreOf } from '../../src/ai/kernel/simulation.ts';
import { playOn } from '../../src/ai/kernel/play-on.ts';
import { Rows, Term, Tuned } from '../../src/ai/kernel/tuned-terms.ts';
import { leaderSizeFor, rowFor, tunedMerit, WEIGHTS } from '../../src/ai/kernel/tuned.ts';
import { createRandom, presets } from '../../src/index.ts';
import { createFit } from './least-squares.js';
import { leadOf, meanOver, OWN, playRounds } from './rounds.js';
import { writeWeights } from './write-weights.js';

const PASSES = Number(process.argv[2] ?? 12);
const OUTPUT = process.argv[3] ?? 'src/ai/kernel/tuned-weights.ts';
/** A pass plays this many tables for each pass so far, so the later ones are the more exact. */
const TABLES = 600;
const ROUNDS_A_TABLE = 20;
/** The share of the tables that are one of the two presets. */
const PRESETS = 0.8;
/** How much any other table counts. Some have far larger scores, which would otherwise rule the fit. */
const OTHER_WEIGHT = 0.15;
/** How much of what earlier passes showed is kept. It came from a worse policy. */
const MEMORY = 0.75;
/** A play that trails the best by this many points counts for half as much in the fit. */
const HALF_WEIGHT_GAP = 1.5;
/** One move in this many is made at random, so that the policy meets the results of mistakes. */
const MOVES_A_MISTAKE = 16;
/** The pull toward 0: the square of a rollout's noise (about 18 points) over a usual weight (7). */
const RIDGE = 100_000;

const random = createRandom('training');
const pick = (...choices) => choices[Math.floor(random() * choices.length)];
const seldom = (value, usual) => (random() < 0.15 ? value : usual);

/** Mostly the two presets, and otherwise any table that a family might set up. */
function someTable() {
  const others = pick(
    StyleIndex.medium,
    StyleIndex.medium,
    StyleIndex.medium,
    seldom(StyleIndex.random, StyleIndex.heaviestTile),
  );
  if (random() < PRESETS)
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
  return { rules, seats, others, weight: OTHER_WEIGHT };
}

const fits = Array.from({ length: Rows.count }, () => createFit(Term.length));

const meritOf = (sim, play) => tunedMerit(sim, OWN, play, leaderSizeFor(sim, OWN));
const rowOf = (sim) => rowFor(sim, leaderSizeFor(sim, OWN));

/** Merit is linear in the weights, so one weight at a time reads off what it multiplies, and none what is fixed. */
function termsBetween(sim, play, other) {
  const row = rowOf(sim);
  const kept = WEIGHTS.slice(row, row + Term.length);
  const terms = new Float64Array(Term.length);
  WEIGHTS.fill(0, row, row + Term.length);
  const between = () => meritOf(sim, play) - meritOf(sim, other);
  const fixed = between();
  for (let term = 0; term < Term.length; term++) {
    WEIGHTS[row + term] = 1;
    terms[term] = between() - fixed;
    WEIGHTS[row + term] = 0;
  }
  WEIGHTS.set(kept, row);
  return [terms, fixed];
}

/** How much more `play` leads by than `other`, on the same tiles. */
function leadBetween(sim, play, other) {
  saveRound(sim, Checkpoint.guessed);
  const [first, second] = [play, other].map((move) => {
    playOn(sim, move);
    const lead = leadOf(sim);
    restoreRound(sim, Checkpoint.guessed);
    return lead;
  });
  return first - second;
}

function chooseAndLearn(sim, plays, weight) {
  const merits = plays.map((play) => meritOf(sim, play));
  const top = Math.max(...merits);
  const best = plays[merits.indexOf(top)];
  plays.forEach((play, index) => {
    // Close calls are the ones that the policy can get wrong, so those are tried the most.
    const gap = (top - merits[index]) / Tuned.point;
    if (play === best || randomBelow(sim, 512) >= 512 / (1 + (gap / HALF_WEIGHT_GAP) ** 2)) return;
    const lead = leadBetween(sim, play, best);
    const [terms, fixed] = termsBetween(sim, play, best);
    fits[rowOf(sim) / Term.length].add(terms, Tuned.point * lead - fixed, weight);
  });
  return randomBelow(sim, MOVES_A_MISTAKE) ? best : plays[randomBelow(sim, plays.length)];
}

function report(label) {
  const figures = ['standard', 'threeSpoke'].map((name) => {
    let own = 0;
    const count = 100_000;
    const lead = meanOver(playRounds({ rules: presets[name] }, 'held out', count), (sim) => {
      own += scoreOf(sim, 0) / count;
      return leadOf(sim);
    });
    return `${name}: scores ${own.toFixed(2)}, leads by ${lead.toFixed(2)}`;
  });
  console.log(`${label}, a round among careful seats. ${figures.join('; ')}`);
}

WEIGHTS.fill(0);
for (let pass = 1; pass <= PASSES; pass++) {
  for (let table = 0; table < TABLES * pass; table++) {
    const { weight = 1, ...setup } = someTable();
    const choose = (sim, plays) => chooseAndLearn(sim, plays, weight);
    meanOver(playRounds(setup, `${pass} ${table}`, ROUNDS_A_TABLE, choose), leadOf);
  }
  fits.forEach((fit, row) => {
    WEIGHTS.set(fit.solveInWholeNumbers(RIDGE), row * Term.length);
    fit.fade(MEMORY);
  });
  if (pass % 4 === 0 || pass === PASSES) report(`Pass ${pass}`);
}

const rows = fits.map((_, row) => WEIGHTS.slice(row * Term.length, (row + 1) * Term.length));
writeWeights(OUTPUT, rows, `npm run tune -- policy ${PASSES}`);
