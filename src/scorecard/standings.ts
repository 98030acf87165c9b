// The standings of a state, a view or a scorecard.

import { readWhole } from '../core/base/input.js';
import { limits } from '../core/base/limits.js';
import { seatsWithLowest } from '../core/game/scoring/count-points.js';
import { totalsOf } from '../core/game/scoring/totals.js';
import type { PublicState } from '../core/game/state.js';
import { readPublicState } from '../core/game/validate/read-state.js';
import { centersOf } from '../core/rules/rules.js';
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
