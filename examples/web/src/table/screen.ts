// Finding things on the screen, and moving them across it.

import type { EndId } from 'chickenfoot-dominoes';
import type { Point } from 'chickenfoot-dominoes/ui';

/** Pixels within which a finger counts as on an end, however small the table is drawn. */
const REACH = 44;

export function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export const litEnds = () => [...document.querySelectorAll<SVGElement>('.cf-lit')];

/** The lit end nearest to a point of the screen, if any is within reach. */
export function litEndNear({ x, y }: Point): EndId | null {
  const [nearest] = litEnds()
    .map((end) => {
      const middle = middleOf(end);
      const reach = Math.max(REACH, end.getBoundingClientRect().width);
      return { end, reach, away: Math.hypot(middle.x - x, middle.y - y) };
    })
    .filter(({ away, reach }) => away <= reach)
    .sort((a, b) => a.away - b.away);
  return nearest ? (nearest.end.dataset.end as EndId) : null;
}

export function animate(element: Element, frames: Keyframe[], duration: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  element.animate(frames, { duration, easing: 'cubic-bezier(.3, .6, .3, 1)' });
}

/** Moves the focus along a list for an arrow key, and says whether the key was one. */
export function stepFocus(key: string, items: readonly (HTMLElement | SVGElement)[]): boolean {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
  if (!step) return false;
  const index = items.findIndex((item) => item === document.activeElement);
  items.at((index + step) % items.length)?.focus();
  return true;
}
