// The picture has no ids, styles or scripts, so any number can share a page, under any content
// security policy, and a page's own CSS overrides every colour.

import { invalid, readList, readRecord } from '../../core/base/input.js';
import type { EndId } from '../../core/game/board.js';
import { openFoot } from '../../core/game/queries.js';
import type { PublicState } from '../../core/game/state.js';
import { readPublicState } from '../../core/game/validate/read-state.js';
import { halvesOf, MAX_SET, setSize, type Tile } from '../../core/tiles/tile.js';
import { readWords, type Say } from '../../words/say.js';
import type { Connector } from '../layout/arrange.js';
import { TARGET_RADIUS } from '../layout/geometry.js';
import { layout, type LayoutEnd, type LayoutOptions, type LayoutTile } from '../layout/layout.js';
import { classes, element, rounded } from './markup.js';
import { colourOf, type FullTheme } from './theme.js';
import {
  face,
  FONT,
  frame,
  OUTLINE,
  type PictureOptions,
  readTileStyle,
  type TileStyle,
} from './tile-svg.js';

/** How to draw the table. */
export interface SvgOptions extends LayoutOptions, PictureOptions {
  /**
   * Open ends to light up, such as those from `fittingEnds`. They become buttons that the Tab key
   * reaches. An id that is not an open end is refused.
   */
  readonly highlight?: readonly EndId[] | undefined;
}

const MARGIN = 0.25;

export const tileOfEnd = (id: EndId) => id.split(':')[0] as Tile;

function transformOf({ x, y, angle }: LayoutTile, right = 0, down = 0): string {
  return `translate(${rounded(x + right)} ${rounded(y + down)}) rotate(${angle})`;
}

function shadow(tile: LayoutTile): string {
  return element('rect', { ...OUTLINE, transform: transformOf(tile, 0.04, 0.09) });
}

/** The attributes of a tile that is down. `foot` is the unfinished double. */
export function attributesOfTile(laid: LayoutTile, foot: Tile | null, say: Say) {
  const { tile, on, inner, outer } = laid;
  const isToe = !!on && tileOfEnd(on) === foot;
  return {
    class: classes('cf-tile', tile === foot && 'cf-foot', isToe && 'cf-toe'),
    'data-tile': tile,
    transform: transformOf(laid),
    role: 'img',
    'aria-label': say('picture.laidTile', {
      halves: [inner, outer],
      on: on && halvesOf(tileOfEnd(on)),
    }),
  };
}

function drawTile(laid: LayoutTile, foot: Tile | null, tileStyle: TileStyle, say: Say): string {
  const { tile, inner, outer, angle } = laid;
  const ring = { ...OUTLINE, fill: 'none', stroke: tileStyle.theme.foot, 'stroke-width': 0.07 };
  const drawing =
    face(inner, outer, angle, tileStyle) + (tile === foot ? element('rect', ring) : '');
  return element('g', attributesOfTile(laid, foot, say), drawing);
}

/** A line with a dot at each end. Its dark outline shows over tiles and the background alike. */
export function drawConnector({ from, to }: Connector, theme: FullTheme): string {
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const outline = '#1c1c1c';
  const dot = { r: 0.11, fill: theme.highlight, stroke: outline, 'stroke-width': 0.03 };
  return element(
    'g',
    { class: 'cf-connector', 'pointer-events': 'none' },
    element('path', { d, stroke: outline, 'stroke-width': 0.11 }) +
      element('path', { d, stroke: theme.highlight, 'stroke-width': 0.06 }) +
      [from, to].map(({ x, y }) => element('circle', { cx: x, cy: y, ...dot })).join(''),
  );
}

export function labelOfEnd({ id, value, playable, onDouble }: LayoutEnd, say: Say): string {
  const side = onDouble ? Number(id.split(':')[1]) + 1 : null;
  return say('picture.end', { number: value, on: halvesOf(tileOfEnd(id)), side, playable });
}

function drawEnd(end: LayoutEnd, isLit: boolean, theme: FullTheme, say: Say): string {
  const { id, value, playable, onDouble, x, y } = end;
  const ink = colourOf(theme, value);
  const glow = { class: 'cf-glow', r: 0.56, fill: theme.highlight, 'fill-opacity': 0.85 };
  const dot = {
    class: 'cf-dot',
    r: TARGET_RADIUS - 0.04,
    fill: onDouble ? theme.foot : theme.tile,
    stroke: onDouble ? theme.tile : ink,
    'stroke-width': 0.07,
  };
  // Browsers have a smallest font size, so the numeral is set large and scaled down.
  const numeral = {
    transform: 'scale(.01)',
    y: value < 10 ? 17 : 14,
    'font-size': value < 10 ? 48 : 39,
    fill: onDouble ? theme.tile : ink,
    'aria-hidden': 'true',
  };
  const attributes = {
    class: classes('cf-end', onDouble && 'cf-foot', !playable && 'cf-frozen', isLit && 'cf-lit'),
    'data-end': id,
    transform: `translate(${x} ${y})`,
    opacity: !playable && !onDouble && 0.55,
    role: isLit ? 'button' : 'img',
    tabindex: isLit && 0,
    cursor: isLit && 'pointer',
    'aria-label': labelOfEnd(end, say),
  };
  const drawing = element('circle', dot) + element('text', numeral, `${value}`);
  return element('g', attributes, (isLit ? element('circle', glow) : '') + drawing);
}

function readHighlight(value: unknown, ends: readonly LayoutEnd[]): EndId[] {
  return readList(value, 'highlight', [0, setSize(MAX_SET)], (id, field) => {
    const found = ends.find((end) => end.id === id);
    if (found) return found.id;
    throw invalid('invalid-argument', field, id, "an open end's id, as fittingEnds gives");
  });
}

/**
 * The table as an SVG picture, to put in a page or to save as a file. Its coordinates are those of
 * {@link layout}. Each tile has its name in `data-tile` and each open end has its id in `data-end`,
 * so one click handler is enough.
 *
 * @example
 * ```ts
 * import { createGame, fittingEnds, viewFor } from 'chickenfoot-dominoes';
 * import { renderSvg } from 'chickenfoot-dominoes/ui';
 *
 * const view = viewFor(createGame({ players: 4 }), 0);
 * const highlight = fittingEnds(view, view.hand[0]);
 * console.log(renderSvg(view, { shape: 'landscape', highlight, theme: { table: 'navy' } }));
 * ```
 */
export function renderSvg(stateOrView: PublicState, options: SvgOptions = {}): string {
  const table = readPublicState(stateOrView);
  const given = readRecord(options, 'options', [
    'shape',
    'highlight',
    'theme',
    'tileWidth',
    'numerals',
    'words',
  ]);
  const say = readWords(given.words);
  const tileStyle = readTileStyle(given);
  const { theme } = tileStyle;
  const { tiles, ends, bounds } = layout(table, { shape: options.shape });
  const lit = given.highlight === undefined ? [] : readHighlight(given.highlight, ends);
  const foot = openFoot(table);
  const background = {
    x: bounds.x - MARGIN,
    y: bounds.y - MARGIN,
    width: bounds.width + 2 * MARGIN,
    height: bounds.height + 2 * MARGIN,
  };
  const summary = say('picture.table', { tiles: tiles.length, ends: ends.length });
  const attributes = {
    ...frame(background, given.tileWidth),
    class: 'cf-table',
    role: 'group',
    'aria-label': foot ? `${summary} ${say('status.foot', foot)}` : summary,
    ...FONT,
  };
  const layers = [
    element('rect', { class: 'cf-cloth', ...background, rx: 0.4, fill: theme.table }),
    element('g', { class: 'cf-shadows', 'fill-opacity': 0.35 }, tiles.map(shadow).join('')),
    ...tiles.map((tile) => drawTile(tile, foot?.tile ?? null, tileStyle, say)),
    ...[...tiles, ...ends].map(({ connector }) =>
      connector ? drawConnector(connector, theme) : '',
    ),
    ...ends.map((end) => drawEnd(end, lit.includes(end.id), theme, say)),
  ];
  return element('svg', attributes, layers.join(''));
}
