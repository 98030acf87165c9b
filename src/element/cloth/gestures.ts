// Turns drags, pinches, the wheel and keys on the table's frame into pans and zooms.

import { between, distance, type Point } from '../../ui/layout/geometry.js';
import { arrowOf, middleOf, pointOf, preventFlings, SLIP } from '../dom.js';
import { clamp, type Gesture } from './camera.js';

/** One press of a button, or one notch of a wheel. */
export const ZOOM_STEP = 1.3;
const WHEEL_NOTCH = 100;
const PIXELS_PER_ARROW = 60;

interface Handlers {
  move(gesture: Gesture): void;
  fit(): void;
  /** A click that was not the end of a pan. */
  tap(event: MouseEvent): void;
}

/** A point of the screen, from the middle of the frame. */
export function inFrame(frame: Element, { x, y }: Point): Point {
  const middle = middleOf(frame);
  return { x: x - middle.x, y: y - middle.y };
}

/** Returns the function that stops a pan or a pinch that is under way. */
export function watchGestures(frame: HTMLElement, { move, fit, tap }: Handlers): () => void {
  const pointers = new Map<number, Point>();
  let travelled = 0;
  const at = (event: MouseEvent) => inFrame(frame, pointOf(event));

  frame.addEventListener('pointerdown', (event) => {
    if (pointers.size === 0) travelled = 0;
    if (event.button === 0) pointers.set(event.pointerId, at(event));
  });
  frame.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = at(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    travelled += distance(from, to);
    if (travelled < SLIP) return;
    frame.setPointerCapture(event.pointerId);
    const pan = { x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size };
    if (!other) return move({ pan });
    const zoom = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    move({ zoom, about: between(from, other, 0.5), pan });
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    frame.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  }
  preventFlings(frame, () => travelled >= SLIP);
  // A click from the keyboard has no `detail`.
  frame.addEventListener('click', (event) => (event.detail > 0 && travelled >= SLIP) || tap(event));

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    move({ zoom: ZOOM_STEP ** -clamp(event.deltaY / WHEEL_NOTCH, -1, 1), about: at(event) });
  };
  frame.addEventListener('wheel', onWheel, { passive: false });

  frame.addEventListener('keydown', (event) => {
    const { key } = event;
    const arrow = arrowOf(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) move({ pan: { x: -arrow.x * PIXELS_PER_ARROW, y: -arrow.y * PIXELS_PER_ARROW } });
    else if (key === '+' || key === '=') move({ zoom: ZOOM_STEP });
    else if (key === '-') move({ zoom: 1 / ZOOM_STEP });
    else if (key === '0') fit();
    else return;
    event.preventDefault();
  });
  return () => pointers.clear();
}
