// Who is ahead, and whether the game is over.

import { centersOf } from '../../rules/rules.js';
import type { RoundScore } from './score-types.js';
import type { Table } from '../state.js';

/** All that the standings depend on. A state and a view are both one. */
export interface Ledger extends Pick<Table, 'rules' | 'names' | 'startingTotals'> {
  readonly results: readonly Pick<RoundScore, 'scores'>[];
}

export function totalsOf({ names, startingTotals, results }: Ledger): number[] {
  const totals = names.map((_, seat) => startingTotals?.[seat] ?? 0);
  for (const { scores } of results) {
    for (let seat = 0; seat < totals.length; seat++) totals[seat]! += scores[seat]!;
  }
  return totals;
}

export function hasReachedTarget(ledger: Ledger): boolean {
  const { targetScore } = ledger.rules;
  return targetScore !== null && totalsOf(ledger).some((total) => total >= targetScore);
}

/** Whether the rules end the game after the last of these rounds. */
export function isGameOver(ledger: Ledger): boolean {
  return ledger.results.length >= centersOf(ledger.rules).length || hasReachedTarget(ledger);
}
