// The search behind hints and reviews. Hard wants only the best move; these want a figure for each.

import type { Action } from '../../core/game/actions.js';
import { createRandom, type Seed } from '../../core/game/deal/random.js';
import type { Hooks } from '../../core/game/variant.js';
import { studentsT } from '../estimate.js';
import type { Budget } from '../search/budget.js';
import type { Candidate } from '../search/candidates.js';
import type { Sample } from '../search/evidence.js';
import { type Search, type StartedSearch, startSearch } from '../search/search.js';
import type { ViewOnTurn } from '../strategy.js';

/** The fewest that show how much a result varies. */
const FEWEST_BATCHES = 2;

/** Every candidate is played out on every guess, and the seats are taken to be equals in the rounds to come. */
export function startAppraisal(
  view: ViewOnTurn,
  actions: readonly Action[],
  budget: Budget,
  hooks: Hooks,
  seed: Seed,
): StartedSearch {
  const pick = (candidates: Candidate[], rolloutsLeft: number, batch: number) =>
    batch < FEWEST_BATCHES || rolloutsLeft >= candidates.length ? candidates : [];
  return startSearch(view, actions, {
    ...budget,
    hooks,
    seed: createRandom(seed)(),
    edge: 0,
    pick,
  });
}

/** Half the width of a sample's 95% interval, or `null` if it is too small to tell. */
export function marginOf({ variance, batches }: Sample, { isExact }: Search): number | null {
  if (isExact) return 0;
  return batches < FEWEST_BATCHES ? null : studentsT(batches - 1) * Math.sqrt(variance);
}
