// Tiles and hands as people type, dictate and paste them.

import { checkLimit } from '../base/input.js';
import { type Tile, tileOf } from './tile.js';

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
