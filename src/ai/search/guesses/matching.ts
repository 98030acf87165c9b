import { randomBelow, type Simulation } from '../../kernel/index.js';
import type { Hidden } from './slots.js';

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
