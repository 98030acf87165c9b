// Which part of the board its frame shows, and the drags, pinches, wheel and keys that change that.
// Points of the frame are in pixels from its middle, and points of the board are in tile widths.

import { between, distance, type Point } from '../../ui/layout/geometry.js';
import type { Bounds } from '../../ui/layout/layout.js';
import { arrowOf, canPageScroll, hasModifier, isFromKeyboard, keepTouch } from '../browser.js';
import { screenPointOf, type Size, TAP_SLOP } from '../browser.js';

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
/** Below this scale the nine pips of a half are under 4 px each, and run together. */
export const SPECK_SCALE = 20;
/** About the least width of a tile in the hand. */
const READABLE_SCALE = 24;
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

/**
 * The camera after the least pan that brings these tiles or ends into the frame, and the zoom that
 * specks need to be read. If they do not all fit, the last is in sight.
 */
export function closeUpOf(points: readonly Point[], from: Camera, frame: Size): Camera {
  const scale = from.scale < SPECK_SCALE ? READABLE_SCALE : from.scale;
  const across = Math.max(0, frame.width / 2 / scale - TILE_AND_END);
  const down = Math.max(0, frame.height / 2 / scale - TILE_AND_END);
  let { x, y } = from;
  for (const point of points) {
    x = clamp(x, point.x - across, point.x + across);
    y = clamp(y, point.y - down, point.y + down);
  }
  return { x, y, scale };
}

/** The zoom of one press of a button, or one notch of a wheel. */
export const ZOOM_STEP = 1.3;
const WHEEL_NOTCH = 100;
const PIXELS_PER_ARROW = 60;

interface GestureTarget {
  move(gesture: Gesture): void;
  fit(): void;
  /** Where a pointer is, from the middle of the frame. */
  locate(event: MouseEvent): Point;
  isWhollyInSight(): boolean;
}

interface PointerPlace {
  readonly inFrame: Point;
  readonly onScreen: Point;
}

export class Gestures {
  private pointers = new Map<number, PointerPlace>();
  /** Screen pixels that the pointers have moved since the first came down. */
  private travelled = 0;
  /** Whether this gesture is a swipe that the browser should scroll the page with. */
  private isPageSwipe = false;

  constructor(private target: GestureTarget) {}

  /** Stops a pan or a pinch that is under way. */
  cancel(): void {
    this.pointers.clear();
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const isFirst = this.pointers.size === 0;
    if (isFirst) this.travelled = 0;
    this.isPageSwipe = isFirst && event.pointerType !== 'mouse' && this.shouldPageScroll(event);
    this.pointers.set(event.pointerId, this.placeOf(event));
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    const now = this.placeOf(event);
    this.pointers.set(event.pointerId, now);
    this.travelled += distance(before.onScreen, now.onScreen);
    if (this.travelled < TAP_SLOP || this.isPageSwipe) return;

    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const from = before.inFrame;
    const to = now.inFrame;
    const pan = {
      x: (to.x - from.x) / this.pointers.size,
      y: (to.y - from.y) / this.pointers.size,
    };
    const other = [...this.pointers.values()].find((place) => place !== now)?.inFrame;
    if (!other) return this.target.move({ pan });
    const zoom = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    this.target.move({ zoom, about: between(from, other, 0.5), pan });
  };

  readonly onPointerEnd = ({ pointerId }: PointerEvent): void => {
    this.pointers.delete(pointerId);
  };

  readonly onTouchMove = (event: TouchEvent): void => {
    const isPan = !this.isPageSwipe && this.travelled >= TAP_SLOP;
    if (isPan || event.touches.length > 1) keepTouch(event);
  };

  /** A pan ends with a `click` event too. */
  isTap(event: MouseEvent): boolean {
    return isFromKeyboard(event) || this.travelled < TAP_SLOP;
  }

  readonly onWheel = (event: WheelEvent): void => {
    // A pinch on a trackpad comes as a wheel event with Ctrl.
    if (!event.ctrlKey && !event.metaKey && this.shouldPageScroll(event)) return;
    event.preventDefault();
    const notches = clamp(event.deltaY / WHEEL_NOTCH, -1, 1);
    this.target.move({ zoom: ZOOM_STEP ** -notches, about: this.target.locate(event) });
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || hasModifier(event)) return;
    const { key } = event;
    const arrow = arrowOf(event);
    if (arrow)
      this.target.move({ pan: { x: -arrow.x * PIXELS_PER_ARROW, y: -arrow.y * PIXELS_PER_ARROW } });
    else if (key === '+' || key === '=') this.target.move({ zoom: ZOOM_STEP });
    else if (key === '-') this.target.move({ zoom: 1 / ZOOM_STEP });
    else if (key === '0') this.target.fit();
    else return;
    event.preventDefault();
  };

  private placeOf(event: PointerEvent): PointerPlace {
    return { inFrame: this.target.locate(event), onScreen: screenPointOf(event) };
  }

  /** With the whole board in sight there is nothing to pan to, so a page that can scroll does. */
  private shouldPageScroll({ currentTarget }: Event): boolean {
    return this.target.isWhollyInSight() && canPageScroll(currentTarget as Element);
  }
}
