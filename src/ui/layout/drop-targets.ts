// Finds a clear circle for each open end, once all the tiles are down.

import type { EndId } from '../../core/game/board.js';
import { type Arrangement, type Connector, edgeOf } from './arrange.js';
import {
  between,
  distance,
  distanceToTile,
  moved,
  type Point,
  type Pose,
  ringAround,
  squaredDistance,
  TARGET_RADIUS,
} from './geometry.js';

export interface Target {
  readonly point: Point;
  readonly connector: Connector | null;
}

/** From an end's edge: round either corner, and then beside the far half. */
const NEARBY = [
  { ahead: 0.45, right: 0.45 },
  { ahead: 0.45, right: -0.45 },
  { ahead: 0.2, right: 0.9 },
  { ahead: 0.2, right: -0.9 },
  { ahead: -0.5, right: 1 },
  { ahead: -0.5, right: -1 },
];

/** The spacing of the places tried for a target that is shut in. Under its radius, so no gap is missed by much. */
const SEARCH_STEP = 0.3;

function detachedTarget(edge: Pose, isClear: (point: Point) => boolean): Target {
  for (let ring = 1; ; ring++) {
    const [point] = ringAround(edge, ring, SEARCH_STEP)
      .filter(isClear)
      .sort((a, b) => squaredDistance(a, edge) - squaredDistance(b, edge));
    if (!point) continue;
    const to = between(point, edge, TARGET_RADIUS / distance(edge, point));
    return { point, connector: { from: edge, to } };
  }
}

export function placeTargets({ sides, taken }: Arrangement): Map<EndId, Target> {
  const targets = new Map<EndId, Target>();
  const points: Point[] = [];
  const isClear = (point: Point) =>
    taken.every((tile) => distanceToTile(tile, point) >= TARGET_RADIUS) &&
    points.every((other) => distance(other, point) >= 2 * TARGET_RADIUS);
  const add = (id: EndId, target: Target) => {
    targets.set(id, target);
    points.push(target.point);
  };
  // Every end gets the place straight ahead if it can, before any is moved aside.
  for (const [id, side] of sides) {
    const point = moved(edgeOf(side), 0.5);
    if (side.kept || isClear(point)) add(id, { point, connector: null });
  }
  for (const [id, side] of sides) {
    if (targets.has(id)) continue;
    const edge = edgeOf(side);
    const point = NEARBY.map(({ ahead, right }) => moved(edge, ahead, right)).find(isClear);
    add(id, point ? { point, connector: null } : detachedTarget(edge, isClear));
  }
  return targets;
}
