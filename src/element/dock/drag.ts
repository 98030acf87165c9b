// Taps and drags on the tiles of the hand.

import type { Tile } from '../../tiles/tile.js';
import { distance, type Point } from '../../ui/layout/geometry.js';
import type { Size } from '../cloth/camera.js';
import { html, middleOf, pointOf, preventFlings, SLIP } from '../dom.js';

/** A tile on its way, in the screen's coordinates. */
export interface Drag {
  readonly tile: Tile;
  readonly pointer: Point;
  /** The middle and the size of the tile that follows the pointer. */
  readonly ghost: Point & Size;
}

interface Handlers {
  tap(tile: Tile): void;
  /** Returns whether the tile can be dragged. */
  lift(tile: Tile): boolean;
  move(drag: Drag): void;
  /** `null` if the drag was called off. */
  drop(drag: Drag | null): void;
}

interface Press {
  readonly button: HTMLButtonElement;
  readonly pointerId: number;
  readonly start: Point;
  /** The tile's middle at the start. It stays where it was taken hold of. */
  readonly middle: Point;
  ghost: HTMLElement | null;
}

const buttonOf = ({ target }: Event) => (target as Element).closest('button');

/** The dragged tile is drawn in `layer`. Returns the function that calls a drag off. */
export function watchDrags(hand: HTMLElement, layer: HTMLElement, on: Handlers): () => void {
  let press: Press | null = null;
  /** A drag ends in a click too, which is no tap. */
  let hasMoved = false;
  /** Whether the drag began sideways in a hand that scrolls, so that the browser may take it over. */
  let mayScroll = false;
  let lastTap: Point | null = null;

  function dragOf({ button, start, middle }: Press, event: PointerEvent): Drag {
    const pointer = pointOf(event);
    const [x, y] = [middle.x + pointer.x - start.x, middle.y + pointer.y - start.y];
    const ghost = { x, y, width: button.offsetWidth, height: button.offsetHeight };
    return { tile: button.value as Tile, pointer, ghost };
  }

  function end(drag: Drag | null): void {
    const ended = press;
    press = null;
    if (!ended?.ghost) return;
    ended.ghost.remove();
    ended.button.removeAttribute('data-dragged');
    on.drop(drag);
  }

  function lift({ button, start }: Press, to: Point): HTMLElement | null {
    hasMoved = true;
    const isSideways = Math.abs(to.x - start.x) >= Math.abs(to.y - start.y);
    mayScroll = isSideways && hand.scrollWidth > hand.clientWidth;
    if (!on.lift(button.value as Tile)) return null;
    const picture = button.firstChild!.cloneNode(true);
    button.toggleAttribute('data-dragged');
    return layer.appendChild(html('div', { class: 'ghost', 'aria-hidden': 'true' }, picture));
  }

  hand.addEventListener('pointerdown', (event) => {
    const button = buttonOf(event);
    if (!button || event.button !== 0 || press?.ghost) return;
    const { pointerId } = event;
    button.setPointerCapture(pointerId);
    press = { button, pointerId, start: pointOf(event), middle: middleOf(button), ghost: null };
    hasMoved = false;
  });
  hand.addEventListener('pointermove', (event) => {
    const held = press;
    if (held?.pointerId !== event.pointerId) return;
    if (!held.ghost && distance(held.start, pointOf(event)) < SLIP) return;
    held.ghost ??= lift(held, pointOf(event));
    if (!held.ghost) return end(null);
    const drag = dragOf(held, event);
    const corner = layer.getBoundingClientRect();
    held.ghost.style.width = `${drag.ghost.width}px`;
    held.ghost.style.left = `${drag.ghost.x - corner.x}px`;
    held.ghost.style.top = `${drag.ghost.y - corner.y}px`;
    on.move(drag);
  });
  hand.addEventListener('pointerup', (event) => {
    if (press?.pointerId === event.pointerId) end(dragOf(press, event));
  });
  // The browser cancels a pointer when it takes the swipe for scrolling the hand.
  hand.addEventListener(
    'pointercancel',
    ({ pointerId }) => press?.pointerId === pointerId && end(null),
  );
  preventFlings(hand, () => Boolean(press?.ghost) && !mayScroll);

  hand.addEventListener('click', (event) => {
    const button = buttonOf(event);
    // The second half of a double click would put the tile back, or play the one that slid under it.
    const isRepeat = event.detail > 1 && lastTap && distance(lastTap, pointOf(event)) < SLIP;
    lastTap = pointOf(event);
    if (button && !isRepeat && !(hasMoved && event.detail > 0)) on.tap(button.value as Tile);
  });
  return () => end(null);
}
