// Each seat's total, and whether the game is over.

import { centersOf } from '../../rules/rules.js';
import type { RoundScore } from './score-types.js';
import type { PublicState } from '../state.js';

/** The part of a state, a view or a scorecard that the totals depend on. */
export interface ScoredRounds extends Pick<PublicState, 'rules' | 'names' | 'startingTotals'> {
  readonly results: readonly Pick<RoundScore, 'scores'>[];
}

export function totalsOf({ names, startingTotals, results }: ScoredRounds): number[] {
  const totals = names.map((_, seat) => startingTotals?.[seat] ?? 0);
  for (const { scores } of results) {
    for (let seat = 0; seat < totals.length; seat++) totals[seat]! += scores[seat]!;
  }
  return totals;
}

export function hasReachedTarget(scored: ScoredRounds): boolean {
  const { targetScore } = scored.rules;
  return targetScore !== null && totalsOf(scored).some((total) => total >= targetScore);
}

/** Whether the rules end the game after the last of these rounds. */
export function isGameOver(scored: ScoredRounds): boolean {
  return scored.results.length >= centersOf(scored.rules).length || hasReachedTarget(scored);
}
