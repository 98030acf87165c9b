// The table as it fills up: what is taken, and what each open end could still take.

import {
  type Extent,
  moved,
  ORIGIN_ONLY,
  overlap,
  type Point,
  type Pose,
  squaredDistance,
  withTile,
} from './geometry.js';
import { feetFrom, linesFrom, type Piece } from './pieces.js';

/** A far edge that a later tile may join. */
export interface Opening {
  readonly tip: Pose;
  /** The middle of the space in front of it. */
  readonly room: Point;
  /** Its number, or `null` for the tip of a toe that is not down yet. */
  value: number | null;
  /** The ways to join it that are still free. */
  lines: readonly Piece[];
  feet: readonly Piece[];
}

export interface Surface {
  readonly toes: number;
  /** The tiles that are down, and the room kept for toes and spokes. */
  readonly taken: Pose[];
  readonly openings: Set<Opening>;
  /** The numbers whose doubles are down, and whose ends so need no room for a foot. */
  readonly doublesDown: Set<number>;
  extent: Extent;
}

/** No tile whose middle is further than this from a tip can touch a piece that joins it. */
export const RANGE = 5.4;

export function emptySurface(toes: number): Surface {
  return { toes, taken: [], openings: new Set(), doublesDown: new Set(), extent: ORIGIN_ONLY };
}

/** The middle of the space in front of a tip. */
export function roomAt(tip: Pose): Point {
  return moved(tip, 2.5);
}

export function within(tiles: readonly Pose[], point: Point, range: number): Pose[] {
  return tiles.filter((tile) => squaredDistance(tile, point) < range * range);
}

export function fits(piece: Piece, obstacles: readonly Pose[]): boolean {
  for (const tile of piece.tiles) {
    for (const obstacle of obstacles) if (overlap(tile, obstacle)) return false;
  }
  return true;
}

export function mayGetFoot({ doublesDown }: Surface, value: number | null): boolean {
  return value === null || !doublesDown.has(value);
}

/** The openings that a piece would bring, among these other tiles. */
export function openingsOf(
  surface: Surface,
  piece: Piece,
  value: number | null,
  others: readonly Pose[],
): Opening[] {
  return piece.tips.map((tip) => {
    const near = within(others, tip, RANGE).concat(piece.tiles);
    const feet = mayGetFoot(surface, value) ? feetFrom(tip, surface.toes) : [];
    return {
      tip,
      room: roomAt(tip),
      value,
      lines: linesFrom(tip).filter((line) => fits(line, near)),
      feet: feet.filter((foot) => fits(foot, near)),
    };
  });
}

/** Puts a piece down for good, and returns its openings. */
export function put(surface: Surface, piece: Piece, value: number | null): Opening[] {
  for (const opening of surface.openings) {
    const near = within(piece.tiles, opening.tip, RANGE);
    if (near.length === 0) continue;
    opening.lines = opening.lines.filter((line) => fits(line, near));
    opening.feet = opening.feet.filter((foot) => fits(foot, near));
  }
  const openings = openingsOf(surface, piece, value, surface.taken);
  for (const opening of openings) surface.openings.add(opening);
  surface.taken.push(...piece.tiles);
  surface.extent = piece.tiles.reduce(withTile, surface.extent);
  return openings;
}
