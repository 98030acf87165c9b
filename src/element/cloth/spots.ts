// Where the open ends are drawn, and which of them a finger or a tile is on. An end keeps a legible
// size however small the table gets, so ends that would overlap are pushed apart.

import type { EndId } from '../../game/board.js';
import { between, distance, type Point, TARGET_RADIUS } from '../../ui/layout/geometry.js';
import type { Layout } from '../../ui/layout/layout.js';
import { tileOfEnd } from '../../ui/svg/table-svg.js';
import { type Camera, clamp, onScreen, type Size } from './camera.js';

/** An end's circle, in pixels from the middle of the frame. */
export interface Spot extends Point {
  readonly id: EndId;
  readonly isLit: boolean;
  readonly radius: number;
  /** Where the layout has it. */
  readonly home: Point;
}

/** Half of the 24 px that WCAG 2.2 asks of a target. */
const LEAST_RADIUS = 12;
/** How far from an end's circle a tap still counts, in pixels. */
const REACH = 20;
/** Enough to part the ends of a full double-12 table on a small phone. */
const PUSHES = 40;

export function spotsOf(table: Layout, lit: readonly EndId[], camera: Camera, frame: Size): Spot[] {
  const natural = TARGET_RADIUS * camera.scale;
  const radius = Math.max(LEAST_RADIUS, natural);
  const spots = table.ends.map((end) => {
    const home = onScreen(end, camera);
    const tile = onScreen(
      table.tiles.find((one) => one.tile === tileOfEnd(end.id))!,
      camera,
    );
    // It grows away from its tile, and so does not hide it.
    const { x, y } = between(home, tile, (natural - radius) / distance(home, tile));
    return { id: end.id, isLit: lit.includes(end.id), radius, home, x, y };
  });
  // A lit end that is off screen waits at the edge, so a player never has to give up a zoom to play.
  const isInFrame = ({ x, y }: Point) =>
    Math.abs(x) < frame.width / 2 && Math.abs(y) < frame.height / 2;
  const shown = spots.filter(({ isLit, home }) => isLit || isInFrame(home));
  const [across, down] = [frame.width / 2 - radius, frame.height / 2 - radius];
  for (let push = 0; push < PUSHES; push++) {
    for (const [index, spot] of shown.entries()) {
      for (const other of shown.slice(0, index)) pushApart(spot, other, 2 * radius);
      spot.x = clamp(spot.x, -across, across);
      spot.y = clamp(spot.y, -down, down);
    }
  }
  return spots;
}

function pushApart(a: { x: number; y: number }, b: { x: number; y: number }, gap: number): void {
  if (distance(a, b) >= gap) return;
  // Two ends in one corner of the frame need some direction to part in.
  if (distance(a, b) === 0) a.x -= Math.sign(a.x) || 1;
  const share = (1 - gap / distance(a, b)) / 2;
  const [newA, newB] = [between(a, b, share), between(b, a, share)];
  Object.assign(a, { x: newA.x, y: newA.y });
  Object.assign(b, { x: newB.x, y: newB.y });
}

/**
 * The end that is meant by a pointer, and by the tile that it drags, if any. An unlit end that either
 * is squarely on is never passed over for a lit neighbour.
 */
export function aimedAt(spots: readonly Spot[], pointer: Point, tile?: Point & Size): Spot | null {
  const away = (spot: Spot) => Math.min(distance(spot, pointer), distance(spot, tile ?? pointer));
  const isCovered = (spot: Spot) =>
    tile !== undefined &&
    Math.abs(spot.x - tile.x) < tile.width / 2 + spot.radius / 2 &&
    Math.abs(spot.y - tile.y) < tile.height / 2 + spot.radius / 2;
  const near = spots
    .filter((spot) => isCovered(spot) || away(spot) <= spot.radius + REACH)
    .sort((a, b) => away(a) - away(b));
  const [nearest = null] = near;
  if (!nearest || away(nearest) <= nearest.radius) return nearest;
  return near.find((spot) => spot.isLit && isCovered(spot)) ?? nearest;
}
