// Picks a tile's place: touching its end if there is any way to, and otherwise standing off.

import { cheapest, type Size } from './cost.js';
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
import { footAt, lineAt, type Piece, turnedFeetFrom } from './pieces.js';
import { fits, type Opening, RANGE, type Surface, within } from './surface.js';

/** How many free places to compare, for a tile that stands off. */
const ENOUGH = 8;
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
function standOffs({ taken, toes }: Surface, tip: Pose, isDouble: boolean): Piece[] {
  const found: Piece[] = [];
  for (let ring = 1; found.length < ENOUGH; ring++) {
    for (const point of ringAround(tip, ring, 0.75)) {
      const near = within(taken, point, RANGE);
      // With a gap behind it, a tile cannot be taken to be joined to a neighbour.
      if (near.some((tile) => distanceToTile(tile, point) < 0.4)) continue;
      const length = distance(point, tip);
      for (let turn = 0; turn < 8; turn++) {
        const back = moved(point, 0, 0, turn);
        if (-aheadOf(back, tip) < FROM_BEHIND * length) continue;
        const piece = isDouble ? footAt(back, toes) : lineAt(back);
        if (!fits(piece, near)) continue;
        const bend = PER_LENGTH * length + PER_CROSSING * crossings(taken, tip, point);
        found.push({ ...piece, bend });
      }
    }
  }
  return found;
}

/** A line turns at a double only if there is no room for the foot square across it. */
function touchingFeet({ taken, toes }: Surface, { tip, feet }: Opening): readonly Piece[] {
  return feet.length > 0 ? feet : turnedFeetFrom(tip, toes).filter((foot) => fits(foot, taken));
}

/** `value` is the number that the tile leaves open, or `null` for a double. */
export function placeTile(
  surface: Surface,
  box: Size,
  opening: Opening,
  value: number | null,
): { piece: Piece; standsOff: boolean } {
  const touching = value === null ? touchingFeet(surface, opening) : opening.lines;
  const standsOff = touching.length === 0;
  const pieces = standsOff ? standOffs(surface, opening.tip, value === null) : touching;
  return { piece: cheapest(surface, box, pieces, value), standsOff };
}
