import type { Tile } from '../base/error-facts.js';
import { invalid, readWhole } from '../base/input.js';

export type { Tile };

/** The highest double of the largest set. */
export const MAX_SET = 18;

/** A tile's two halves, high first. */
export type Halves = readonly [high: number, low: number];

export function setSize(set: number): number {
  return ((set + 1) * (set + 2)) / 2;
}

// Shuffles start from this order, so changing it would change every deal.
const TILES: Tile[] = [];
const HALVES = new Map<unknown, Halves>();
for (let high = 0; high <= MAX_SET; high++) {
  for (let low = 0; low <= high; low++) {
    const tile: Tile = `${high}-${low}`;
    TILES.push(tile);
    HALVES.set(tile, [high, low]);
  }
}

/** It returns the set's own string where there is one, as that is quicker to look up than a new one. */
export function tileOf(a: number, b: number): Tile {
  const high = Math.max(a, b);
  const low = Math.min(a, b);
  return (low >= 0 && TILES[setSize(high - 1) + low]) || `${high}-${low}`;
}

/** True of a tile in canonical form: `'9-4'`, but not `'4-9'`. */
export function isTile(value: unknown): value is Tile {
  return HALVES.has(value);
}

/** The halves of a tile that has been checked. */
export function halvesOf(tile: Tile): Halves {
  const halves = HALVES.get(tile);
  if (!halves) throw invalid('invalid-tile', 'A tile', tile, "the high half first, as in '9-4'");
  return halves;
}

export function isDouble(tile: Tile): boolean {
  const halves = halvesOf(tile);
  return halves[0] === halves[1];
}

export function carries(tile: Tile, value: number): boolean {
  const halves = halvesOf(tile);
  return halves[0] === value || halves[1] === value;
}

export function pipsOf(tile: Tile): number {
  const halves = halvesOf(tile);
  return halves[0] + halves[1];
}

/** Orders tiles by pips, heaviest first, and equal totals by their higher half. */
export function heaviestFirst(a: Tile, b: Tile): number {
  return pipsOf(b) - pipsOf(a) || halvesOf(b)[0] - halvesOf(a)[0];
}

/** Every tile of a double-`set` set, in a new list: `0-0`, `1-0`, `1-1`, `2-0` and so on. */
export function tileSet(set: number): Tile[] {
  return TILES.slice(0, setSize(readWhole(set, 'set', 0, MAX_SET)));
}

/** The tiles of a set, in order, less those that are `taken`. */
export function tilesExcept(set: number, taken: Iterable<Tile>): Tile[] {
  const gone = new Set(taken);
  return tileSet(set).filter((tile) => !gone.has(tile));
}
