// The moves that a search chooses between, ranked by the tuned policy before any rollout.

import type { Tile } from '../../core/base/tile-type.js';
import type { Action } from '../../core/game/actions.js';
import { itemise, scoringOf } from '../../core/game/scoring/count-points.js';
import type { Hooks } from '../../core/game/variant.js';
import {
  encodeMove,
  expectedLead,
  type MoveCode,
  setCosts,
  type Simulation,
  wouldHoldBack,
} from '../kernel/index.js';
import type { ViewOnTurn } from '../strategy.js';

/** The sums over one batch of a candidate's rollouts. */
export interface Batch {
  count: number;
  /** The seat's chance of winning the game. */
  winChance: number;
  /** Its score in the round. */
  score: number;
  /** The other seats' mean score, less its own. */
  lead: number;
}

export interface Candidate {
  readonly action: Action;
  /** The same, as the kernel writes it. */
  readonly move: MoveCode;
  /** The lead that the policy expects of it, in points. Only differences between candidates mean anything. */
  prior: number;
  /** All candidates get the same guesses in the same batch. There is a hole for each batch that it skipped. */
  readonly batches: (Batch | undefined)[];
  /** How many points it is expected to trail the best candidate by. */
  behind: number;
  /**
   * How little one more rollout would tell about `behind`, as the number of rollouts after which a
   * tie would be as settled. The lower it is, the more the candidate deserves rollouts.
   */
  settled: number;
}

/**
 * The policy has weights for plays alone. A draw or a pass by choice is put this many points ahead of
 * the best play if a careful seat would make it, and as far behind if not. `npm run tune -- prior`
 * prints how far behind it turns out to be.
 */
const HOLDING_BACK_POINTS = 5;

export function bestFirst(a: Candidate, b: Candidate): number {
  return a.behind - b.behind;
}

/** A candidate for each action, best first. The simulation must be loaded from the view. */
export function rankCandidates(
  view: ViewOnTurn,
  actions: readonly Action[],
  sim: Simulation,
  hooks: Hooks,
): Candidate[] {
  const { rules, round, seat } = view;
  if (hooks?.scoreHand) {
    const scoring = scoringOf(view);
    const score = (tiles: Tile[]) => itemise(hooks, tiles, scoring, seat).total;
    setCosts(sim, rules, (tile) => score([tile]) - score([]));
  }
  const leaderSize = Math.min(...round.handSizes.filter((_, other) => other !== seat));

  let best = { move: 0, prior: -Infinity };
  const priorOf = (move: MoveCode) => {
    if (move >= 0) return expectedLead(sim, seat, move, leaderSize);
    // Plays come first in the list, so the best of them is known by now, if there is any.
    if (best.prior === -Infinity) return 0;
    const sign = wouldHoldBack(sim, seat, best.move, move) ? 1 : -1;
    return best.prior + sign * HOLDING_BACK_POINTS;
  };
  const candidates = Array.from(actions, (action): Candidate => {
    const move = encodeMove(action, round.board);
    const prior = priorOf(move);
    if (prior > best.prior) best = { move, prior };
    return { action, move, prior, batches: [], behind: 0, settled: 0 };
  });
  for (const candidate of candidates) candidate.behind = best.prior - candidate.prior;
  return candidates.sort(bestFirst);
}
