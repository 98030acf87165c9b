// Where the open ends are drawn, and which of them a finger or a dragged tile is on. An end keeps a
// legible size however small the board gets, so ends that would overlap are pushed apart.

import type { EndId } from '../../core/game/board.js';
import {
  aheadOf,
  between,
  distance,
  distanceToTile,
  type Point,
  TARGET_RADIUS,
} from '../../ui/layout/geometry.js';
import type { Layout, LayoutEnd } from '../../ui/layout/layout.js';
import { tileOfEnd } from '../../ui/svg/table-svg.js';
import type { Size } from '../browser.js';
import { type Camera, clamp, isInFrame, toFrame } from './camera.js';

/** An open end as it is drawn, in pixels from the middle of the frame. */
export interface EndCircle {
  readonly end: LayoutEnd;
  readonly isLit: boolean;
  readonly radius: number;
  /** Where the layout has it. */
  readonly home: Point;
  x: number;
  y: number;
}

/** Half of the 24 px that WCAG 2.2 asks of a target. */
const LEAST_RADIUS = 12;
/** How far from an end's circle a tap still counts, in pixels. */
const REACH = 20;
/** Enough passes to part the ends of a full double-12 board on a small phone. */
const PASSES = 40;

export function endCirclesOf(
  layout: Layout,
  lit: readonly EndId[],
  camera: Camera,
  frame: Size,
): EndCircle[] {
  const naturalRadius = TARGET_RADIUS * camera.scale;
  const radius = Math.max(LEAST_RADIUS, naturalRadius);
  const circles = layout.ends.map((end) => {
    const home = toFrame(end, camera);
    const tile = toFrame(
      layout.tiles.find((one) => one.tile === tileOfEnd(end.id))!,
      camera,
    );
    // It grows away from its tile, and so does not hide it.
    const { x, y } = between(home, tile, (naturalRadius - radius) / distance(home, tile));
    return { end, isLit: lit.includes(end.id), radius, home, x, y };
  });
  // An end that could be played on waits at the frame's edge, so that no one has to zoom out for it.
  const shown = circles.filter(({ end, home }) => end.playable || isInFrame(home, frame));
  const across = frame.width / 2 - radius;
  const down = frame.height / 2 - radius;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, circle] of shown.entries()) {
      for (const other of shown.slice(0, index)) pushApart(circle, other, 2 * radius);
      circle.x = clamp(circle.x, -across, across);
      circle.y = clamp(circle.y, -down, down);
    }
  }
  return circles;
}

function pushApart(a: EndCircle, b: EndCircle, gap: number): void {
  if (distance(a, b) >= gap) return;
  // Two ends in one corner of the frame need some direction to part in.
  if (distance(a, b) === 0) a.x -= Math.sign(a.x) || 1;
  const share = (1 - gap / distance(a, b)) / 2;
  const newA = between(a, b, share);
  const newB = between(b, a, share);
  Object.assign(a, newA);
  Object.assign(b, newB);
}

/** Where the player points: the pointer, and the tile that it drags, if any. */
export interface Aim {
  readonly pointer: Point;
  readonly ghost?: Point & Size;
}

/** The open ends that belong to the half of a tile at a point of the board. A double counts whole. */
export function endsOfHalfAt({ tiles, ends }: Layout, point: Point): EndId[] {
  const laid = tiles.find(({ x, y, angle, inner, outer }) => {
    const pose = { x, y, heading: angle / 45 };
    return distanceToTile(pose, point) === 0 && (inner === outer || aheadOf(pose, point) >= 0);
  });
  return ends.map(({ id }) => id).filter((id) => tileOfEnd(id) === laid?.tile);
}

/** The end that the player aims at: its circle, or the half of the tile that it belongs to. */
export function circleAimedAt(
  circles: readonly EndCircle[],
  aim: Aim,
  endsAt: (point: Point) => readonly EndId[],
): EndCircle | null {
  const { pointer, ghost = pointer } = aim;
  const nearby = nearbyCircle(circles, aim);
  if (nearby && distance(nearby, pointer) <= nearby.radius) return nearby;

  const ofHalfAt = (point: Point) => {
    const ids = endsAt(point);
    const ofHalf = circles.filter(({ end }) => ids.includes(end.id));
    ofHalf.sort((a, b) => distance(a, point) - distance(b, point));
    return ofHalf.find(({ isLit }) => isLit) ?? ofHalf[0];
  };
  const underPointer = ofHalfAt(pointer);
  if (underPointer?.isLit) return underPointer;
  return nearby ?? underPointer ?? ofHalfAt(ghost) ?? null;
}

/** An unlit end that is hit squarely wins over a lit neighbour. */
function nearbyCircle(circles: readonly EndCircle[], { pointer, ghost }: Aim): EndCircle | null {
  const away = (circle: EndCircle) =>
    Math.min(distance(circle, pointer), distance(circle, ghost ?? pointer));
  const isCovered = ({ x, y, radius }: EndCircle) =>
    ghost !== undefined &&
    Math.abs(x - ghost.x) < (ghost.width + radius) / 2 &&
    Math.abs(y - ghost.y) < (ghost.height + radius) / 2;
  const near = circles
    .filter((circle) => isCovered(circle) || away(circle) <= circle.radius + REACH)
    .sort((a, b) => away(a) - away(b));
  const [nearest = null] = near;
  if (!nearest || away(nearest) <= nearest.radius) return nearest;
  return near.find((circle) => circle.isLit && isCovered(circle)) ?? nearest;
}
