// What the end of a round is worth to a seat that wants to win the game.
//
// Each seat's final total is taken to be its total after this round, plus luck from the rounds to
// come. If that luck has a Gumbel distribution, which is close to a normal one, the chance of having
// the lowest total has a closed form: a softmax over the totals, as in a logit model.

import { totalsOf } from '../../core/game/scoring/count-points.js';
import type { PublicState } from '../../core/game/state.js';
import type { Hooks } from '../../core/game/variant.js';
import { centersOf } from '../../core/rules/rules.js';
import {
  Checkpoint,
  createSimulation,
  dealRound,
  NoPlay,
  playOn,
  restoreRound,
  saveRound,
  takeWork,
} from '../kernel/index.js';
import type { Thinking, ViewOnTurn } from '../strategy.js';
import { type Scores, scoresOf } from './rollouts.js';

/** With four seats, this many rounds measure the spread of scores to about a tenth. */
const ROUNDS_MEASURED = 48;
/** Where rounds are long, measuring stops at this much work: about five times what it usually takes. */
const MAX_MEASURING_WORK = 50_000;

/** A Gumbel distribution's scale is this many of its standard deviations: the root of 6, over pi. */
const GUMBEL_SCALE = 0.78;
/** With no round to come, this scale makes a lead of one point as good as a win, and a tie half of one. */
const LAST_ROUND_SCALE = 0.1;
/** The part of the value that goes by points, so that Hard plays on well in a game that is won or lost. */
const SHARE_BY_POINTS = 0.002;
/** A lead of this many standard deviations earns half of that part. Few rounds have a larger one. */
const LARGE_LEAD = 4;

/** A seat's score in one round. Both figures are at least 1, so that they can be divided by. */
export interface UsualScore {
  readonly mean: number;
  readonly deviation: number;
}

/** The other seats' mean score, less this one's. */
export function leadOf(scores: Scores, seat: number): number {
  let lead = 0;
  for (let other = 0; other < scores.length; other++) lead += scores[other]! - scores[seat]!;
  return lead / (scores.length - 1);
}

/** A cache of one: the rules of the last search are nearly always those of the next. */
let cached: { key: string; hooks: Hooks; usual: UsualScore } | undefined;

/** Measures it by playing some rounds between careful seats, since no formula covers all rules. */
export function* usualScore(table: PublicState, hooks: Hooks): Thinking<UsualScore> {
  const { rules, names } = table;
  const seats = names.length;
  const key = JSON.stringify([rules, seats]);
  if (cached?.key === key && cached.hooks === hooks) return cached.usual;
  const centers = centersOf(rules);
  const totals = Object.freeze(names.map(() => 0));
  const sim = createSimulation(rules, seats);
  saveRound(sim, Checkpoint.seen);
  let rounds = 0;
  let work = 0;
  let total = 0;
  let squares = 0;
  for (; rounds < ROUNDS_MEASURED && work < MAX_MEASURING_WORK; rounds++) {
    restoreRound(sim, Checkpoint.seen);
    dealRound(sim, rules, seats, rounds % (rules.set + 1));
    // A variant may score each round differently, so the rounds of the game take turns.
    const round = rounds % centers.length;
    const scoring = { rules, round, center: centers[round]!, totals };
    const scores = scoresOf(sim, playOn(sim, NoPlay.none), hooks, scoring);
    scores.forEach((score, seat) => {
      total += score;
      // What all seats share, such as a long round, moves no one ahead. So the spread is from gaps.
      squares += (score - scores[(seat + 1) % seats]!) ** 2 / 2;
    });
    work += takeWork(sim);
    // This is not charged to the search, whose answer must not depend on what was measured before.
    yield 0;
  }
  const count = seats * rounds;
  const usual = { mean: 1 + Math.max(0, total / count), deviation: 1 + Math.sqrt(squares / count) };
  cached = { key, hooks, usual };
  return usual;
}

/**
 * Returns a function that gives the seat's chance of winning the game, from a round's scores.
 *
 * @param edge - What the seat expects to gain on the others in each round to come, in standard
 * deviations of a round's score.
 */
export function winChanceFor(
  view: ViewOnTurn,
  { mean, deviation }: UsualScore,
  edge: number,
): (scores: Scores) => number {
  const { rules, seat: own } = view;
  const seats = view.names.length;
  const totals = totalsOf(view);
  const roundsLeft = centersOf(rules).length - view.round.index - 1;
  const target = rules.targetScore ?? Infinity;
  return (scores) => {
    let highest = -Infinity;
    for (let seat = 0; seat < seats; seat++)
      highest = Math.max(highest, totals[seat]! + scores[seat]!);
    const rounds = Math.max(0, Math.min(roundsLeft, Math.ceil((target - highest) / mean)));
    const scale = GUMBEL_SCALE * deviation * Math.sqrt(rounds) + LAST_ROUND_SCALE;
    const ownTotal = totals[own]! + scores[own]! - edge * deviation * rounds;
    // The seat's own term is 1, whatever its edge.
    let odds = 1;
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== own) odds += Math.exp((ownTotal - totals[seat]! - scores[seat]!) / scale);
    }
    const lead = leadOf(scores, own);
    const byPoints = (1 + lead / (Math.abs(lead) + LARGE_LEAD * deviation)) / 2;
    return (1 - SHARE_BY_POINTS) / odds + SHARE_BY_POINTS * byPoints;
  };
}
