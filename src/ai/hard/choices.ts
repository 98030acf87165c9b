// A seat's choices, with what the tuned policy thinks of each before any search.

import type { Action } from '../../game/actions.js';
import { itemise } from '../../game/scoring/count-points.js';
import type { Hooks } from '../../game/variant.js';
import type { Tile } from '../../tiles/tile.js';
import type { ViewOnTurn } from '../strategy.js';
import { holdsBack } from './kernel/careful.js';
import type { Move, Position } from './kernel/layout.js';
import { kernelMove } from './kernel/load.js';
import { handOf } from './kernel/position.js';
import { setCosts } from './kernel/rules.js';
import { Cap, Tuned } from './kernel/terms.js';
import { tunedMerit } from './kernel/tuned.js';

/** What is summed over a batch of one choice's rollouts. */
export const enum Sum {
  count,
  /** The seat's chance of winning the game. */
  chance,
  /** Its score in the round, and how far the others' mean score was above that. */
  score,
  lead,
}

export type Batch = Record<Sum, number>;

export interface Choice {
  readonly action: Action;
  /** The same, as the kernel writes it. */
  readonly move: Move;
  /** The lead that the policy expects of it, in points. Only differences between choices mean anything. */
  prior: number;
  /** Choices meet the same guesses in the same batch. There is a hole for each batch that this one sat out. */
  readonly batches: (Batch | undefined)[];
  /** How many points it is expected to trail the best choice by. */
  behind: number;
  /**
   * What one more guess would tell about that, as the number of guesses after which a dead heat would
   * tell as little. So the lower it is, the more the choice deserves rollouts.
   */
  settled: number;
}

/**
 * The policy has weights for plays alone. A draw or a pass by choice is put this many points ahead of
 * the best play if a careful seat would make it, and as far behind if not. `npm run tune -- prior`
 * prints how far behind it turns out to be.
 */
const enum HoldingBack {
  points = 5,
}

export function bestFirst(a: Choice, b: Choice): number {
  return a.behind - b.behind;
}

/** The choices, best first. The position is the view's. */
export function rankChoices(
  view: ViewOnTurn,
  actions: readonly Action[],
  position: Position,
  hooks: Hooks,
): Choice[] {
  const { rules, round, seat } = view;
  if (hooks?.scoreHand) {
    const score = (tiles: Tile[]) => itemise(hooks, tiles, rules).total;
    setCosts(position, rules, (tile) => score([tile]) - score([]));
  }
  const hand = handOf(seat);
  const leaderSize = Math.min(
    Cap.handSize,
    ...round.handSizes.filter((_, other) => other !== seat),
  );

  let best = { move: 0, prior: -Infinity };
  const choices = actions.map((action): Choice => {
    const move = kernelMove(action, round.board);
    let prior = 0;
    if (move >= 0) prior = tunedMerit(position, hand, move, leaderSize) / Tuned.point;
    // Plays come first in the list, so the best of them is known by now.
    else if (best.prior > -Infinity)
      prior =
        best.prior + HoldingBack.points * (holdsBack(position, hand, best.move, move) ? 1 : -1);
    if (prior > best.prior) best = { move, prior };
    return { action, move, prior, batches: [], behind: 0, settled: 0 };
  });
  for (const choice of choices) choice.behind = best.prior - choice.prior;
  return choices.sort(bestFirst);
}
