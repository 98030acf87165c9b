import { ChickenFootError, type ErrorCode } from '../errors.js';
import { checkLimit, invalid, readChoice, readList, readRecord } from '../input.js';
import { halvesOf, heaviestFirst, isTile, MAX_SET, setSize, type Tile, tileOf } from './tile.js';

const WRITTEN_TILE = /^[[(]?(\d\d?)[-|:/\p{Pd}−](\d\d?)[\])]?$/u;

/** Drops the spaces inside each tile, so that any space left lies between two tiles. */
function tightened(text: string, field: string): string {
  checkLimit(text.length, field, 'handTextLength');
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ ?([-|:/\p{Pd}−]) ?/gu, '$1')
    .replace(/([[(]) ?/g, ' $1')
    .replace(/ ?([\])])/g, '$1 ')
    .trim();
}

export function readTile(value: unknown, field: string, set = MAX_SET): Tile {
  let tile = value;
  if (!isTile(tile)) {
    const match = typeof value === 'string' && WRITTEN_TILE.exec(tightened(value, field));
    if (!match) throw invalid('invalid-tile', field, value, "a tile such as '9-4'");
    tile = tileOf(Number(match[1]), Number(match[2]));
  }
  if (isTile(tile) && halvesOf(tile)[0] <= set) return tile;
  throw invalid('invalid-tile', field, value, `a tile with halves from 0 to ${set}`);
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

/** A hand as a list, or as one line of text. */
export function readHand(value: unknown, field: string, set: number): Tile[] {
  const written =
    typeof value === 'string' ? (tightened(value, field).match(/[^ ,;]+/g) ?? []) : value;
  return readTiles(written, field, set);
}

export function checkNoRepeats(tiles: readonly Tile[], field: string, code: ErrorCode): void {
  const repeat = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  if (repeat) {
    throw new ChickenFootError(
      code,
      `${repeat} is in ${field} twice. A set has one of each tile, so take one out.`,
      { field },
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
