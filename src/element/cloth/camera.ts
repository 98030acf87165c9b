// Which part of the table the frame shows. Points of the screen are in pixels from its middle.

import type { Point } from '../../ui/layout/geometry.js';
import type { Bounds } from '../../ui/layout/layout.js';

/** The point of the table that is in the middle of the frame, and pixels to a tile's width. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A zoom about a point of the screen, and then a pan. */
export interface Gesture {
  readonly zoom?: number;
  readonly about?: Point;
  readonly pan?: Point;
}

/** Pixels to a tile's width: the most for a table that is fitted, and for one that is zoomed. */
const [LARGEST_FIT, LARGEST_SCALE] = [46, 120];
/** Pixels kept free at each side, for ends that are drawn larger than the layout has them. */
const PADDING = 16;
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

export function onScreen({ x, y }: Point, camera: Camera): Point {
  return { x: (x - camera.x) * camera.scale, y: (y - camera.y) * camera.scale };
}

/** The middle of the frame stays over the table, so that the table cannot be lost. */
export function movedBy(gesture: Gesture, from: Camera, bounds: Bounds, frame: Size): Camera {
  const { zoom = 1, about = MIDDLE, pan = MIDDLE } = gesture;
  const scale = clamp(from.scale * zoom, fitted(bounds, frame).scale / 2, LARGEST_SCALE);
  const x = from.x + about.x / from.scale - (about.x + pan.x) / scale;
  const y = from.y + about.y / from.scale - (about.y + pan.y) / scale;
  return {
    x: clamp(x, bounds.x, bounds.x + bounds.width),
    y: clamp(y, bounds.y, bounds.y + bounds.height),
    scale,
  };
}

/** The least pan that brings a tile at this point into the frame, with its open end. */
export function showing(point: Point, { x, y, scale }: Camera, frame: Size): Camera {
  const tileAndEnd = 2;
  const reach = (pixels: number) => Math.max(0, pixels / 2 / scale - tileAndEnd);
  const [across, down] = [reach(frame.width), reach(frame.height)];
  return {
    x: clamp(x, point.x - across, point.x + across),
    y: clamp(y, point.y - down, point.y + down),
    scale,
  };
}
