// The standings of a state, a view or a scorecard.

import { seatsWithLowest } from '../core/game/scoring/count-points.js';
import { type ScoredRounds, totalsOf } from '../core/game/scoring/totals.js';
import type { Table } from '../core/game/state.js';
import { readTable } from '../core/game/validate/read-state.js';
import { centersOf } from '../core/rules/rules.js';
import { isScorecard, readCard, type Scorecard, standingOf } from './scorecard.js';
import { absentIn } from './seating.js';

interface Standings {
  readonly scored: ScoredRounds;
  readonly isOver: boolean;
  /** The seats that cannot win, as they were not at the table at the end. */
  readonly absent: readonly number[];
}

function read(game: Table | Scorecard): Standings {
  if (isScorecard(game)) {
    const standing = standingOf(readCard(game));
    const absent = absentIn(game, standing.length);
    return { scored: standing, isOver: standing.next === null, absent };
  }
  const table = readTable(game, 'state', 'a scorecard, a state or a view, whole');
  return { scored: table, isOver: table.phase === 'game-over', absent: [] };
}

/** Each seat's points: what it began with, and the finished rounds. Low is good. */
export function totals(game: Table | Scorecard): number[] {
  return totalsOf(read(game).scored);
}

/** The seats with the lowest total, of those still at the table. There are none until the game is over. */
export function winners(game: Table | Scorecard): number[] {
  const { scored, isOver, absent } = read(game);
  return isOver ? seatsWithLowest(totalsOf(scored), absent) : [];
}

/** How many rounds the game has, unless it ends early: the 10 of "round 3 of 10". */
export function roundCount(game: Table | Scorecard): number {
  return centersOf(read(game).scored.rules).length;
}
