/**
 * What a game's screen needs: the table laid out and drawn, captions, and a score sheet. All are
 * pure functions, with no framework and no DOM.
 *
 * @module chickenfoot-dominoes/ui
 */

export type { Connector } from './arrange.js';
export { type Captions, captions } from './captions.js';
export type { Point } from './geometry.js';
export { type Bounds, type Layout, layout, type LayoutOptions } from './layout.js';
export type { LayoutEnd, LayoutTile } from './layout.js';
export { scoreSheet, type ScoreSheetOptions } from './score-sheet.js';
export { renderSvg, type SvgOptions } from './table-svg.js';
export type { Theme } from './theme.js';
export { type PictureOptions, renderTile, type TileOptions } from './tile-svg.js';
