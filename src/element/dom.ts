// Making nodes, and changing no more of them than differs.

import type { Point } from '../ui/layout/geometry.js';

/** `false` and `undefined` leave an attribute out. */
type Attributes = Readonly<Record<string, string | number | false | undefined>>;

export function setAttributes<T extends Element>(node: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
  }
  return node;
}

/** Setting the same text again would have a screen reader say it again. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = setAttributes(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  const node = setAttributes(
    document.createElementNS('http://www.w3.org/2000/svg', tag),
    attributes,
  );
  node.append(...children);
  return node;
}

/** The children of a node, one for each item of a list. A child stays for as long as its key does. */
export class KeptList<Child extends Element> {
  private children = new Map<string, Child>();

  constructor(readonly parent: Element) {}

  get(key: string): Child | undefined {
    return this.children.get(key);
  }

  all(): Child[] {
    return [...this.children.values()];
  }

  show<Item>(
    items: readonly Item[],
    keyOf: (item: Item) => string,
    create: (item: Item) => Child,
    update: (child: Child, item: Item) => void,
  ): void {
    const before = this.children;
    this.children = new Map(
      items.map((one) => [keyOf(one), before.get(keyOf(one)) ?? create(one)]),
    );
    for (const [key, child] of before) if (!this.children.has(key)) child.remove();
    for (const [index, child] of this.all().entries()) {
      // Moving a node takes its focus away, so one that is in its place is left alone.
      const there = this.parent.children[index] ?? null;
      if (there !== child) this.parent.insertBefore(child, there);
      update(child, items[index]!);
    }
  }
}

const drawnAs = new WeakMap<Element, string>();

/**
 * Puts markup from `ui/svg`, which escapes all text, into a node, unless that was last drawn with the
 * same key. Markup that is cheap to make is its own key.
 */
export function redraw(node: Element, key: string, draw = () => key): void {
  if (drawnAs.get(node) === key) return;
  drawnAs.set(node, key);
  node.innerHTML = draw();
}

export function middleOf(node: Element): Point {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Pixels that a pointer can slip and still be a tap. */
export const SLIP = 10;

/**
 * Chromium ends a quick drag with a fling, even where nothing scrolls, and the next tap then only stops
 * it. Cancelling the drag's moves, from its first, prevents that. It also prevents scrolling.
 */
export function preventFlings(node: HTMLElement, isDragging: () => boolean): void {
  const onMove = (event: TouchEvent) => {
    if (event.cancelable && isDragging()) event.preventDefault();
  };
  node.addEventListener('touchmove', onMove, { passive: false });
}

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The way that an arrow key points. With a modifier, the key is the browser's. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : ARROWS[event.key];
}

/** Lets an arrow key move the focus round a list. */
export function stepFocus(event: KeyboardEvent, list: readonly HTMLElement[]): void {
  const arrow = arrowOf(event);
  if (!arrow) return;
  event.preventDefault();
  const index = list.indexOf(event.target as HTMLElement) + arrow.x + arrow.y;
  list[(index + list.length) % list.length]?.focus({ preventScroll: true });
}
