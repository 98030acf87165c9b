// The browser's side of things: pointers, keys and storage, where the shadow root's nodes are, and
// what it takes to be a custom element.

import type { Point } from '../ui/layout/geometry.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Screen pixels that a pointer can move and still be a tap. */
export const TAP_SLOP = 10;

/** A click made with Enter or Space has no click count. */
export function isFromKeyboard(event: MouseEvent): boolean {
  return event.detail === 0;
}

/**
 * Keeps a `touchmove` from the browser, which would otherwise scroll. Even where nothing scrolls,
 * Chromium ends a quick drag with a fling, and the next tap only stops that.
 */
export function keepTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** What `store` has kept, or `null` if there is nothing, or storage is blocked. */
export function readStored(key: string, decode: (text: string) => unknown = JSON.parse): unknown {
  try {
    const text = localStorage.getItem(key);
    return text === null ? null : decode(text);
  } catch {
    return null;
  }
}

/** Text is kept as it is, and anything else as JSON. */
export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The table keeps only conveniences there.
  }
}

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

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

/** A node's ancestors in the tree that is laid out, which crosses slots and shadow roots. Nearest first. */
function ancestorsOf(node: Element): Element[] {
  const parent =
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function hasOverflow(node: Element): boolean {
  // Sizes are rounded, so a difference of one pixel may be none.
  return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
}

/** Whether the page around a node can scroll, and so has a use for swipes and the wheel. */
export function canPageScroll(node: Element): boolean {
  const { documentElement, body, scrollingElement, defaultView } = node.ownerDocument;
  if (!defaultView) return false;
  const overflowOf = (one: Element) => defaultView.getComputedStyle(one).overflow;

  for (const parent of ancestorsOf(node)) {
    if (hasOverflow(parent) && /auto|scroll/.test(overflowOf(parent))) return true;
  }
  const isLocked = [documentElement, body].some((one) => /^(hidden|clip)$/.test(overflowOf(one)));
  if (scrollingElement && hasOverflow(scrollingElement) && !isLocked) return true;

  if (defaultView.parent === defaultView) return false;
  // A page of another origin cannot be measured, and most pages scroll.
  return defaultView.frameElement ? canPageScroll(defaultView.frameElement) : true;
}

export function screenPointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/**
 * The zoom that a node's bounding box leaves out. Browsers from before `zoom` was standardised, which
 * brought `currentCSSZoom` too, give a box without it and a pointer with it. WebKit is one of them.
 */
function unreportedZoomOf(node: Element): number {
  if ('currentCSSZoom' in Element.prototype) return 1;
  return ancestorsOf(node).reduce(
    (zoom, one) => zoom * (Number(getComputedStyle(one).zoom) || 1),
    1,
  );
}

export function screenMiddleOf(node: Element): Point {
  const { x, y, width, height } = node.getBoundingClientRect();
  const zoom = unreportedZoomOf(node);
  return { x: (x + width / 2) * zoom, y: (y + height / 2) * zoom };
}

/**
 * The projective transform that takes the unit square to four corners (Heckbert's square-to-quad
 * mapping). It covers scaling, rotation, skew and perspective.
 */
function squareTo(
  topLeft: Point,
  topRight: Point,
  bottomRight: Point,
  bottomLeft: Point,
): DOMMatrix {
  const minus = (a: Point, b: Point) => ({ x: a.x - b.x, y: a.y - b.y });
  const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
  const rightSide = minus(topRight, bottomRight);
  const bottomSide = minus(bottomLeft, bottomRight);
  // This is zero for a parallelogram, which is to say without perspective.
  const taper = minus(minus(topLeft, topRight), bottomSide);

  const matrix = new DOMMatrix();
  matrix.m14 = cross(taper, bottomSide) / cross(rightSide, bottomSide);
  matrix.m24 = cross(rightSide, taper) / cross(rightSide, bottomSide);
  matrix.m11 = topRight.x * (1 + matrix.m14) - topLeft.x;
  matrix.m12 = topRight.y * (1 + matrix.m14) - topLeft.y;
  matrix.m21 = bottomLeft.x * (1 + matrix.m24) - topLeft.x;
  matrix.m22 = bottomLeft.y * (1 + matrix.m24) - topLeft.y;
  matrix.m41 = topLeft.x;
  matrix.m42 = topLeft.y;
  return matrix;
}

/**
 * The table's nodes, and where things are in its own pixels, from its top left corner. Those differ
 * from the screen's under a parent with a CSS transform or `zoom`.
 */
export class ShadowDom {
  /** @param render - Renders the whole table, synchronously. */
  constructor(
    readonly shadow: ShadowRoot,
    readonly render: () => void,
  ) {}

  find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.shadow.querySelector<Found>(selector);
  }

  findAll<Found extends Element = HTMLElement>(selector: string): Found[] {
    return [...this.shadow.querySelectorAll<Found>(selector)];
  }

  /** Whether a node that matches the selector is on top at a point of the screen. */
  isAt({ x, y }: Point, selector: string): boolean {
    return Boolean(this.shadow.elementFromPoint(x, y)?.closest(selector));
  }

  pointOf(event: MouseEvent): Point {
    return this.fromScreen(screenPointOf(event));
  }

  middleOf(node: Element): Point {
    return this.fromScreen(screenMiddleOf(node));
  }

  /** Markers with no size stand at the table's corners. Where they land shows its transform. */
  private fromScreen(point: Point): Point {
    const root = this.find('.root')!;
    const corner = (name: string) => screenMiddleOf(root.querySelector(`.corner.${name}`)!);
    const toScreen = squareTo(
      corner('top.left'),
      corner('top.right'),
      corner('bottom.right'),
      corner('bottom.left'),
    );
    const { x, y, w } = toScreen.inverse().transformPoint(point);
    // An element that is not displayed has all its corners in one place.
    return { x: (x / w) * root.offsetWidth || 0, y: (y / w) * root.offsetHeight || 0 };
  }
}

// A server has no HTMLElement, and has to be able to import a page's modules.
export const BaseElement = (
  typeof HTMLElement === 'undefined' ? Object : HTMLElement
) as typeof HTMLElement;

/** It does nothing on a server, or if another copy of the package has defined the tag. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}

/**
 * Unlike a `<style>`, an adopted sheet needs no nonce under a content security policy. It belongs to
 * one document, so call this each time that the element is connected.
 */
export function adoptStyles(shadow: ShadowRoot, css: string): void {
  const { defaultView } = shadow.ownerDocument;
  if (!defaultView) return;
  const sheet = new defaultView.CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];
}

/**
 * A property that was set before the element was defined hides its accessor. All of them are removed
 * before any is set again, and a bad value is reported without stopping the others.
 */
export function adoptEarlyProperties(element: HTMLElement, names: readonly string[]): void {
  const early = names
    .filter((name) => Object.getOwnPropertyDescriptor(element, name))
    .map((name) => ({ name, value: Reflect.get(element, name) as unknown }));
  for (const { name } of early) Reflect.deleteProperty(element, name);
  for (const { name, value } of early) {
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      reportError(error);
    }
  }
}

/** Fires an event that bubbles out of shadow roots too. Returns whether no listener cancelled it. */
export function emit(element: Element, type: string, detail: unknown, cancelable = false): boolean {
  const options = { detail, cancelable, bubbles: true, composed: true };
  return element.dispatchEvent(new CustomEvent(type, options));
}
