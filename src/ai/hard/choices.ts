// A seat's choices, with what the tuned policy thinks of each before any search.

import type { Action } from '../../game/actions.js';
import { itemise } from '../../game/scoring.js';
import type { Hooks } from '../../game/variant.js';
import type { Tile } from '../../tiles/tile.js';
import type { ViewOnTurn } from '../strategy.js';
import type { LoadedRound } from './guesses/replay.js';
import { holdsBack } from './kernel/careful.js';
import { Hand, type Move } from './kernel/layout.js';
import { kernelMove, takeTiles } from './kernel/load.js';
import { handOf } from './kernel/position.js';
import { setFeltCosts } from './kernel/rules.js';
import { Tuned } from './kernel/terms.js';
import { startWeighing, tunedMerit } from './kernel/tuned.js';

/** What some rollouts of one choice came to, summed. */
export interface Batch {
  count: number;
  /** The seat's chance of winning the game. */
  chance: number;
  /** Its score in the round, and how far the others' mean score was above that. */
  score: number;
  lead: number;
}

export interface Choice {
  readonly action: Action;
  /** The same, as the kernel writes it. */
  readonly move: Move;
  /** The lead that the policy expects of it, in points. Only differences between choices mean anything. */
  readonly prior: number;
  /** Choices meet the same guesses in the same batch. There is a hole for each batch that this one sat out. */
  readonly batches: (Batch | undefined)[];
}

/**
 * The policy has weights for plays alone. A draw or a pass by choice is put this many points ahead of
 * the best play if a careful seat would make it, and as far behind if not. `npm run tune -- prior`
 * prints how far behind it turns out to be.
 */
const HOLDING_BACK = 5;

/** The choices, best first. It leaves the seat's own tiles in the position, and the other hands empty. */
export function rankChoices(
  view: ViewOnTurn,
  actions: readonly Action[],
  { position }: LoadedRound,
  hooks: Hooks,
): Choice[] {
  const { rules, round, seat } = view;
  if (hooks?.scoreHand) {
    const score = (...tiles: Tile[]) => itemise(hooks, tiles, rules).total;
    setFeltCosts(position, rules, (tile) => score(tile) - score());
  }
  const hand = handOf(seat);
  takeTiles(position, seat, view.hand);
  // Of the other hands, the policy reads only the sizes.
  const setSizes = (sizes: readonly number[]) =>
    sizes.forEach((size, other) => other === seat || (position[handOf(other) + Hand.size] = size));
  setSizes(round.handSizes);
  startWeighing(position, hand);
  setSizes(round.handSizes.map(() => 0));

  let best = { move: 0, prior: -Infinity };
  const choices = actions.map((action): Choice => {
    const move = kernelMove(action, round.board);
    let prior = 0;
    if (move >= 0) prior = tunedMerit(position, hand, move) / Tuned.point;
    // Plays come first in the list, so the best of them is known by now.
    else if (best.prior > -Infinity)
      prior =
        best.prior + (holdsBack(position, hand, best.move, move) ? HOLDING_BACK : -HOLDING_BACK);
    if (prior > best.prior) best = { move, prior };
    return { action, move, prior, batches: [] };
  });
  return choices.sort((a, b) => b.prior - a.prior);
}
