// Lays the board's tiles one by one, in the order that they were played. Each place depends only on
// the tiles before it, which is why a tile never moves once it is down.

import { invalid } from '../../core/base/input.js';
import type { EndId, PlacedTile } from '../../core/game/board.js';
import type { PublicState } from '../../core/game/state.js';
import { type Tile, tileOf } from '../../core/tiles/tile.js';
import type { Weights } from './cost-weights.js';
import { cheapest, type CostedPiece } from './cost.js';
import {
  aheadOf,
  between,
  distance,
  distanceToTile,
  moved,
  type Point,
  type Pose,
  ringAround,
} from './geometry.js';
import { centerPiece, footAt, joinedTo, lineAt, type Piece } from './pieces.js';
import {
  countTile,
  crampedFeetOf,
  emptySurface,
  fits,
  type Opening,
  put,
  RANGE,
  type Surface,
  within,
} from './surface.js';

/** A straight line from an open end to the tile or the drop target that had no room beside it. */
export interface Connector {
  /** The middle of the end's edge. */
  readonly from: Point;
  /** The nearest edge of the tile or the target. */
  readonly to: Point;
}

export interface Laid {
  readonly placed: PlacedTile;
  readonly pose: Pose;
  readonly connector: Connector | null;
}

/** An unfilled side. A double's has room `kept` for its toe, and then the opening is that toe's. */
export interface Side {
  readonly value: number;
  readonly opening: Opening;
  readonly kept: Pose | null;
}

export interface Arrangement {
  readonly laid: readonly Laid[];
  /** Oldest first. */
  readonly sides: ReadonlyMap<EndId, Side>;
  /** The tiles, and the room kept for toes and spokes. */
  readonly taken: readonly Pose[];
}

/** Headings. The center's long side faces the way in which the table has most room. */
const RIGHT = 0;
const UP = 6;

function misplaced(index: number, { tile }: PlacedTile) {
  const wanted =
    'a board as the library made it, with each tile once and on an end that it matches';
  return invalid('invalid-state', `state.round.board.tiles[${index}]`, tile, wanted);
}

function sidesFrom(surface: Surface, piece: Piece, placed: PlacedTile): [EndId, Side][] {
  const { tile, inner, outer: value } = placed;
  return put(surface, piece, inner === value ? null : value).map((opening, side) => [
    `${tile}:${side}`,
    { value, opening, kept: piece.tiles[side + 1] ?? null },
  ]);
}

/** `aspect` is the width over the height of the box that the lines try to stay in. */
export function arrange(
  { rules, round }: PublicState,
  aspect: number,
  weights: Weights,
): Arrangement {
  const surface = emptySurface(rules, aspect, weights);
  const sides = new Map<EndId, Side>();
  const down = new Set<Tile>();

  const lay = (placed: PlacedTile, piece: Piece, connector: Connector | null = null): Laid => {
    for (const [id, side] of sidesFrom(surface, piece, placed)) sides.set(id, side);
    return { placed, pose: piece.tiles[0]!, connector };
  };

  const laid = round.board.tiles.map((placed, index): Laid => {
    const { tile, on, inner, outer } = placed;
    const isDouble = inner === outer;
    if (tileOf(inner, outer) !== tile || down.has(tile)) throw misplaced(index, placed);
    down.add(tile);
    countTile(surface, inner, outer);
    if (isDouble && index === 0 && on === null) {
      return lay(placed, centerPiece(rules.spokes, aspect > 1 ? RIGHT : UP));
    }
    const side = sides.get(on!);
    if (side?.value !== inner) throw misplaced(index, placed);
    sides.delete(on!);
    const { opening, kept } = side;
    if (kept) {
      opening.value = outer;
      sides.set(`${tile}:0`, { value: outer, opening, kept: null });
      return { placed, pose: kept, connector: null };
    }
    surface.openings.delete(opening);
    const { piece, isDetached } = placeTile(surface, opening, isDouble ? null : outer);
    return lay(placed, piece, isDetached ? { from: opening.tip, to: piece.back } : null);
  });
  return { laid, sides, taken: surface.taken };
}

/** The middle of the edge at which a side's next tile would join, facing out. */
export function edgeOf({ opening, kept }: Side): Pose {
  return kept ? moved(kept, -1) : opening.tip;
}

// ---- One tile ----
// Picks a tile's place: touching its end if there is any way to, and otherwise apart from it,
// with a connector.

// These are chosen by eye, and not tuned: they decide only how a tile looks that cannot touch its end.

/** How many free places to compare. */
const ENOUGH = 8;
/** The spacing of the places tried, in tile widths. */
const SEARCH_STEP = 0.75;
/** The gap behind the tile, so that it cannot be taken to be joined to a neighbour. */
const GAP = 0.4;
/** The cost of a tile's width of connector, in slight bends. */
const PER_LENGTH = 50;
/** And of each tile that a connector passes over. */
const PER_CROSSING = 100;
/** The connector has to come from behind a tile: this is the cosine of the widest angle. */
const FROM_BEHIND = 0.6;

function crossings(tiles: readonly Pose[], from: Point, to: Point): number {
  const samples = [0.2, 0.4, 0.6, 0.8].map((share) => between(from, to, share));
  return tiles.filter((tile) => samples.some((point) => distanceToTile(tile, point) === 0)).length;
}

/** The nearest free places. The table has no edge, so a wide enough ring always has some. */
function detachedPlaces({ taken, rules }: Surface, tip: Pose, isDouble: boolean): Piece[] {
  const found: Piece[] = [];
  for (let ring = 1; found.length < ENOUGH; ring++) {
    for (const point of ringAround(tip, ring, SEARCH_STEP)) {
      const near = within(taken, point, RANGE);
      if (near.some((tile) => distanceToTile(tile, point) < GAP)) continue;
      const length = distance(point, tip);
      for (let turn = 0; turn < 8; turn++) {
        const back = moved(point, 0, 0, turn);
        if (-aheadOf(back, tip) < FROM_BEHIND * length) continue;
        const piece = isDouble ? footAt(back, rules.toes) : lineAt(back);
        if (!fits(piece, near)) continue;
        const bend = PER_LENGTH * length + PER_CROSSING * crossings(taken, tip, point);
        found.push({ ...piece, bend });
      }
    }
  }
  return found;
}

/** The best place that touches the end, if there is any. */
function touching(surface: Surface, opening: Opening, value: number | null): CostedPiece | null {
  const bestOf = (joins: readonly Piece[], limit?: number) => {
    const pieces = joins.map((join) => joinedTo(opening.tip, join));
    return cheapest(surface, pieces, value, limit);
  };
  if (value !== null) return bestOf(opening.lines);
  const wellMade = bestOf(opening.feet);
  // A cramped foot is worth its looks only where a well-made one would shut ends in.
  const worthTrying = crampedFeetOf(surface, opening).filter(
    ({ bend }) => !wellMade || bend < wellMade.risk,
  );
  return bestOf(worthTrying, wellMade?.cost) ?? wellMade;
}

/** `value` is the number that the tile leaves open, or `null` for a double. */
export function placeTile(
  surface: Surface,
  opening: Opening,
  value: number | null,
): { piece: Piece; isDetached: boolean } {
  const joined = touching(surface, opening, value);
  const best =
    joined ?? cheapest(surface, detachedPlaces(surface, opening.tip, value === null), value)!;
  return { piece: best.piece, isDetached: !joined };
}
