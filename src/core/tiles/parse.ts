// Reading tiles and hands.

import { ChickenFootError, type ErrorCode } from '../base/errors.js';
import { checkLimit, invalid, readChoice, readList, readRecord } from '../base/input.js';
import { shown } from '../base/text.js';
import { halvesOf, heaviestFirst, isTile, MAX_SET, setSize, type Tile, tileOf } from './tile.js';

// ---- As text ----
// Tiles and hands as people type, dictate and paste them.

/**
 * Every Unicode dash that NFKC leaves, and the minus sign. `\p{Pd}` would say the same, but Hermes has
 * no such classes, and Babel rewrites them only in literals.
 */
const DASHES =
  '\\-\u058a\u05be\u1400\u1806\u2010-\u2015\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0\u{10d6e}\u{10ead}\u2212';

/** What may stand between the halves of a tile: any dash, a bar, a colon or a slash. */
const JOINER = `[${DASHES}|:/]`;

const TILE = /* @__PURE__ */ pattern(`^[[(]?(\\d\\d?)${JOINER}(\\d\\d?)[\\])]?$`);
const SPACED_JOINER = /* @__PURE__ */ pattern(` ?(${JOINER}) ?`, 'g');

function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source, `u${flags}`);
}

/** Plain digits and marks, without the invisible ones that phones add. */
function plain(text: string, field: string): string {
  checkLimit(text.length, field, 'handTextLength');
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

/** Drops the spaces inside each tile, so that any space left lies between two tiles. */
function tightened(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(SPACED_JOINER, '$1')
    .replace(/([[(]) ?/g, ' $1')
    .replace(/ ?([\])])/g, '$1 ')
    .trim();
}

/** The tile that a text names, which may be beyond any set; `null` if it names none. */
export function typedTile(text: string, field: string): Tile | null {
  const match = TILE.exec(tightened(plain(text, field)));
  return match && tileOf(Number(match[1]), Number(match[2]));
}

/** Cuts a hand into one text for each tile. What it cannot cut stays whole, to be refused. */
export function typedHand(text: string, field: string): string[] {
  const joiner = ` ?${JOINER} ?`;
  const bullet = pattern(`^ ?[${DASHES}•*] ?(?=[[(]? ?\\d+${joiner}\\d)`, 'gm');
  // It starts at the last digit of a half: starting at each digit would take quadratic time.
  const twoTiles = pattern(
    `(\\d(${joiner})\\d+[\\])]?)(${joiner})(?=[[(]?\\d+(${joiner})\\d)`,
    'g',
  );
  // A joiner parts two tiles only if it differs from theirs: `9-4 / 2-2` is clear, `9/4/2/2` is not.
  const parted = (all: string, tile: string, inFirst: string, between: string, inNext: string) =>
    between === inFirst || between === inNext ? all : `${tile},`;
  const cleaned = plain(text, field)
    .replace(/[^\S\r\n]+/g, ' ')
    .replace(/([\d\])]) ?[.。] ?$/gm, '$1')
    .replace(bullet, '')
    .replace(twoTiles, parted);
  return tightened(cleaned).match(/[^ ,;]+/g) ?? [];
}

// ---- From a caller ----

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
