// The standings of a state, a view or a scorecard.

import {
  invalid,
  isRecord,
  limits,
  readChoice,
  readList,
  readRecord,
  readWhole,
} from '../core/base/input.js';
import { sum } from '../core/base/values.js';
import { seatsWithLowest, totalsOf } from '../core/game/scoring/count-points.js';
import type { PublicState, RoundScore } from '../core/game/state.js';
import { readPublicState } from '../core/game/validate/read-state.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS } from '../core/rules/rules.js';
import { absentIn, absentNow, centersFor, tallyBefore, totalsNow } from './ledger.js';
import { isScorecard, type Scorecard } from './scorecard.js';
import { readCard } from './stored-card.js';

/** `absent` are the seats that cannot win. */
export function standingsOf(game: PublicState | Scorecard) {
  if (isScorecard(game)) {
    const ledger = readCard(game);
    const { rules, next } = ledger;
    return { rules, totals: totalsNow(ledger), isOver: next === null, absent: absentNow(ledger) };
  }
  const table = readPublicState(game, 'state', 'a scorecard, a state or a view, whole');
  const isOver = table.phase === 'game-over';
  return { rules: table.rules, totals: totalsOf(table), isOver, absent: [] };
}

/** Each seat's points: what it began with, and the finished rounds. Low is good. */
export function totals(game: PublicState | Scorecard): number[] {
  return standingsOf(game).totals;
}

/** The seats with the lowest total, of those still at the table. There are none until the game is over. */
export function winners(game: PublicState | Scorecard): number[] {
  const standings = standingsOf(game);
  return standings.isOver ? seatsWithLowest(standings.totals, standings.absent) : [];
}

/** How many rounds the game has, unless it ends early: the 10 of "round 3 of 10". */
export function roundCount(game: PublicState | Scorecard): number {
  return centersOf(standingsOf(game).rules).length;
}

/**
 * The number on the center of the round to be entered next, or `null` once the game is over. Under
 * `center: 'highest-held'` it is the highest that is left, and the table may find a lower one.
 */
export function nextCenter(card: Scorecard): number | null {
  const ledger = readCard(card);
  return ledger.next === null ? null : centersFor(ledger, ledger.next)[0]!;
}

/**
 * The seats that are not at the table in a round, from 0, and so take `null` in `recordRound`. With no
 * round, those that are not at the table now, and so cannot win.
 */
export function absentSeats(card: Scorecard, round?: number): number[] {
  const ledger = readCard(card);
  if (round === undefined) return absentNow(ledger);
  return absentIn(tallyBefore(ledger, readWhole(round, 'round', 0, limits.rounds)));
}

// ---- Settling up ----

/** How to settle up. */
export interface SettleOptions {
  /**
   * With `'pot'`, the default, each seat puts in the stake and the winner takes it all. With
   * `'per-point'`, each seat pays the stake for every point that it scored above the winner.
   */
  readonly method?: 'pot' | 'per-point' | undefined;
  /** In whole units: chips or cents. The default is 1. */
  readonly stake?: number | undefined;
}

const MAX = Number.MAX_SAFE_INTEGER;

/**
 * What each seat gains (above 0) or pays (below 0), in whole units that sum to zero. Tied winners
 * share evenly, and the lowest seats among them take any odd units. A seat that was absent from a
 * scorecard's round, or has left its game, pays nothing.
 *
 * @param outcome - A game or a scorecard that is over, one round of either or of `scoreRound`, or totals.
 * @example
 * ```ts
 * import { settle } from 'chickenfoot-dominoes';
 *
 * console.log(settle([0, 21, 57, 12], { method: 'per-point' })); // [90, -21, -57, -12]
 * console.log(settle([40, 40, 95], { method: 'pot', stake: 5 })); // [3, 2, -5]
 * ```
 */
export function settle(
  outcome: PublicState | Scorecard | Pick<RoundScore, 'scores' | 'winners'> | readonly number[],
  options: SettleOptions = {},
): number[] {
  const { scores, winners, absent } = readOutcome(outcome);
  const { method = 'pot', stake = 1 } = readRecord(options, 'options', ['method', 'stake']);
  const isPot = readChoice(method, 'method', ['pot', 'per-point']) === 'pot';
  const unit = readWhole(stake, 'stake', 0, MAX);
  const best = Math.min(...winners.map((seat) => scores[seat]!));
  const owed = scores.map((score, seat) =>
    winners.includes(seat) || absent.includes(seat)
      ? 0
      : unit * (isPot ? 1 : Math.max(0, score - best)),
  );
  const pot = sum(owed);
  if (pot > MAX)
    throw invalid('invalid-argument', 'stake', unit, 'one small enough to add exactly');
  const odd = pot % winners.length;
  const share = (pot - odd) / winners.length;
  return owed.map((debt, seat) => {
    const place = winners.indexOf(seat);
    return place < 0 ? 0 - debt : share + (place < odd ? 1 : 0);
  });
}

function readOutcome(outcome: unknown): { scores: number[]; winners: number[]; absent: unknown[] } {
  if (isRecord(outcome) && 'format' in outcome) {
    const { totals, absent, isOver } = standingsOf(outcome as unknown as Scorecard);
    if (!isOver) throw invalid('invalid-argument', 'outcome', outcome, 'a game that is over');
    return { scores: totals, winners: seatsWithLowest(totals, absent), absent };
  }
  const isRound = isRecord(outcome) && 'scores' in outcome;
  if (!isRound && !Array.isArray(outcome)) {
    throw invalid('invalid-argument', 'outcome', outcome, "a round's result, or totals(state)");
  }
  const scores = readList(
    isRound ? outcome.scores : outcome,
    'scores',
    [MIN_PLAYERS, MAX_PLAYERS],
    (score, field) => readWhole(score, field, -MAX, MAX),
  );
  if (!isRound) return { scores, winners: seatsWithLowest(scores), absent: [] };
  const named = readList(outcome.winners, 'winners', [1, scores.length], (seat, field) =>
    readWhole(seat, field, 0, scores.length - 1),
  );
  const winners = [...scores.keys()].filter((seat) => named.includes(seat));
  return { scores, winners, absent: Array.isArray(outcome.absent) ? outcome.absent : [] };
}
