// The table as it fills up: what is taken, and what each open end could still take.

import type { Rules } from '../../core/rules/rules.js';
import type { Weights } from './cost-weights.js';
import {
  type Extent,
  moved,
  ORIGIN_ONLY,
  overlap,
  type Point,
  type Pose,
  seenFrom,
  squaredDistance,
  withTile,
} from './geometry.js';
import { allJoins, type Joins, type Piece } from './pieces.js';

/** A far edge that a later tile may join. */
export interface Opening {
  readonly tip: Pose;
  /** The middle of the space in front of it. */
  readonly room: Point;
  /** Its number, or `null` for the tip of a toe that is not down yet. */
  value: number | null;
  /** The ways to join it that are still free, as seen from its tip. */
  lines: readonly Piece[];
  feet: readonly Piece[];
  /** There are many of these and they seldom matter, so `crampedFeetOf` lists them on demand. */
  crampedFeet: readonly Piece[] | null;
}

export interface Surface {
  readonly rules: Rules;
  /** The width over the height of the box that the table tries to stay in. */
  readonly aspect: number;
  readonly weights: Weights;
  readonly joins: Joins;
  /** The tiles that are down, and the room kept for toes and spokes. */
  readonly taken: Pose[];
  readonly openings: Set<Opening>;
  /** For each number, how many tiles with it are not down. */
  readonly tilesToCome: number[];
  /** The numbers whose doubles are down, and whose ends so need no room for a foot. */
  readonly doublesDown: Set<number>;
  extent: Extent;
}

/**
 * No tile whose middle is further than this from a tip can touch a piece that joins it. The far
 * corner of a foot's toe is at most 4.3 from the tip, and a tile reaches 1.12 from its middle.
 */
export const RANGE = 5.45;

export function emptySurface(rules: Rules, aspect: number, weights: Weights): Surface {
  const numbers = rules.set + 1;
  return {
    rules,
    aspect,
    weights,
    joins: allJoins(rules.toes, weights),
    taken: [],
    openings: new Set(),
    tilesToCome: Array<number>(numbers).fill(numbers),
    doublesDown: new Set(),
    extent: ORIGIN_ONLY,
  };
}

/** Notes that the tile with these halves is down. */
export function countTile(surface: Surface, inner: number, outer: number): void {
  surface.tilesToCome[inner]!--;
  if (inner === outer) surface.doublesDown.add(inner);
  else surface.tilesToCome[outer]!--;
}

export function within(tiles: readonly Pose[], point: Point, range: number): Pose[] {
  return tiles.filter((tile) => squaredDistance(tile, point) < range * range);
}

/** The tiles that could be in the way of a join, as seen from its tip. */
export function obstaclesAt(tip: Pose, tiles: readonly Pose[]): Pose[] {
  return within(tiles, tip, RANGE).map((tile) => seenFrom(tip, tile));
}

export function fits(piece: Piece, obstacles: readonly Pose[]): boolean {
  for (const tile of piece.tiles) {
    for (const obstacle of obstacles) if (overlap(tile, obstacle)) return false;
  }
  return true;
}

function thoseThatFit(pieces: readonly Piece[], obstacles: readonly Pose[]): Piece[] {
  return pieces.filter((piece) => fits(piece, obstacles));
}

/** The chance that an end's double is still to come. A toe that is not down may have any number. */
export function footChance({ doublesDown, rules }: Surface, value: number | null): number {
  if (value === null) return 1 - doublesDown.size / (rules.set + 1);
  return doublesDown.has(value) ? 0 : 1;
}

/** The cramped feet that an opening has room for, among the tiles that are down. */
export function crampedFeetOf({ joins, taken }: Surface, opening: Opening): readonly Piece[] {
  opening.crampedFeet ??= thoseThatFit(joins.crampedFeet, obstaclesAt(opening.tip, taken));
  return opening.crampedFeet;
}

/** The openings that a piece would bring. */
export function openingsOf(surface: Surface, piece: Piece, value: number | null): Opening[] {
  return piece.tips.map((tip) => {
    const near = obstaclesAt(tip, surface.taken).concat(obstaclesAt(tip, piece.tiles));
    const feet = footChance(surface, value) > 0 ? surface.joins.feet : [];
    return {
      tip,
      room: moved(tip, surface.weights.roomAhead),
      value,
      lines: thoseThatFit(surface.joins.lines, near),
      feet: thoseThatFit(feet, near),
      crampedFeet: null,
    };
  });
}

/** Puts a piece down for good, and returns its openings. */
export function put(surface: Surface, piece: Piece, value: number | null): Opening[] {
  for (const opening of surface.openings) {
    const near = obstaclesAt(opening.tip, piece.tiles);
    if (near.length === 0) continue;
    opening.lines = thoseThatFit(opening.lines, near);
    opening.feet = thoseThatFit(opening.feet, near);
    opening.crampedFeet &&= thoseThatFit(opening.crampedFeet, near);
  }
  const openings = openingsOf(surface, piece, value);
  for (const opening of openings) surface.openings.add(opening);
  surface.taken.push(...piece.tiles);
  surface.extent = piece.tiles.reduce(withTile, surface.extent);
  return openings;
}
