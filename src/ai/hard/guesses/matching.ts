import type { Slot } from './slots.js';

/**
 * A first guess: for each slot, the index of a tile that it allows, or `null` if there is no such
 * deal. Dealing at random and rejecting what cannot be might never end, so this is Kuhn's bipartite
 * matching, which takes a bounded time.
 *
 * @param pick - A whole number below its argument, at random.
 */
export function matchTiles(
  slots: readonly Slot[],
  tileCount: number,
  pick: (limit: number) => number,
): number[] | null {
  const tileIn = slots.map(() => -1);
  const slotOf = new Map<number, number>();
  const fill = (slot: number, tried: Set<number>): boolean => {
    const start = pick(tileCount);
    // Twice round the tiles: for a free one, and then for one that another slot can give up.
    for (let step = 0; step < 2 * tileCount; step++) {
      const tile = (start + step) % tileCount;
      if (!slots[slot]!.allows[tile] || tried.has(tile)) continue;
      const holder = slotOf.get(tile);
      if (holder === undefined || (step >= tileCount && fill(holder, tried.add(tile)))) {
        slotOf.set(tile, slot);
        tileIn[slot] = tile;
        return true;
      }
    }
    return false;
  };
  const isMatched = slots.length === tileCount && slots.every((_, slot) => fill(slot, new Set()));
  return isMatched ? tileIn : null;
}
