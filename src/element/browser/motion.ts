// Animations, for those who have not asked for reduced motion.

import type { Point } from '../../ui/layout/geometry.js';

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function animate(node: Element, frames: Keyframe[], duration: number): void {
  if (wantsMotion()) node.animate(frames, { duration, easing: 'cubic-bezier(.3, .6, .3, 1)' });
}

/** Slides a node to its place, from an offset in its own units. */
export function slideIn(node: Element, { x, y }: Point, duration: number): void {
  const start = { translate: `${x}px ${y}px`, opacity: 0.3 };
  animate(node, [start, { opacity: 1, offset: 0.3 }, { translate: '0 0' }], duration);
}

/** Shows a node that is otherwise transparent, while it slides away to an offset. */
export function slideOut(node: Element, { x, y }: Point, duration: number): void {
  const end = { translate: `${x}px ${y}px`, opacity: 1, scale: 0.6 };
  animate(node, [{ translate: '0 0', opacity: 1 }, end], duration);
}
