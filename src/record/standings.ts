import { readTable } from '../game/read-state.js';
import { seatsWithLowest } from '../game/scoring.js';
import { totalsOf } from '../game/standings.js';
import type { Table } from '../game/state.js';
import { centersOf } from '../rules/rules.js';

/** Each seat's points: what it began with, and the finished rounds. Low is good. */
export function totals(stateOrView: Table): number[] {
  return totalsOf(readTable(stateOrView));
}

/** The seats with the lowest total. There are none until the game is over. */
export function winners(stateOrView: Table): number[] {
  const table = readTable(stateOrView);
  return table.phase === 'game-over' ? seatsWithLowest(totalsOf(table)) : [];
}

/** How many rounds the game has, unless it ends early: the 10 of "round 3 of 10". */
export function roundCount(stateOrView: Table): number {
  return centersOf(readTable(stateOrView).rules).length;
}
