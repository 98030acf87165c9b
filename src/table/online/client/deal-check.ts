// Checks each round that the client sees against the deal that the host committed to as it began.
// The commitment is stored beside the token, or a host could change a deal while a page reloads.

import { hasShape, isCount, isFlag, isText, orNull } from '../../../core/base/shape.js';
import { verifyDeal } from '../../../core/record/commitment.js';
import type { PlayerView } from '../../../core/view/view.js';
import type { DealProof } from '../protocol.js';

export interface DealCheck {
  readonly game: number;
  /** The first commitment that was seen for the round being played. */
  readonly committed: { readonly round: number; readonly commitment: string } | null;
  /** Whether a round of this game was not played from the deal that the host committed to. */
  readonly wasUnfair: boolean;
}

export const NO_DEAL: DealCheck = { game: 0, committed: null, wasUnfair: false };

export function dealCheckFrom(stored: string | null): DealCheck {
  const committed = orNull<{ round: number; commitment: string }>({
    round: isCount,
    commitment: isText,
  });
  try {
    const check: unknown = JSON.parse(stored ?? 'null');
    const shape = { game: isCount, committed, wasUnfair: isFlag };
    return hasShape<DealCheck>(check, shape) ? check : NO_DEAL;
  } catch {
    return NO_DEAL;
  }
}

export function dealCheckAfter(
  before: DealCheck,
  game: number,
  view: PlayerView | null,
  deals: readonly DealProof[] = [],
): DealCheck {
  if (!view) return NO_DEAL;
  let { committed, wasUnfair } = game === before.game ? before : NO_DEAL;
  const proofOf = (round: number) => deals.find((deal) => deal.round === round);
  if (committed) {
    const { round, commitment } = committed;
    const proof = proofOf(round);
    if (proof && proof.commitment !== commitment) wasUnfair = true;
    if (round < view.results.length) {
      wasUnfair ||= !proof?.opening || !verifyDeal(view, commitment, proof.opening);
      committed = null;
    }
  }
  if (!committed && view.phase === 'playing') {
    const proof = proofOf(view.round.index);
    if (proof) committed = { round: proof.round, commitment: proof.commitment };
    else wasUnfair = true;
  }
  return { game, committed, wasUnfair };
}
