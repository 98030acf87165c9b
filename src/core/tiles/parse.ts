import { ChickenFootError, type ErrorCode } from '../base/errors.js';
import { invalid, readChoice, readList, readRecord } from '../base/input.js';
import { shown } from '../base/text.js';
import { halvesOf, heaviestFirst, isTile, MAX_SET, setSize, type Tile } from './tile.js';
import { typedHand, typedTile } from './notation.js';

export function readTile(value: unknown, field: string, set = MAX_SET): Tile {
  const tile = isTile(value) ? value : typeof value === 'string' && typedTile(value, field);
  if (!tile) {
    const text = typeof value === 'string' ? value : shown(value);
    throw invalid('invalid-tile', field, value, "a tile such as '9-4'", {
      type: 'not-a-tile',
      text,
    });
  }
  if (isTile(tile) && halvesOf(tile)[0] <= set) return tile;
  const wanted = `a tile with halves from 0 to ${set}`;
  throw invalid('invalid-tile', field, value, wanted, { type: 'tile-not-in-set', tile, set });
}

export function readTiles(
  value: unknown,
  field: string,
  set: number,
  fewest = 0,
  code?: ErrorCode,
): Tile[] {
  const sizes = [fewest, setSize(MAX_SET)] as const;
  return readList(value, field, sizes, (tile, name) => readTile(tile, name, set), code);
}

/** A hand as a list, or as text. */
export function readHand(value: unknown, field: string, set: number): Tile[] {
  return readTiles(typeof value === 'string' ? typedHand(value, field) : value, field, set);
}

export function checkNoRepeats(tiles: readonly Tile[], field: string, code: ErrorCode): void {
  const repeat = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  if (repeat) {
    throw new ChickenFootError(
      code,
      `${repeat} is in ${field} twice. A set has one of each tile, so take one out.`,
      { field, facts: { type: 'tile-twice', tile: repeat } },
    );
  }
}

/**
 * Reads a tile as people write it: `9-4`, `4|9`, `[9:4]` or `4 / 9` all give `'9-4'`.
 *
 * @throws `invalid-tile`
 */
export function parseTile(text: string): Tile {
  return readTile(text, 'tile');
}

/** A tile's two numbers, high first: `halves('9-4')` is `[9, 4]`. */
export function halves(tile: Tile): [high: number, low: number] {
  return [...halvesOf(readTile(tile, 'tile'))];
}

/**
 * A sorted copy of a hand, which is itself frozen. The highest tile comes first: by its higher half
 * (the default), or with `by: 'pips'` by the sum of both.
 */
export function sortTiles(
  tiles: readonly Tile[],
  options: { by?: 'number' | 'pips' } = {},
): Tile[] {
  const { by = 'number' } = readRecord(options, 'options', ['by']);
  const byPips = readChoice(by, 'by', ['number', 'pips']) === 'pips';
  return readTiles(tiles, 'tiles', MAX_SET).sort(
    (a, b) => (byPips ? 0 : halvesOf(b)[0] - halvesOf(a)[0]) || heaviestFirst(a, b),
  );
}
