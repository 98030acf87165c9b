// How good a place is for a piece. The weights were found by a search over random rounds, trading
// tiles that stand off against the size of the table; `npm run bench -- layout` measures both.

import {
  type Extent,
  moved,
  type Point,
  squaredDistance,
  withPoint,
  withTile,
} from './geometry.js';
import type { Piece } from './pieces.js';
import {
  fits,
  mayGetFoot,
  type Opening,
  openingsOf,
  RANGE,
  type Surface,
  within,
} from './surface.js';

/** The soft box that the table tries to stay in. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In units of one slight bend. */
const COST = {
  /** An end that no tile could touch. */
  noLine: 120,
  /** An end whose double is still to come, with no room for its foot. */
  noFoot: 60,
  /** The same end, with just one way to lay that foot. */
  oneFoot: 1,
  /** An end that points at a tile. */
  nearTile: 10,
  /** Two ends that point at the same space. */
  nearEnd: 8,
  /** An end that points at the edge of the box. */
  nearEdge: 3,
  /** The table outgrowing the box, by as much again. */
  overflow: 520,
};

/** How near a tile or another end has to be to crowd an end. */
const [TILE_RANGE, END_RANGE] = [3.6, 4.7];

/** What an end stands to lose, with so few ways left to join it. */
function risk(surface: Surface, { value }: Opening, lines: number, feet: number): number {
  const forLines = COST.noLine / ((lines + 1) * (lines + 1));
  if (!mayGetFoot(surface, value)) return forLines;
  return forLines + (feet === 0 ? COST.noFoot : COST.oneFoot / feet);
}

/** From 1, for points that meet, down to 0 at `range`. */
function closeness(a: Point, b: Point, range: number): number {
  const left = 1 - squaredDistance(a, b) / (range * range);
  return left > 0 ? left * left : 0;
}

/** An end that can never get a foot needs less elbow room. */
function need(surface: Surface, { value }: Opening): number {
  return mayGetFoot(surface, value) ? 1 : 0.6;
}

/** How hemmed in a new end would be. */
function costOfEnd(surface: Surface, box: Size, end: Opening): number {
  let crowding = 0;
  for (const tile of surface.taken) {
    crowding += COST.nearTile * closeness(end.room, tile, TILE_RANGE);
  }
  for (const other of surface.openings) {
    crowding += COST.nearEnd * need(surface, other) * closeness(end.room, other.room, END_RANGE);
  }
  const [x, y] = [(2 * end.room.x) / box.width, (2 * end.room.y) / box.height];
  return (
    risk(surface, end, end.lines.length, end.feet.length) +
    need(surface, end) * crowding +
    COST.nearEdge * Math.max(x * x, y * y)
  );
}

/** The room that a piece would take from the ends that are already open. */
function harmToOthers(surface: Surface, piece: Piece): number {
  let harm = 0;
  for (const end of surface.openings) {
    const near = within(piece.tiles, end.tip, RANGE);
    if (near.length === 0) continue;
    const left = (pieces: readonly Piece[]) => pieces.filter((one) => fits(one, near)).length;
    harm += risk(surface, end, left(end.lines), left(end.feet));
    harm -= risk(surface, end, end.lines.length, end.feet.length);
  }
  return harm;
}

/** The box is not fixed in place: only the size of the table counts. */
function overflow({ left, top, right, bottom }: Extent, { width, height }: Size): number {
  return Math.max(0, (right - left) / width - 1) + Math.max(0, (bottom - top) / height - 1);
}

/** `value` is the number that the piece would leave open, or `null` for a foot. */
export function costOf(surface: Surface, box: Size, piece: Piece, value: number | null): number {
  let cost = piece.bend + harmToOthers(surface, piece);
  let extent = piece.tiles.reduce(withTile, surface.extent);
  for (const end of openingsOf(surface, piece, value, surface.taken)) {
    cost += costOfEnd(surface, box, end);
    // The box has to hold the end's drop target, and a start on whatever comes next.
    extent = withPoint(extent, moved(end.tip, 1.3 * need(surface, end)), 0.4);
  }
  return cost + COST.overflow * overflow(extent, box);
}
