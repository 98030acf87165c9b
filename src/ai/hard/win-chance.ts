// What the end of a round is worth to a seat that wants to win the game.
//
// Each seat's final total is taken to be its total after this round, plus luck from the rounds to
// come. If that luck has a Gumbel distribution, which is close to a normal one, the chance of having
// the lowest total has a closed form: a softmax over the totals, as in a logit model.

import { totalsOf } from '../../game/scoring/totals.js';
import type { Table } from '../../game/state.js';
import type { Hooks } from '../../game/variant.js';
import { sum } from '../../base/lists.js';
import { centersOf } from '../../rules/rules.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import { dealRound } from './kernel/deal.js';
import { Copy, NoPlay } from './kernel/layout.js';
import { createPosition, restoreRound, saveRound, takeWork } from './kernel/position.js';
import { playOn } from './kernel/rollout.js';
import { type Scores, scoresOf } from './rollouts.js';

const enum Sample {
  /** With four seats, this many rounds measure the spread to about a tenth. */
  rounds = 48,
  /** Where rounds are long, it stops at this much work: about five times what those usually take. */
  work = 50_000,
}

const enum Model {
  /** A Gumbel distribution's scale is this many of its standard deviations: the root of 6, over pi. */
  gumbelScale = 0.78,
  /** With no round to come, this scale makes a lead of one point as good as a win, and a tie half of one. */
  lastRoundScale = 0.1,
  /** The part of the value that goes by points, so that Hard plays on well in a game that is won or lost. */
  shareByPoints = 0.002,
  /** A lead of this many standard deviations earns half of that part. Few rounds have a larger one. */
  largeLead = 4,
}

/** A seat's score in one round. Both are at least 1, so that they can be divided by. */
export type UsualScore = readonly [mean: number, deviation: number];

/** The other seats' mean score, less this one's. */
export function leadOf(scores: Scores, seat: number): number {
  return (sum(scores) - scores.length * scores[seat]!) / (scores.length - 1);
}

/** The last table that was measured, which is nearly always the next one too. */
let measuredKey: string;
let measuredHooks: Hooks;
let measured: UsualScore;

/** No formula covers all rules, so careful seats play some rounds. */
export function* usualScore(table: Table, hooks: Hooks): Thinking<UsualScore> {
  const { rules, names } = table;
  const seats = names.length;
  const key = JSON.stringify([rules, seats]);
  if (measuredKey === key && measuredHooks === hooks) return measured;
  const position = createPosition(rules, seats);
  saveRound(position, Copy.seen);
  let [rounds, work, total, squares] = [0, 0, 0, 0];
  for (; rounds < Sample.rounds && work < Sample.work; rounds++) {
    restoreRound(position, Copy.seen);
    dealRound(position, rules, seats, rounds % (rules.set + 1));
    const scores = scoresOf(position, playOn(position, NoPlay.none), table, hooks);
    scores.forEach((score, seat) => {
      total += score;
      // What all seats share, such as a long round, moves no one ahead. So the spread is from gaps.
      squares += (score - scores[(seat + 1) % seats]!) ** 2 / 2;
    });
    work += takeWork(position);
    // This is not charged to the search, whose answer must not depend on what was measured before.
    yield 0;
  }
  const count = seats * rounds;
  measuredKey = key;
  measuredHooks = hooks;
  return (measured = [1 + Math.max(0, total / count), 1 + Math.sqrt(squares / count)]);
}

/**
 * Returns a function that gives the seat's chance of winning the game, from a round's scores.
 *
 * @param edge - What the seat expects to gain on the others in each round to come, in standard
 * deviations of a round's score.
 */
export function winChanceFor(
  view: ViewOnTurn,
  [mean, deviation]: UsualScore,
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
    const scale = Model.gumbelScale * deviation * Math.sqrt(rounds) + Model.lastRoundScale;
    const ownTotal = totals[own]! + scores[own]! - edge * deviation * rounds;
    // The seat's own term is 1, whatever its edge.
    let odds = 1;
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== own) odds += Math.exp((ownTotal - totals[seat]! - scores[seat]!) / scale);
    }
    const lead = leadOf(scores, own);
    const byPoints = (1 + lead / (Math.abs(lead) + Model.largeLead * deviation)) / 2;
    return (1 - Model.shareByPoints) / odds + Model.shareByPoints * byPoints;
  };
}
