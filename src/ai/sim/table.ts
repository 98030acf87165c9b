// Sets the kernel's table up from a view, and keeps it as it stood before each play, so that a
// seat's choices can be made again with a guess at its hand.

import type { PlayerView } from '../../view/view.js';
import { At, clearTable, COPIES_END, position } from './position.js';
import { lay } from './rollout.js';

/** Where the table is kept as it was before a tile of the board, with that play in place of the turn. */
export const tableBefore = (tile: number): number => COPIES_END + tile * At.hands;

/** The public table, with the turn, the hands and the boneyard still to be filled. */
export function loadTable({ rules, round }: PlayerView, styles: readonly number[]): void {
  clearTable(rules, styles);
  // All that matters of a past boneyard is whether it was empty, and the present one stands in.
  position[At.stock] = round.boneyardSize;
  position[At.missing] = 1;
  round.board.tiles.forEach(({ inner, outer }, tile) => {
    position[At.turn] = (inner << 5) | outer;
    position.copyWithin(tableBefore(tile), 0, At.hands);
    lay(inner, outer);
    if (!tile) position[At.missing] = rules.spokes;
  });
  position[At.stock] = 0;
}
