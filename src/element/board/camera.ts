// Which part of the board its frame shows. Points of the frame are in pixels from its middle, and
// points of the board are in tile widths.

import type { Point } from '../../ui/layout/geometry.js';
import type { Bounds } from '../../ui/layout/layout.js';
import type { Size } from '../browser/coordinates.js';

/** The point of the board that is in the middle of the frame, and pixels to a tile's width. */
export interface Camera extends Point {
  readonly scale: number;
}

/** A zoom about a point of the frame, and then a pan. */
export interface Gesture {
  readonly zoom?: number;
  readonly about?: Point;
  readonly pan?: Point;
}

/** The largest scale of a board that is fitted to its frame. */
const LARGEST_FIT = 46;
/** The largest scale that the player can zoom to. */
const LARGEST_SCALE = 120;
/** Pixels kept free at each side, for ends that are drawn larger than the layout has them. */
const PADDING = 16;
/** From a tile's middle to the far side of its open end, in tile widths. */
const TILE_AND_END = 2;
const MIDDLE = { x: 0, y: 0 };

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function fitted({ x, y, width, height }: Bounds, frame: Size): Camera {
  const scale = Math.min(
    (frame.width - 2 * PADDING) / width,
    (frame.height - 2 * PADDING) / height,
  );
  return { x: x + width / 2, y: y + height / 2, scale: clamp(scale, 1, LARGEST_FIT) };
}

export function toFrame({ x, y }: Point, camera: Camera): Point {
  return { x: (x - camera.x) * camera.scale, y: (y - camera.y) * camera.scale };
}

export function toBoard({ x, y }: Point, camera: Camera): Point {
  return { x: camera.x + x / camera.scale, y: camera.y + y / camera.scale };
}

export function isInFrame({ x, y }: Point, frame: Size): boolean {
  return Math.abs(x) < frame.width / 2 && Math.abs(y) < frame.height / 2;
}

export function showsAll({ x, y, width, height }: Bounds, camera: Camera, frame: Size): boolean {
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  return corners.every((corner) => isInFrame(toFrame(corner, camera), frame));
}

/** The middle of the frame stays over the board, so that the board cannot be lost. */
export function movedBy(gesture: Gesture, from: Camera, bounds: Bounds, frame: Size): Camera {
  const { zoom = 1, about = MIDDLE, pan = MIDDLE } = gesture;
  const scale = clamp(from.scale * zoom, fitted(bounds, frame).scale / 2, LARGEST_SCALE);
  const anchor = toBoard(about, from);
  return {
    x: clamp(anchor.x - (about.x + pan.x) / scale, bounds.x, bounds.x + bounds.width),
    y: clamp(anchor.y - (about.y + pan.y) / scale, bounds.y, bounds.y + bounds.height),
    scale,
  };
}

/** The camera after the least pan that brings a tile, with its open end, into the frame. */
export function pannedTo(tile: Point, { x, y, scale }: Camera, frame: Size): Camera {
  const across = Math.max(0, frame.width / 2 / scale - TILE_AND_END);
  const down = Math.max(0, frame.height / 2 / scale - TILE_AND_END);
  return {
    x: clamp(x, tile.x - across, tile.x + across),
    y: clamp(y, tile.y - down, tile.y + down),
    scale,
  };
}
