import type { Point } from '../ui/layout/geometry.js';
import { middleOf } from './dom.js';

/** Milliseconds. A player's own move needs no time to be noticed. */
export const DURATION = { own: 250, other: 600 };

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function animate(node: Element, frames: Keyframe[], duration: number): void {
  if (wantsMotion()) node.animate(frames, { duration, easing: 'cubic-bezier(.3, .6, .3, 1)' });
}

/** The CSS `translate` that takes a node to a point of the screen. `scale` is pixels to its unit. */
export function offsetTo(point: Point, node: Element, scale = 1): string {
  const { x, y } = middleOf(node);
  return `${(point.x - x) / scale}px ${(point.y - y) / scale}px`;
}

/** Slides a node to its place from a point of the screen. */
export function slideFrom(point: Point, node: Element, duration: number, scale = 1): void {
  const start = { translate: offsetTo(point, node, scale), opacity: 0.3 };
  animate(node, [start, { opacity: 1, offset: 0.3 }, { translate: '0 0' }], duration);
}
