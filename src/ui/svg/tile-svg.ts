import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import { readTile } from '../../core/tiles/parse.js';
import { halvesOf, type Tile } from '../../core/tiles/tile.js';
import { readWords, type WordsOptions } from '../../words/say.js';
import type { Point } from '../layout/geometry.js';
import type { Bounds } from '../layout/layout.js';
import { element, rounded } from './markup.js';
import { colourOf, type FullTheme, readTheme, type Theme } from './theme.js';

/** What every picture can be given. */
export interface PictureOptions extends WordsOptions {
  /** Colours to use in place of the defaults. */
  readonly theme?: Theme | undefined;
  /** Pixels to a tile's width, which sets the picture's `width` and `height`. The default is 40. */
  readonly tileWidth?: number | undefined;
  /** Whether each half shows a numeral in place of its pips. The default is `false`. */
  readonly numerals?: boolean | undefined;
}

/** How to draw one tile. */
export interface TileOptions extends PictureOptions {
  /** Whether it stands on end, as in a hand. The default is `false`: it lies on its long side. */
  readonly upright?: boolean | undefined;
}

/** A tile's outline, lying along x. It is a little small, so that its stroke stays inside 2 by 1. */
export const OUTLINE = { x: -0.98, y: -0.48, width: 1.96, height: 0.96, rx: 0.13 };

export const FONT = {
  'font-family': 'system-ui, sans-serif',
  'font-weight': 700,
  'text-anchor': 'middle',
};

/** How to draw a tile's face. */
export interface TileStyle {
  readonly theme: FullTheme;
  readonly numerals: boolean;
}

export function readTileStyle({ theme, numerals = false }: Record<string, unknown>): TileStyle {
  return { theme: readTheme(theme), numerals: readChoice(numerals, 'numerals', [true, false]) };
}

function pipsOn(number: number, middle: number, theme: FullTheme): string {
  const { points, radius } = pipsFor(number);
  const pips = points.map(({ x, y }) => element('circle', { cx: middle + x, cy: y, r: radius }));
  return element('g', { class: 'cf-pips', fill: colourOf(theme, number) }, pips.join(''));
}

/** `angle` is how far the tile is turned, which the numeral undoes. A blank stays blank. */
function numeral(number: number, middle: number, theme: FullTheme, angle: number): string {
  // Browsers have a smallest font size, so the numeral is set large and scaled down.
  const size = number < 10 ? 80 : 62;
  const attributes = {
    class: 'cf-pips cf-numeral',
    transform: `translate(${middle} 0) rotate(${-angle}) scale(.01)`,
    y: 0.36 * size,
    fill: colourOf(theme, number),
    ...FONT,
    'font-size': size,
  };
  return element('text', attributes, number ? `${number}` : '');
}

function body(fill: string, { edge }: FullTheme): string {
  return element('rect', {
    class: 'cf-face',
    ...OUTLINE,
    fill,
    stroke: edge,
    'stroke-width': 0.03,
  });
}

/** A face round the origin, with `first` on the left, for a tile that will be turned by `angle`. */
export function face(first: number, second: number, angle: number, tileStyle: TileStyle): string {
  const { theme } = tileStyle;
  const half = tileStyle.numerals ? numeral : pipsOn;
  const line = { d: 'M0-.36V.36', stroke: theme.edge, 'stroke-width': 0.04 };
  return (
    body(theme.tile, theme) +
    element('path', { ...line, 'stroke-linecap': 'round' }) +
    half(first, -0.49, theme, angle) +
    half(second, 0.49, theme, angle)
  );
}

export function back(theme: FullTheme): string {
  const footprint = {
    d: 'M.45 0H-.5M.05 0-.35-.25M.05 0-.35.25',
    fill: 'none',
    stroke: theme.edge,
  };
  return (
    body(theme.back, theme) +
    element('path', { ...footprint, 'stroke-width': 0.08, 'stroke-linecap': 'round' })
  );
}

/** The attributes that make an `svg` element a file of its own, showing `bounds`. */
export function frame({ x, y, width, height }: Bounds, tileWidth: unknown = 40) {
  if (typeof tileWidth !== 'number' || !(tileWidth >= 1 && tileWidth <= 10_000)) {
    throw invalid('invalid-argument', 'tileWidth', tileWidth, 'a number from 1 to 10000');
  }
  return {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [x, y, width, height].map(rounded).join(' '),
    width: width * tileWidth,
    height: height * tileWidth,
  };
}

/**
 * One tile as an SVG picture, high half first, for a hand. `null` gives a tile that is face down.
 * The `svg` element of a tile that is face up has its name in `data-tile`.
 *
 * @example
 * ```ts
 * import { createGame, sortTiles, viewFor } from 'chickenfoot-dominoes';
 * import { renderTile } from 'chickenfoot-dominoes/ui';
 *
 * const { hand } = viewFor(createGame({ players: 4 }), 0);
 * const pictures = sortTiles(hand).map((tile) => renderTile(tile, { upright: true }));
 * console.log(pictures.join(''));
 * ```
 */
export function renderTile(tile: Tile | null, options: TileOptions = {}): string {
  const given = readRecord(options, 'options', [
    'theme',
    'tileWidth',
    'numerals',
    'upright',
    'words',
  ]);
  const say = readWords(given.words);
  const { upright = false } = given;
  const tileStyle = readTileStyle(given);
  const name = tile === null ? undefined : readTile(tile, 'tile');
  const [width, height] = readChoice(upright, 'upright', [true, false]) ? [1, 2] : [2, 1];
  const drawing = name
    ? face(...halvesOf(name), upright ? 90 : 0, tileStyle)
    : back(tileStyle.theme);
  const attributes = {
    ...frame({ x: -width / 2, y: -height / 2, width, height }, given.tileWidth),
    class: 'cf-tile',
    'data-tile': name,
    role: 'img',
    'aria-label': name ? say('picture.tile', { halves: halvesOf(name) }) : say('picture.faceDown'),
  };
  return element(
    'svg',
    attributes,
    element('g', { transform: height > 1 && 'rotate(90)' }, drawing),
  );
}

// ---- Pips ----
// Where the pips of each number sit on a half, as on the sets that are sold.

export interface Pips {
  /** From the middle of the half, with x along the tile. */
  readonly points: readonly Point[];
  readonly radius: number;
}

// Each number as rows that run along the tile, and each row as its places, pip (o) or gap.
const PATTERNS = [
  '.',
  'o',
  '..o ... o..',
  '..o .o. o..',
  'o.o o.o',
  'o.o .o. o.o',
  'ooo ooo',
  'ooo .o. ooo',
  'ooo o.o ooo',
  'ooo ooo ooo',
  'oooo o..o oooo',
  'oooo ooo oooo',
  'oooo oooo oooo',
  'oooo o.o o o.o oooo',
  'oooo o.oo oo.o oooo',
  'ooooo ooooo ooooo',
  'oooo oooo oooo oooo',
  'oooo oooo o oooo oooo',
  'ooooo oooo oooo ooooo',
];

export function pipsFor(number: number): Pips {
  const span = number < 10 ? 0.52 : 0.6;
  const place = (index: number, count: number) =>
    count > 1 ? (index / (count - 1) - 0.5) * span : 0;
  const rows = PATTERNS[number]!.split(' ');
  const points = rows.flatMap((row, down) =>
    [...row].flatMap((mark, along) =>
      mark === 'o' ? [{ x: place(along, row.length), y: place(down, rows.length) }] : [],
    ),
  );
  return { points, radius: number < 7 ? 0.11 : number < 10 ? 0.1 : number < 13 ? 0.082 : 0.064 };
}
