// The ways in which one tile can meet another. A double and its toes are one piece: the board is
// frozen until the toes are down, so their room is taken when the double is laid.

import type { Weights } from './cost-weights.js';
import { DIAGONAL, headingOf, moved, ORIGIN, type Pose } from './geometry.js';

/** A tile, or a double with the room for its toes or spokes. */
export interface Piece {
  /** The tile, and then its toes or spokes, clockwise. */
  readonly tiles: readonly Pose[];
  /** The middle of each far edge that later tiles can join, facing out. */
  readonly tips: readonly Pose[];
  /** The middle of the edge that faces the tile before it. */
  readonly back: Pose;
  /** What it costs in looks: 0 for a straight line, and 1 for a slight bend. */
  readonly bend: number;
}

/**
 * Where a piece's back lies from a tip, how far it turns, and what that costs in looks. The places
 * follow from the tiles' shapes. The costs are a matter of taste, and only rank the joints.
 */
interface Joint {
  readonly ahead: number;
  readonly right: number;
  /** In eighths of a turn, clockwise. */
  readonly turn: number;
  readonly bend: number;
}

/** Each joint, and its mirror image. */
function bothWays(...joints: Joint[]): Joint[] {
  return joints.flatMap((joint) => [joint, { ...joint, right: -joint.right, turn: -joint.turn }]);
}

// A slanted toe rests on the double's corner, and on the side of the middle toe.
const SLANT = { ahead: (1 - DIAGONAL) / 2, right: (1 + DIAGONAL) / 2 };

const STRAIGHT: Joint = { ahead: 0, right: 0, turn: 0, bend: 0 };

const LINE_JOINTS = [
  STRAIGHT,
  ...bothWays(
    { ahead: 0.1, right: 0.4, turn: 1, bend: 1 }, // slanted, resting on a corner
    { ahead: -0.5, right: 0.5, turn: 2, bend: 1.2 }, // against the side of the far half
    { ahead: 0.5, right: -0.5, turn: 2, bend: 1.3 }, // across the end
    { ahead: 0, right: 0.5, turn: 2, bend: 3 }, // against the side, and jutting past the end
    { ahead: -1, right: 1, turn: 0, bend: 5 }, // alongside the far half
    { ahead: 0, right: 0.5, turn: 0, bend: 6 }, // straight on, but slid to one side
    { ahead: 0.5, right: 0.1, turn: 2, bend: 7 }, // across the end, and slid to one side
    { ahead: -0.6, right: SLANT.right, turn: 1, bend: 8 }, // slanted, with a corner against the side
  ),
];

/** The double lies square across the end: in the middle, or slid to one side. */
const FOOT_JOINTS = [
  STRAIGHT,
  ...bothWays(
    { ahead: 0, right: 0.5, turn: 0, bend: 3 },
    { ahead: 0, right: 0.9, turn: 0, bend: 10 },
  ),
];

/** The line turns at the double, which is then crosswise only to its new direction. */
const TURNED_FOOT_JOINTS = bothWays(
  // Slanted, resting on a corner, at four places along the double's side.
  { ahead: 0, right: 0.5, turn: 1, bend: 0 },
  { ahead: -0.2, right: 0.7, turn: 1, bend: 2 },
  { ahead: 0.35, right: 0.15, turn: 1, bend: 2 },
  { ahead: 0.6, right: -0.1, turn: 1, bend: 6 },
  // Against the side of the far half.
  { ahead: -0.5, right: 0.5, turn: 2, bend: 4 },
  { ahead: 0, right: 0.5, turn: 2, bend: 5 },
  { ahead: 0.6, right: 0.5, turn: 2, bend: 8 },
  // End to end with the line, like any other tile, and with its toes off to one side.
  { ahead: 1, right: -0.5, turn: 2, bend: 12 },
  { ahead: 1, right: 0, turn: 2, bend: 12 },
);

/** The tile that leaves a double in a direction, given in eighths from the double's far side. */
function offDouble(double: Pose, turn: number): Pose {
  const way = headingOf(turn);
  const forward = way < 2 || way > 6 ? 1 : -1;
  const side = way < 4 ? 1 : -1;
  const back =
    way % 2
      ? moved(double, forward * (0.5 + SLANT.ahead), side * SLANT.right, way)
      : moved(moved(double, 0, 0, way), way % 4 ? 1 : 0.5);
  return moved(back, 1);
}

/** The directions of a double's tiles, for 1 to 3 toes and for 2 to 6 spokes. */
const TOES = [[0], [-1, 1], [-1, 0, 1]];
const SPOKES = [
  [0, 4],
  [0, 3, 5],
  [0, 2, 4, 6],
  [1, 3, 4, 5, 7],
  [0, 1, 3, 4, 5, 7],
];

/** The toes in `pinched`, given by their directions, lie straight to make the foot narrower. */
function doubleAt(
  back: Pose,
  turns: readonly number[],
  bend: number,
  pinched: readonly number[] = [],
): Piece {
  const middle = moved(back, 0.5);
  const around = turns.map((turn) =>
    pinched.includes(turn) ? moved(middle, 1.5, turn) : offDouble(middle, turn),
  );
  const tips = around.map((tile) => moved(tile, 1));
  return { tiles: [moved(middle, 0, 0, 2), ...around], tips, back, bend };
}

/** The center, with a long side that faces `heading`, and its spokes. */
export function centerPiece(spokes: number, heading: number): Piece {
  return doubleAt(moved({ x: 0, y: 0, heading }, -0.5), SPOKES[spokes - 2]!, 0);
}

export function footAt(back: Pose, toes: number): Piece {
  return doubleAt(back, TOES[toes - 1]!, 0);
}

export function lineAt(back: Pose, bend = 0): Piece {
  return { tiles: [moved(back, 1)], tips: [moved(back, 2)], back, bend };
}

/** The ways to join an end, as seen from its tip. They are the same for every end. */
export interface Joins {
  /** For a tile that is no double, the straightest first. */
  readonly lines: readonly Piece[];
  /** For a well-made foot: its double square across the tip, and its toes spread. */
  readonly feet: readonly Piece[];
  /** What people do when there is no room for that: turn the line, or pinch the toes together. */
  readonly crampedFeet: readonly Piece[];
}

export function allJoins(toes: number, { turnedFoot, pinchedToe }: Weights): Joins {
  const backOf = ({ ahead, right, turn }: Joint) => moved(ORIGIN, ahead, right, turn);
  const feetBy = (joints: readonly Joint[], pinched: number[] = []) =>
    joints.map((joint) => {
      const { turn, bend } = joint;
      const looks = bend + (turn === 0 ? 0 : turnedFoot) + pinchedToe * pinched.length;
      return doubleAt(backOf(joint), TOES[toes - 1]!, looks, pinched);
    });
  const pinches = toes > 1 ? [[-1], [1], [-1, 1]] : [];
  return {
    lines: LINE_JOINTS.map((joint) => lineAt(backOf(joint), joint.bend)),
    feet: feetBy(FOOT_JOINTS),
    crampedFeet: [
      ...feetBy(TURNED_FOOT_JOINTS),
      ...pinches.flatMap((pinched) => feetBy([...FOOT_JOINTS, ...TURNED_FOOT_JOINTS], pinched)),
    ],
  };
}

/** One of the joins, put on the table at a tip. */
export function joinedTo(tip: Pose, { tiles, tips, back, bend }: Piece): Piece {
  const onTable = ({ x, y, heading }: Pose) => moved(tip, x, y, heading);
  return { tiles: tiles.map(onTable), tips: tips.map(onTable), back: onTable(back), bend };
}
