// The ways in which one tile can meet another. A double and its toes are one piece: the board is
// frozen until the toes are down, so their room is taken when the double is laid.

import { DIAGONAL, moved, type Pose } from './geometry.js';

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

/** Where a piece's back lies from a tip, how far it turns, and what that costs in looks. */
type Joint = readonly [ahead: number, right: number, turn: number, bend: number];

function bothWays(...joints: Joint[]): Joint[] {
  return joints.flatMap(([ahead, right, turn, bend]): Joint[] => [
    [ahead, right, turn, bend],
    [ahead, -right, -turn, bend],
  ]);
}

const STRAIGHT: Joint = [0, 0, 0, 0];

const LINE_JOINTS = [
  STRAIGHT,
  ...bothWays(
    [0.1, 0.4, 1, 1], // slanted, resting on a corner
    [-0.5, 0.5, 2, 1.2], // against the side of the far half
    [0.5, -0.5, 2, 1.3], // across the end
  ),
];

const FOOT_JOINTS = [STRAIGHT, ...bothWays([0, 0.5, 0, 3], [0, 0.9, 0, 10])];

// The line turns at the double, which is then crosswise only to its new direction.
const TURNED_FOOT_JOINTS = bothWays(
  [0, 0.5, 1, 0],
  [-0.2, 0.7, 1, 2],
  [0.35, 0.15, 1, 2],
  [-0.5, 0.5, 2, 4],
  [0, 0.5, 2, 5],
);

// A slanted toe rests on the double's corner, and on the side of the middle toe.
const SLANT = { ahead: (1 - DIAGONAL) / 2, right: (1 + DIAGONAL) / 2 };

/** The tile that leaves a double in a direction, given in eighths from the double's far side. */
function offDouble(double: Pose, turn: number): Pose {
  const way = turn & 7;
  const forward = way < 2 || way > 6 ? 1 : -1;
  const side = way < 4 ? 1 : -1;
  const back =
    way % 2
      ? moved(double, forward * (0.5 + SLANT.ahead), side * SLANT.right, way)
      : moved(moved(double, 0, 0, way), way % 4 ? 1 : 0.5);
  return moved(back, 1);
}

const TOES = [[0], [-1, 1], [-1, 0, 1]];
const SPOKES = [
  [0, 4],
  [0, 3, 5],
  [0, 2, 4, 6],
  [1, 3, 4, 5, 7],
  [0, 1, 3, 4, 5, 7],
];

function doubleAt(back: Pose, turns: readonly number[], bend: number): Piece {
  const middle = moved(back, 0.5);
  const around = turns.map((turn) => offDouble(middle, turn));
  const tips = around.map((tile) => moved(tile, 1));
  return { tiles: [moved(middle, 0, 0, 2), ...around], tips, back, bend };
}

/** The center, with a long side that faces `heading`, and its spokes. */
export function centerPiece(spokes: number, heading: number): Piece {
  return doubleAt(moved({ x: 0, y: 0, heading }, -0.5), SPOKES[spokes - 2]!, 0);
}

export function footAt(back: Pose, toes: number, bend = 0): Piece {
  return doubleAt(back, TOES[toes - 1]!, bend);
}

export function lineAt(back: Pose, bend = 0): Piece {
  return { tiles: [moved(back, 1)], tips: [moved(back, 2)], back, bend };
}

/** Every way for a tile that is no double to touch a tip, the straightest first. */
export function linesFrom(tip: Pose): Piece[] {
  return LINE_JOINTS.map(([ahead, right, turn, bend]) =>
    lineAt(moved(tip, ahead, right, turn), bend),
  );
}

function feetBy(joints: readonly Joint[], tip: Pose, toes: number): Piece[] {
  return joints.map(([ahead, right, turn, bend]) =>
    footAt(moved(tip, ahead, right, turn), toes, bend),
  );
}

/** Every way for a double to lie square across a tip. */
export function feetFrom(tip: Pose, toes: number): Piece[] {
  return feetBy(FOOT_JOINTS, tip, toes);
}

/** The other ways for a double to touch a tip. */
export function turnedFeetFrom(tip: Pose, toes: number): Piece[] {
  return feetBy(TURNED_FOOT_JOINTS, tip, toes);
}
