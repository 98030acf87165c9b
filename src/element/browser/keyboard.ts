// Arrow keys.

import type { Point } from '../../ui/layout/geometry.js';

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A key that is pressed with one of these is a shortcut of the browser's. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** The direction of an arrow key. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  return hasModifier(event) ? undefined : ARROWS[event.key];
}

/** Lets an arrow key move the focus to the next or the previous node of a list, wrapping at its ends. */
export function stepFocus(event: KeyboardEvent, list: readonly HTMLElement[]): void {
  const arrow = arrowOf(event);
  if (!arrow) return;
  event.preventDefault();
  const index = list.indexOf(event.target as HTMLElement) + arrow.x + arrow.y;
  list[(index + list.length) % list.length]?.focus({ preventScroll: true });
}
