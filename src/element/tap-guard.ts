// People tap twice, tap late, and hold keys down. This keeps a control that has just appeared from
// taking what was meant for the one before it.

import { useLayoutEffect, useState } from 'preact/hooks';
import { distance, type Point } from '../ui/layout/geometry.js';
import { isFromKeyboard, screenPointOf } from './browser.js';

/** A tap that follows another within this time and distance is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PIXELS = 24;

/** The board counts as one control, since its ends come and go under the finger. */
const CONTROLS = '.frame, button:not(.cf-end), a, label, summary';

const MOVE_AREAS = '.frame, .status, .hand, .boneyard';

interface Tap {
  readonly control: Element;
  readonly point: Point;
  readonly time: number;
}

/** `instanceof Element` would be false for the nodes of another document. */
const pathOf = (event: Event) =>
  event.composedPath().filter((node): node is Element => 'matches' in node);

const isIn = (event: Event, selector: string) => pathOf(event).some((one) => one.matches(selector));

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function isUnderFinger(control: Element, point: Point): boolean {
  if (!control.isConnected) return false;
  const root = control.getRootNode() as Document | ShadowRoot;
  return control.contains(root.elementFromPoint(point.x, point.y));
}

/**
 * Guards a page's own controls as `<chickenfoot-table>` guards those inside it. The second half of a
 * double tap never goes to a control that the first half put under the finger, and a key that is held
 * down presses a button once. Quick taps on one control all count.
 *
 * @returns The way to stop.
 * @example
 * ```ts title="browser"
 * import { guardTaps } from 'chickenfoot-dominoes/element';
 *
 * guardTaps(document);
 * ```
 */
export function guardTaps(root: Document | ShadowRoot): () => void {
  let lastTap: Tap | null = null;
  let lastLift: PointerEvent | null = null;
  /** Where a finger last made a move, before a hand-over appeared. */
  let lastMove: Point | null = null;

  const controlOf = (event: Event) => pathOf(event).find((node) => node.matches(CONTROLS));
  const isNear = (event: MouseEvent, point: Point | null) =>
    point !== null && distance(screenPointOf(event), point) < SAME_PLACE_PIXELS;

  /** A phone gives a tap on nothing to the nearest button, and moves the click there. */
  function isBeside(click: MouseEvent): boolean {
    const control = controlOf(click);
    if (!control || !lastLift || click.timeStamp - lastLift.timeStamp > DOUBLE_TAP_MS) return false;
    return !isUnderFinger(control, screenPointOf(lastLift));
  }

  function isSlip(event: MouseEvent): boolean {
    if (isFromKeyboard(event)) return false;
    // Only a tap that is squarely on its button shows a hand, and never one where the last move was made.
    const showsHand = event.type === 'click' && isIn(event, '.hand-over');
    if (showsHand && (isBeside(event) || isNear(event, lastMove))) return true;
    if (!lastTap || lastTap.control === controlOf(event)) return false;
    const isSoon = event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    return isSoon && isNear(event, lastTap.point) && !isUnderFinger(lastTap.control, lastTap.point);
  }

  const listeners = {
    // It is the press that would focus a text box, and raise a phone's keyboard.
    mousedown(event: MouseEvent) {
      if (isSlip(event)) event.preventDefault();
    },
    click(event: MouseEvent) {
      if (isIn(event, '[data-held]') || isSlip(event)) return swallow(event);
      const control = isFromKeyboard(event) ? undefined : controlOf(event);
      lastTap = control ? { control, point: screenPointOf(event), time: event.timeStamp } : null;
    },
    pointerup(event: PointerEvent) {
      const isHandingOver = root.querySelector('.hand-over') !== null;
      if (!isHandingOver && isIn(event, MOVE_AREAS)) lastMove = screenPointOf(event);
      lastLift = event;
    },
    keydown(event: KeyboardEvent) {
      const isHeldDown = event.repeat && [' ', 'Enter'].includes(event.key);
      if (isHeldDown && isIn(event, 'button')) swallow(event);
    },
  };
  const all = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of all) root.addEventListener(type, listener, true);
  return () => all.forEach(([type, listener]) => root.removeEventListener(type, listener, true));
}

/**
 * Whether an area's content has changed too lately to have been seen. The area passes that on as
 * `data-held`, and so takes no click, also in what is slotted into it. No content is `''`.
 */
export function useHold(content: string, ms = 600): boolean {
  const [seen, setSeen] = useState('');
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSeen(content), ms);
    return () => clearTimeout(timer);
  }, [content]);
  return seen !== content;
}
