// How good a place is for a piece. A tile never moves once it is down, so its place has to leave
// room for the tiles that may come after it, and yet keep the table small. `cost-weights.ts` has
// the weight of each concern.

import { setSize } from '../../core/tiles/tile.js';
import {
  aheadOf,
  distance,
  type Extent,
  moved,
  ORIGIN,
  type Point,
  type Pose,
  squaredDistance,
  TARGET_RADIUS,
  withPoint,
  withTile,
} from './geometry.js';
import type { Piece } from './pieces.js';
import {
  crampedFeetOf,
  fits,
  footChance,
  obstaclesAt,
  type Opening,
  openingsOf,
  type Surface,
} from './surface.js';

/** Past this, more room for each tile would only make the tiles smaller. */
const LARGEST_TUNED_SET = 12;

/** The size that the table tries to stay within. It grows as tiles go down. */
interface Box {
  readonly width: number;
  readonly height: number;
}

function boxOf({ rules, aspect, taken, weights }: Surface): Box {
  // A larger set has more ends that wait for their tiles, so each of its tiles needs more room.
  const perSetTile = weights.areaPerNumber * (Math.min(rules.set, LARGEST_TUNED_SET) + 1);
  const area = perSetTile * setSize(rules.set) + weights.areaPerTileDown * taken.length;
  return { width: Math.sqrt(area * aspect), height: Math.sqrt(area / aspect) };
}

/** How likely an end is to be played on: 0 when every tile with its number is down. */
function demand({ tilesToCome, weights }: Surface, value: number | null): number {
  const tiles =
    value === null
      ? tilesToCome.reduce((sum, count) => sum + count) / tilesToCome.length
      : tilesToCome[value]!;
  return tiles / (tiles + weights.halfDemand);
}

/** How much free space an end wants in front of it. */
function need(surface: Surface, value: number | null): number {
  return demand(surface, value) * (1 + surface.weights.footRoom * footChance(surface, value));
}

/** 1 when there is no way left to do something, and soon little when there are a few. */
const scarcity = (ways: number) => 1 / ((ways + 1) * (ways + 1));

/** The risk that an end's next tile will not fit well, once the `added` obstacles are down too. */
function risk(surface: Surface, end: Opening, added: readonly Pose[]): number {
  const { weights } = surface;
  const free = (pieces: readonly Piece[]) => pieces.filter((piece) => fits(piece, added)).length;
  const forLines = weights.noLine * demand(surface, end.value) * scarcity(free(end.lines));
  const chance = footChance(surface, end.value);
  if (chance === 0) return forLines;
  const feet = free(end.feet);
  if (feet > 0) return forLines + (chance * weights.oneFoot) / feet;
  const cramped = weights.noCrampedFoot * scarcity(free(crampedFeetOf(surface, end)));
  return forLines + chance * (weights.oneFoot + weights.noFoot + cramped);
}

/** From 1, for points that meet, smoothly down to 0 at `range`. */
function closeness(a: Point, b: Point, range: number): number {
  const left = 1 - squaredDistance(a, b) / (range * range);
  return left > 0 ? left * left : 0;
}

/** How hemmed in a new end would be, by tiles and by the room that other ends want. */
function crowding(surface: Surface, tip: Pose): number {
  const { weights } = surface;
  const [room, exit] = [moved(tip, weights.roomAhead), moved(tip, weights.exitAhead)];
  // The cosine of the angle between the way that the end points and the way to the center.
  const inwardness = aheadOf(tip, ORIGIN) / distance(tip, ORIGIN);
  let cost = weights.inward * (1 + inwardness);
  for (const tile of surface.taken) {
    cost += weights.nearTile * closeness(room, tile, weights.nearTileRange);
    cost += weights.exitTile * closeness(exit, tile, weights.exitTileRange);
  }
  for (const other of surface.openings) {
    const near = closeness(room, other.room, weights.nearEndRange);
    if (near > 0) cost += weights.nearEnd * need(surface, other.value) * near;
  }
  return cost;
}

/** The box is not fixed in place: only the size of the table counts. */
function overflow({ left, top, right, bottom }: Extent, { width, height }: Box): number {
  return Math.max(0, (right - left) / width - 1) + Math.max(0, (bottom - top) / height - 1);
}

/** The part of a piece's cost that is quick to work out: its looks, crowding and the table's size. */
function roughCost(surface: Surface, box: Box, piece: Piece, value: number | null): number {
  const { weights } = surface;
  const wanted = need(surface, value);
  let cost = piece.bend;
  let extent = piece.tiles.reduce(withTile, surface.extent);
  for (const tip of piece.tips) {
    const room = moved(tip, weights.roomAhead);
    const [x, y] = [(2 * room.x) / box.width, (2 * room.y) / box.height];
    cost += wanted * crowding(surface, tip) + weights.nearEdge * Math.max(x * x, y * y);
    extent = withPoint(extent, moved(tip, weights.boxAhead * wanted), TARGET_RADIUS);
  }
  return cost + weights.overflow * overflow(extent, box);
}

/** The rest, which is never negative: the risk to the piece's own ends, and what it adds to others'. */
function riskCost(surface: Surface, piece: Piece, value: number | null): number {
  let cost = 0;
  for (const end of openingsOf(surface, piece, value)) {
    cost += risk(surface, end, obstaclesAt(end.tip, piece.tiles));
  }
  for (const end of surface.openings) {
    const near = obstaclesAt(end.tip, piece.tiles);
    if (near.length > 0) cost += risk(surface, end, near) - risk(surface, end, []);
  }
  return cost;
}

/** A piece, with its cost and the part of that which is risk. */
export interface CostedPiece {
  readonly piece: Piece;
  readonly cost: number;
  readonly risk: number;
}

/**
 * The cheapest of some pieces, or `null` if none costs less than `limit`. `value` is the number that
 * they would leave open, or `null` if they are feet.
 */
export function cheapest(
  surface: Surface,
  pieces: readonly Piece[],
  value: number | null,
  limit = Infinity,
): CostedPiece | null {
  const box = boxOf(surface);
  const ranked = pieces
    .map((piece) => ({ piece, rough: roughCost(surface, box, piece, value) }))
    .sort((a, b) => a.rough - b.rough);
  let best: CostedPiece | null = null;
  for (const { piece, rough } of ranked) {
    const least: number = best?.cost ?? limit;
    // No later piece can win, so the slow part is spared.
    if (rough >= least) break;
    const risk = riskCost(surface, piece, value);
    if (rough + risk < least) best = { piece, cost: rough + risk, risk };
  }
  return best;
}
