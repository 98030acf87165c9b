// The standings of a state, a view or a scorecard.

import { readTable } from '../game/validate/read-state.js';
import { seatsWithLowest } from '../game/scoring/count-points.js';
import { type ScoredRounds, totalsOf } from '../game/scoring/totals.js';
import type { Table } from '../game/state.js';
import { centersOf } from '../rules/rules.js';
import { isScorecard, readCard, type Scorecard, standingOf } from './scorecard.js';

function read(game: Table | Scorecard): { scored: ScoredRounds; isOver: boolean } {
  if (isScorecard(game)) {
    const standing = standingOf(readCard(game));
    return { scored: standing, isOver: standing.next === null };
  }
  const table = readTable(game, 'state', 'a scorecard, a state or a view, whole');
  return { scored: table, isOver: table.phase === 'game-over' };
}

/** Each seat's points: what it began with, and the finished rounds. Low is good. */
export function totals(game: Table | Scorecard): number[] {
  return totalsOf(read(game).scored);
}

/** The seats with the lowest total. There are none until the game is over. */
export function winners(game: Table | Scorecard): number[] {
  const { scored, isOver } = read(game);
  return isOver ? seatsWithLowest(totalsOf(scored)) : [];
}

/** How many rounds the game has, unless it ends early: the 10 of "round 3 of 10". */
export function roundCount(game: Table | Scorecard): number {
  return centersOf(read(game).scored.rules).length;
}
