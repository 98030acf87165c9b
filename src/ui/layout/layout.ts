import type { PlacedTile } from '../../core/game/board.js';
import { readPublicState } from '../../core/game/validate/read-state.js';
import type { PublicState } from '../../core/game/state.js';
import { type OpenEnd, openEnds } from '../../core/game/board-queries.js';
import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import { arrange, type Connector } from './arrange.js';
import { ORIGIN_ONLY, type Point, TARGET_RADIUS, withPoint, withTile } from './geometry.js';
import { placeTargets } from './drop-targets.js';
import { type Weights, WEIGHTS } from './cost-weights.js';

/** How to lay the table out. */
export interface LayoutOptions {
  /** The space that the lines bend to stay in. The default is `'square'`. */
  readonly shape?: 'square' | 'portrait' | 'landscape' | undefined;
}

/** A tile on the table: 2 long and 1 wide, with its middle at `x` and `y`. */
export interface LayoutTile extends PlacedTile, Point {
  /**
   * The direction of its long side, from its `inner` half to its `outer` one, in degrees clockwise
   * from the right: what CSS and SVG `rotate` take. It is a multiple of 45, from 0 to 315.
   */
  readonly angle: number;
  /** A line to draw if it had no room to touch the end that it was played on, or else `null`. */
  readonly connector: Connector | null;
}

/** An open end's drop target: a circle 0.8 across, with its middle at `x` and `y`. */
export interface LayoutEnd extends OpenEnd, Point {
  /** Whether it is a side of the unfinished center or foot. */
  readonly onDouble: boolean;
  /** A line to draw if it had no room beside its tile, or else `null`. */
  readonly connector: Connector | null;
}

/** An upright rectangle, with its top left corner at `x` and `y`. */
export interface Bounds extends Point {
  /** How wide it is. */
  readonly width: number;
  /** How high it is. */
  readonly height: number;
}

/** Where everything on the table goes. One unit is a tile's width. */
export interface Layout {
  /** In the order that they were laid, so the center is first. */
  readonly tiles: readonly LayoutTile[];
  /** One for each open end, frozen or not, in the order of `openEnds`. */
  readonly ends: readonly LayoutEnd[];
  /** What holds all the tiles and drop targets, with no margin. */
  readonly bounds: Bounds;
}

/** Width over height: a phone held upright, less its controls, and a wide screen. */
const ASPECTS = { square: 1, portrait: 2 / 3, landscape: 7 / 4 };
const SHAPES = ['square', 'portrait', 'landscape'] as const;

// Spreading the table a little leaves a hairline between tiles that touch, so that rounding their
// coordinates cannot make them overlap.
const SPREAD = 1.01;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const spread = (length: number) => Math.round(length * SPREAD * 1000) / 1000 + 0;
const toPublicPoint = ({ x, y }: Point): Point => ({ x: spread(x), y: spread(y) });

function toPublicConnector(line: Connector | null): Connector | null {
  return line && { from: toPublicPoint(line.from), to: toPublicPoint(line.to) };
}

function boundsOf(tiles: readonly LayoutTile[], ends: readonly LayoutEnd[]): Bounds {
  let extent = ORIGIN_ONLY;
  for (const { x, y, angle } of tiles) extent = withTile(extent, { x, y, heading: angle / 45 });
  for (const end of ends) extent = withPoint(extent, end, TARGET_RADIUS);
  const [left, top] = [Math.floor(extent.left * 100), Math.floor(extent.top * 100)];
  const [right, bottom] = [Math.ceil(extent.right * 100), Math.ceil(extent.bottom * 100)];
  return { x: left / 100, y: top / 100, width: (right - left) / 100, height: (bottom - top) / 100 };
}

/**
 * Places every tile, and a drop target for every open end. Nothing overlaps, and for one `shape` a
 * tile never moves once it is down; a drop target steps aside if a tile takes its place. The result
 * depends only on the public board, so every client that runs one release draws the same table.
 *
 * @example
 * ```ts
 * import { createGame } from 'chickenfoot-dominoes';
 * import { layout } from 'chickenfoot-dominoes/ui';
 *
 * const { tiles, ends, bounds } = layout(createGame({ players: 4 }), { shape: 'portrait' });
 * const pixels = Math.min(360 / bounds.width, 520 / bounds.height);
 * for (const { tile, x, y, angle } of tiles) console.log(tile, x * pixels, y * pixels, angle);
 * for (const { id, x, y } of ends) console.log(id, x * pixels, y * pixels);
 * ```
 */
export function layout(stateOrView: PublicState, options: LayoutOptions = {}): Layout {
  const table = readPublicState(stateOrView);
  const { shape = 'square' } = readRecord(options, 'options', ['shape']);
  return layoutBy(WEIGHTS, table, readChoice(shape, 'shape', SHAPES));
}

/** The search that tunes the weights calls this with others. */
export function layoutBy(
  weights: Weights,
  table: PublicState,
  shape: keyof typeof ASPECTS,
): Layout {
  const arrangement = arrange(table, ASPECTS[shape], weights);
  const tiles = arrangement.laid.map(({ placed, pose, connector }) => ({
    ...placed,
    ...toPublicPoint(pose),
    angle: pose.heading * 45,
    connector: toPublicConnector(connector),
  }));
  const targets = placeTargets(arrangement);
  const ends = openEnds(table).map((end, index) => {
    const side = arrangement.sides.get(end.id);
    if (side?.value !== end.value) {
      throw invalid('invalid-state', `state.round.board.ends[${index}]`, end.id, 'an open end');
    }
    const target = targets.get(end.id)!;
    return {
      ...end,
      ...toPublicPoint(target.point),
      onDouble: end.id.startsWith(`${table.round.board.foot}:`),
      connector: toPublicConnector(target.connector),
    };
  });
  return { tiles, ends, bounds: boundsOf(tiles, ends) };
}
