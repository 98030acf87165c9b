// Plane geometry for tiles that are 2 long and 1 wide. x runs right and y runs down, as on a screen.
// Only arithmetic and square roots are used: engines agree on those to the last bit, and need not
// agree on sines, so every client gets the same table.

/** A place on the table, in tile widths from the middle of the center. `y` runs down. */
export interface Point {
  /** How far to the right. */
  readonly x: number;
  /** How far down. */
  readonly y: number;
}

/** A point and a way to face, in eighths of a turn clockwise from the right: 0 to 7. */
export interface Pose extends Point {
  readonly heading: number;
}

/** A rectangle with upright sides, by its edges. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

/** A drop target is a circle a little narrower than a tile, so that two fit side by side. */
export const TARGET_RADIUS = 0.4;

export const DIAGONAL = Math.SQRT1_2;
const COSINES = [1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL];

/** Any number of eighths of a turn, as a heading from 0 to 7. */
export const headingOf = (eighths: number) => ((eighths % 8) + 8) % 8;

const SINES = [0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL];
const cos = (heading: number) => COSINES[heading]!;
const sin = (heading: number) => SINES[heading]!;

/** Shapes that only touch do not overlap, whichever way their sums were rounded. */
const SLACK = 1e-6;

/** The pose that lies `ahead` of another and to its `right`, turned clockwise by `turn` eighths. */
export function moved({ x, y, heading }: Pose, ahead: number, right = 0, turn = 0): Pose {
  return {
    x: x + ahead * cos(heading) - right * sin(heading),
    y: y + ahead * sin(heading) + right * cos(heading),
    heading: headingOf(heading + turn),
  };
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

/** The point that is a `share` of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far a point lies in front of a pose. */
export function aheadOf({ x, y, heading }: Pose, point: Point): number {
  return (point.x - x) * cos(heading) + (point.y - y) * sin(heading);
}

function rightOf({ x, y, heading }: Pose, point: Point): number {
  return (point.y - y) * cos(heading) - (point.x - x) * sin(heading);
}

/** A pose as it looks from another: `x` is how far ahead it is, and `y` how far to the right. */
export function seenFrom(viewer: Pose, pose: Pose): Pose {
  const heading = headingOf(pose.heading - viewer.heading);
  return { x: aheadOf(viewer, pose), y: rightOf(viewer, pose), heading };
}

/** How far a tile reaches from its middle, in a direction `turn` eighths off its long side. */
function reach(turn: number): number {
  if (turn % 2 !== 0) return 1.5 * DIAGONAL;
  return turn % 4 === 0 ? 1 : 0.5;
}

function isClearOfSides(tile: Pose, other: Pose): boolean {
  const turn = other.heading - tile.heading;
  return (
    Math.abs(aheadOf(tile, other)) > 1 + reach(turn) - SLACK ||
    Math.abs(rightOf(tile, other)) > 0.5 + reach(turn + 2) - SLACK
  );
}

/** Tiles overlap only if their middles are within a tile's diagonal. This is its square: 2² + 1². */
const DIAGONAL_SQUARED = 5;

/** Whether two tiles, each given by its middle and the way that its long side runs, overlap. */
export function overlap(a: Pose, b: Pose): boolean {
  return squaredDistance(a, b) < DIAGONAL_SQUARED && !isClearOfSides(a, b) && !isClearOfSides(b, a);
}

/** The distance from a point to the nearest part of a tile: 0 if it is on it. */
export function distanceToTile(tile: Pose, point: Point): number {
  const along = Math.max(0, Math.abs(aheadOf(tile, point)) - 1);
  const across = Math.max(0, Math.abs(rightOf(tile, point)) - 0.5);
  return Math.sqrt(along * along + across * across);
}

export const ORIGIN_ONLY: Extent = { left: 0, top: 0, right: 0, bottom: 0 };

export function withPoint(extent: Extent, { x, y }: Point, across = 0, down = across): Extent {
  return {
    left: Math.min(extent.left, x - across),
    top: Math.min(extent.top, y - down),
    right: Math.max(extent.right, x + across),
    bottom: Math.max(extent.bottom, y + down),
  };
}

export function withTile(extent: Extent, tile: Pose): Extent {
  return withPoint(extent, tile, reach(tile.heading), reach(tile.heading + 2));
}

/** The points of a grid that lie on the square `ring` steps out from a pose, facing as it does. */
export function ringAround(pose: Pose, ring: number, step: number): Pose[] {
  const points: Pose[] = [];
  for (let along = -ring; along < ring; along++) {
    const [out, on] = [ring * step, along * step];
    points.push(moved(pose, out, on), moved(pose, -on, out));
    points.push(moved(pose, on, -out), moved(pose, -out, -on));
  }
  return points;
}
