// What draws and passes prove about hidden tiles.
//
// Each hidden tile is a slot. A draw or a pass proves that no tile then in the hand fitted, so it
// rules numbers out for the slots that exist at that moment, and not for tiles drawn later. An older
// slot has been through all that a newer one has, so a hand's slots run from most to least limited.

import { isFrozen, layTile, startBoard } from '../game/board.js';
import { halvesOf, type Tile, tilesExcept } from '../tiles/tile.js';
import type { PlayerView } from './view.js';

/** One hidden tile. Each field is a set of numbers, with bit n for the number n. */
export interface Slot {
  /** It is not a tile with two different halves that carries any of these. */
  notMixed: number;
  /** It is not the double of any of these. */
  notDouble: number;
}

export function couldBe(slot: Slot, tile: Tile): boolean {
  const [high, low] = halvesOf(tile);
  return !((high === low ? slot.notDouble : slot.notMixed) & ((1 << high) | (1 << low)));
}

/** The tiles that are neither on the board nor in the viewer's hand, in the order of the set. */
export function unseenTiles({ rules, round, hand }: PlayerView): Tile[] {
  return tilesExcept(rules.set, [...hand, ...round.board.tiles.map(({ tile }) => tile)]);
}

/** Each seat's slots, most limited first. */
export function slotsOf({ round, rules, restricted }: PlayerView): Slot[][] {
  const unknown = (): Slot => ({ notMixed: 0, notDouble: 0 });
  let hands: Slot[][] = [];
  let board = startBoard(round.center, null, rules);
  for (const event of round.events) {
    if (event.type === 'dealt') {
      hands = event.handSizes.map((size) => Array.from({ length: size }, unknown));
    } else if (event.type === 'played') {
      // Any slot that the tile suits may have held it. Giving up the most limited one leaves the
      // weakest claim about the rest, which is all that is proved.
      const slots = hands[event.seat]!;
      slots.splice(
        slots.findIndex((slot) => couldBe(slot, event.tile)),
        1,
      );
      board = layTile(board, event.tile, event.end, event.seat, rules);
    } else if (event.type === 'drew' || event.type === 'passed') {
      const slots = hands[event.seat]!;
      let wanted = 0;
      for (const end of board.ends)
        if (!restricted && !isFrozen(end, board)) wanted |= 1 << end.value;
      const mayHideDouble = slots.length === 1 && rules.goOutOnDouble === 'forbidden';
      for (const slot of slots) {
        slot.notMixed |= wanted;
        if (!mayHideDouble) slot.notDouble |= wanted;
      }
      if (event.type === 'drew') slots.push(unknown());
    }
  }
  return hands;
}
