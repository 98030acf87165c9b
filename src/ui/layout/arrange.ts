// Lays the board's tiles one by one, in the order that they were played. Each place depends only on
// the tiles before it, which is why a tile never moves once it is down.

import type { EndId, PlacedTile } from '../../core/game/board.js';
import type { PublicState } from '../../core/game/state.js';
import { invalid } from '../../core/base/input.js';
import { type Tile, tileOf } from '../../core/tiles/tile.js';
import { placeTile } from './place-tile.js';
import { moved, type Point, type Pose } from './geometry.js';
import { centerPiece, type Piece } from './pieces.js';
import { countTile, emptySurface, type Opening, put, type Surface } from './surface.js';
import type { Weights } from './cost-weights.js';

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
