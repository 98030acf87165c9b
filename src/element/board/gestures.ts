// Turns drags, pinches, the wheel and keys on the board's frame into pans and zooms.

import { between, distance, type Point } from '../../ui/layout/geometry.js';
import { screenPointOf } from '../browser/coordinates.js';
import { arrowOf, hasModifier } from '../browser/keyboard.js';
import { canPageScroll } from '../browser/page-scroll.js';
import { isFromKeyboard, keepTouchWhile, TAP_SLOP } from '../browser/pointer.js';
import { clamp, type Gesture } from './camera.js';

/** The zoom of one press of a button, or one notch of a wheel. */
export const ZOOM_STEP = 1.3;
const WHEEL_NOTCH = 100;
const PIXELS_PER_ARROW = 60;

interface GestureTarget {
  move(gesture: Gesture): void;
  fit(): void;
  /** A click that was not the end of a pan. */
  tap(event: MouseEvent): void;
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

  readonly onTouchMove = keepTouchWhile(
    ({ touches }) => touches.length > 1 || (!this.isPageSwipe && this.travelled >= TAP_SLOP),
  );

  readonly onClick = (event: MouseEvent): void => {
    if (isFromKeyboard(event) || this.travelled < TAP_SLOP) this.target.tap(event);
  };

  readonly onWheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      // A pinch on a trackpad comes as a wheel event with Ctrl.
      if (!event.ctrlKey && !event.metaKey && this.shouldPageScroll(event)) return;
      event.preventDefault();
      const notches = clamp(event.deltaY / WHEEL_NOTCH, -1, 1);
      this.target.move({ zoom: ZOOM_STEP ** -notches, about: this.target.locate(event) });
    },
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
