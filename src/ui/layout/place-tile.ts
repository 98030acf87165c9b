// Picks a tile's place: touching its end if there is any way to, and otherwise apart from it,
// with a connector.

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
import { footAt, joinedTo, lineAt, type Piece } from './pieces.js';
import { crampedFeetOf, fits, type Opening, RANGE, type Surface, within } from './surface.js';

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
