import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import type { EndId, PlacedTile } from '../../core/game/board.js';
import { type OpenEnd, openEnds } from '../../core/game/queries.js';
import type { PublicState } from '../../core/game/state.js';
import { readPublicState } from '../../core/game/validate/read-state.js';
import { arrange, type Arrangement, type Connector, edgeOf } from './arrange.js';
import { type Weights, WEIGHTS } from './cost-weights.js';
import {
  between,
  distance,
  distanceToTile,
  moved,
  ORIGIN_ONLY,
  type Point,
  type Pose,
  ringAround,
  squaredDistance,
  TARGET_RADIUS,
  withPoint,
  withTile,
} from './geometry.js';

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

// ---- Drop targets ----
// Finds a clear circle for each open end, once all the tiles are down.

export interface Target {
  readonly point: Point;
  readonly connector: Connector | null;
}

/** From an end's edge: round either corner, and then beside the far half. */
const NEARBY = [
  { ahead: 0.45, right: 0.45 },
  { ahead: 0.45, right: -0.45 },
  { ahead: 0.2, right: 0.9 },
  { ahead: 0.2, right: -0.9 },
  { ahead: -0.5, right: 1 },
  { ahead: -0.5, right: -1 },
];

/** The spacing of the places tried for a target that is shut in. Under its radius, so no gap is missed by much. */
const SEARCH_STEP = 0.3;

function detachedTarget(edge: Pose, isClear: (point: Point) => boolean): Target {
  for (let ring = 1; ; ring++) {
    const [point] = ringAround(edge, ring, SEARCH_STEP)
      .filter(isClear)
      .sort((a, b) => squaredDistance(a, edge) - squaredDistance(b, edge));
    if (!point) continue;
    const to = between(point, edge, TARGET_RADIUS / distance(edge, point));
    return { point, connector: { from: edge, to } };
  }
}

export function placeTargets({ sides, taken }: Arrangement): Map<EndId, Target> {
  const targets = new Map<EndId, Target>();
  const points: Point[] = [];
  const isClear = (point: Point) =>
    taken.every((tile) => distanceToTile(tile, point) >= TARGET_RADIUS) &&
    points.every((other) => distance(other, point) >= 2 * TARGET_RADIUS);
  const add = (id: EndId, target: Target) => {
    targets.set(id, target);
    points.push(target.point);
  };
  // Every end gets the place straight ahead if it can, before any is moved aside.
  for (const [id, side] of sides) {
    const point = moved(edgeOf(side), 0.5);
    if (side.kept || isClear(point)) add(id, { point, connector: null });
  }
  for (const [id, side] of sides) {
    if (targets.has(id)) continue;
    const edge = edgeOf(side);
    const point = NEARBY.map(({ ahead, right }) => moved(edge, ahead, right)).find(isClear);
    add(id, point ? { point, connector: null } : detachedTarget(edge, isClear));
  }
  return targets;
}
