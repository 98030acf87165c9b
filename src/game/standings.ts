import { centersOf, type Rules } from '../rules/rules.js';
import { readTable } from './intake.js';
import { seatsWithLowest } from './scoring.js';
import type { RoundResult, Table } from './state.js';

export function totalsOf(results: readonly RoundResult[], seats: number): number[] {
  const sums = new Array<number>(seats).fill(0);
  for (const { scores } of results) {
    for (let seat = 0; seat < seats; seat++) sums[seat]! += scores[seat]!;
  }
  return sums;
}

export function isGameOver(results: readonly RoundResult[], rules: Rules, seats: number): boolean {
  const { targetScore } = rules;
  return (
    results.length >= centersOf(rules).length ||
    (targetScore !== null && totalsOf(results, seats).some((total) => total >= targetScore))
  );
}

/** Each seat's points over the finished rounds. Low is good. */
export function totals(stateOrView: Table): number[] {
  const { results, names } = readTable(stateOrView);
  return totalsOf(results, names.length);
}

/** The seats with the lowest total. There are none until the game is over. */
export function winners(stateOrView: Table): number[] {
  const { phase, results, names } = readTable(stateOrView);
  return phase === 'game-over' ? seatsWithLowest(totalsOf(results, names.length)) : [];
}

/** How many rounds the game has, unless `targetScore` ends it early: the 10 of "round 3 of 10". */
export function roundCount(stateOrView: Table): number {
  return centersOf(readTable(stateOrView).rules).length;
}
