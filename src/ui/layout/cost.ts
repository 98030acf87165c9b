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
  roomAt,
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
function need(surface: Surface, value: number | null): number {
  return mayGetFoot(surface, value) ? 1 : 0.6;
}

/** How crowded the room in front of a new end would be. */
function crowding(surface: Surface, room: Point): number {
  let cost = 0;
  for (const tile of surface.taken) cost += COST.nearTile * closeness(room, tile, TILE_RANGE);
  for (const other of surface.openings) {
    const near = closeness(room, other.room, END_RANGE);
    if (near > 0) cost += COST.nearEnd * need(surface, other.value) * near;
  }
  return cost;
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

/** The part of a piece's cost that is quick to work out. */
function roughCost(surface: Surface, box: Size, piece: Piece, value: number | null): number {
  const own = need(surface, value);
  let cost = piece.bend;
  let extent = piece.tiles.reduce(withTile, surface.extent);
  for (const tip of piece.tips) {
    const room = roomAt(tip);
    const [x, y] = [(2 * room.x) / box.width, (2 * room.y) / box.height];
    cost += own * crowding(surface, room) + COST.nearEdge * Math.max(x * x, y * y);
    // The box has to hold the end's drop target, and a start on whatever comes next.
    extent = withPoint(extent, moved(tip, 1.3 * own), 0.4);
  }
  return cost + COST.overflow * overflow(extent, box);
}

/** The rest, which tries every way to join each end nearby. It is never negative. */
function riskCost(surface: Surface, piece: Piece, value: number | null): number {
  return openingsOf(surface, piece, value, surface.taken).reduce(
    (cost, end) => cost + risk(surface, end, end.lines.length, end.feet.length),
    harmToOthers(surface, piece),
  );
}

/** `value` is the number that the pieces would leave open, or `null` if they are feet. */
export function cheapest(
  surface: Surface,
  box: Size,
  pieces: readonly Piece[],
  value: number | null,
): Piece {
  const ranked = pieces
    .map((piece) => ({ piece, rough: roughCost(surface, box, piece, value) }))
    .sort((a, b) => a.rough - b.rough);
  let [best, least] = [pieces[0]!, Infinity];
  for (const { piece, rough } of ranked) {
    if (rough >= least) break;
    const cost = rough + riskCost(surface, piece, value);
    if (cost < least) [best, least] = [piece, cost];
  }
  return best;
}
