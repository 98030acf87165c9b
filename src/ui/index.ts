/**
 * What a game's screen needs: the table laid out and drawn, captions, and a score sheet. All are
 * pure functions, with no framework and no DOM.
 *
 * @module chickenfoot-dominoes/ui
 */

export type { Connector } from './layout/arrange.js';
export { type Captions, captions } from './text/captions.js';
export type { Point } from './layout/geometry.js';
export { type Bounds, type Layout, layout, type LayoutOptions } from './layout/layout.js';
export type { LayoutEnd, LayoutTile } from './layout/layout.js';
export { scoreSheet, type ScoreSheetOptions } from './text/score-sheet.js';
export { renderSvg, type SvgOptions } from './svg/table-svg.js';
export type { Theme } from './svg/theme.js';
export { type PictureOptions, renderTile, type TileOptions } from './svg/tile-svg.js';
