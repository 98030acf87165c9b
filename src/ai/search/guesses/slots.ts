// Where the hidden tiles can be, by proof alone.
//
// A slot is a way in which one tile got to where it is: it was dealt to a seat, it was drawn by a
// seat at some step, or it lies in the boneyard. A guess puts one tile in each slot. Tiles that other
// seats have played get slots too, because which slot a played tile came from decides what the rest of
// that hand can be. A slot allows the tiles that no later draw or pass of its seat rules out.

import { possibleCenters } from '../../../core/game/deal/deal.js';
import { type Tile, tileOf } from '../../../core/tiles/tile.js';
import { couldBe, fits, type SeatKnowledge, unseenTiles } from '../../../core/view/knowledge.js';
import type { PlayerView } from '../../../core/view/view.js';
import { randomBelow, type Simulation } from '../../kernel/index.js';

/** In place of a seat. */
export const BONEYARD = -1;

export interface Slot {
  /** Whose it is, or {@link BONEYARD}. */
  readonly seat: number;
  /** The step at which it was drawn, or 0 if it was dealt. */
  readonly step: number;
  /** Whether it can hold each of {@link Hidden.tiles}. Slots that are alike share one list. */
  readonly allows: readonly boolean[];
}

export interface Hidden {
  /** The tiles to place: those unseen, and then those that other seats have played. */
  readonly tiles: readonly Tile[];
  /** How many of them are unseen. */
  readonly unseenCount: number;
  /** As many as there are tiles: each seat's from its last draw back, and then the boneyard's. */
  readonly slots: readonly Slot[];
}

/** Under `'highest-held'`, a higher double of the pool would have been the center, had anyone held it. */
export function neverDealt({ rules, round, results }: PlayerView): Tile[] {
  if (round.board.tiles[0]!.seat === null) return [];
  return possibleCenters(rules, results.slice(0, round.index))
    .filter((center) => center > round.center)
    .map((center) => tileOf(center, center));
}

/** @param mayHold - Which of the tiles the seat may hold now, before any proof is applied. */
function slotsOfSeat(
  seat: number,
  { dealt, moves }: SeatKnowledge,
  tiles: readonly Tile[],
  mayHold: readonly boolean[],
  undealt: readonly Tile[],
): Slot[] {
  const slots: Slot[] = [];
  // The walk goes backward, because a tile has been through every move since it came into the hand.
  let allows = mayHold;
  for (let index = moves.length - 1; index >= 0; index--) {
    const { event, proof, taken } = moves[index]!;
    // If nothing fitted before this draw and something did after it, the drawn tile fitted. A lone
    // double that could not be played leaves that open.
    const hadToFit = moves[index + 1]?.hadFit && proof.notDouble.length > 0;
    const drawn = hadToFit
      ? Array.from(tiles, (tile, at) => allows[at]! && fits(tile, proof.notDouble))
      : allows;
    for (let count = 0; count < taken; count++)
      slots.push({ seat, step: event.step, allows: drawn });
    allows = Array.from(tiles, (tile, at) =>
      event.type === 'played'
        ? allows[at]! || tile === event.tile
        : allows[at]! && couldBe(proof, tile),
    );
  }
  const first = Array.from(tiles, (tile, at) => allows[at]! && !undealt.includes(tile));
  for (let count = 0; count < dealt; count++) slots.push({ seat, step: 0, allows: first });
  return slots;
}

export function hiddenOf(
  view: PlayerView,
  knowledge: readonly SeatKnowledge[],
  undealt: readonly Tile[],
): Hidden {
  const { round, results } = view;
  const tiles = unseenTiles(view);
  const unseenCount = tiles.length;
  for (const event of round.events) {
    if (event.type === 'played' && event.seat !== view.seat) tiles.push(event.tile);
  }
  const isUnseen = Array.from(tiles, (_, at) => at < unseenCount);
  const slots = knowledge.flatMap((known, seat) => {
    if (seat === view.seat) return [];
    // At a real table, a seat may have shown only its points.
    const held = results[round.index]?.hands[seat]!.tiles;
    const mayHold = held?.length ? Array.from(tiles, (tile) => held.includes(tile)) : isUnseen;
    return slotsOfSeat(seat, known, tiles, mayHold, undealt);
  });
  // A damaged view may claim any size, and one slot too many is enough to have it refused.
  for (let count = 0; count < round.boneyardSize && count <= tiles.length; count++) {
    slots.push({ seat: BONEYARD, step: 0, allows: isUnseen });
  }
  return { tiles, unseenCount, slots };
}

/**
 * A first guess: for each slot, the index of a tile that it allows, or `null` if there is no such
 * deal. Dealing at random and rejecting what cannot be might never end, so this is Kuhn's bipartite
 * matching, which takes a bounded time.
 */
export function matchTiles({ slots, tiles }: Hidden, sim: Simulation): Int32Array | null {
  const tileCount = tiles.length;
  const tileIn = new Int32Array(slots.length);
  const slotOf = new Int32Array(tileCount).fill(-1);
  const fill = (slot: number, tried: Set<number>): boolean => {
    const start = randomBelow(sim, tileCount);
    // Twice round the tiles: for a free one, and then for one that another slot can give up.
    for (let step = 0; step < 2 * tileCount; step++) {
      const tile = (start + step) % tileCount;
      if (!slots[slot]!.allows[tile] || tried.has(tile)) continue;
      const holder = slotOf[tile]!;
      if (holder < 0 || (step >= tileCount && fill(holder, tried.add(tile)))) {
        slotOf[tile] = slot;
        tileIn[slot] = tile;
        return true;
      }
    }
    return false;
  };
  const isMatched = slots.length === tileCount && slots.every((_, slot) => fill(slot, new Set()));
  return isMatched ? tileIn : null;
}
