// Tells taps on the hand's tiles from drags, and draws the tile that follows the pointer.

import { html, nothing } from 'lit-html';
import type { Tile } from '../../core/tiles/tile.js';
import { distance, type Point } from '../../ui/layout/geometry.js';
import { screenPointOf, type Size } from '../browser/coordinates.js';
import { isFromKeyboard, keepTouchWhile, TAP_SLOP } from '../browser/pointer.js';
import type { Scene } from '../scene.js';
import type { ShadowDom } from '../shadow-dom.js';
import { tilePicture } from '../templates.js';

/** A tile that is being dragged, in the element's own pixels. */
export interface Drag {
  readonly tile: Tile;
  readonly pointer: Point;
  /** The middle and the size of the picture that follows the pointer. */
  readonly ghost: Point & Size;
}

export interface DragHandlers {
  tapTile(tile: Tile): void;
  /** Returns whether the tile can be dragged. */
  liftTile(tile: Tile): boolean;
  /** The player has tried to drag a tile that cannot be. */
  explainUnplayable(tile: Tile): void;
  /** `null` if the drag was cancelled. */
  dropTile(drag: Drag | null): void;
}

/** A pointer that is down on a tile. */
interface Press {
  readonly button: HTMLButtonElement;
  readonly pointerId: number;
  readonly startOnScreen: Point;
  /** From the pointer to the tile's middle. It stays the same, so that the tile does not jump. */
  readonly grip: Point;
}

const buttonOf = ({ target }: Event) => (target as Element).closest('button');

export class TileDrag {
  current: Drag | null = null;
  private press: Press | null = null;
  /** A drag ends with a `click` event too, which is not a tap. */
  private hasMoved = false;
  /** Whether the drag began sideways in a hand that scrolls, so that the browser may take it over. */
  private mayScroll = false;
  private lastTapped: Element | null = null;

  constructor(
    private dom: ShadowDom,
    private on: DragHandlers,
  ) {}

  cancel(): void {
    if (this.current) this.finish(null);
  }

  template(scene: Scene) {
    if (!this.current) return nothing;
    const { x, y, width } = this.current.ghost;
    return html`
      <div class="ghost" aria-hidden="true" .style=${`left: ${x}px; top: ${y}px; width: ${width}px`}>
        ${tilePicture(this.current.tile, scene)}
      </div>
    `;
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    const button = buttonOf(event);
    if (!button || event.button !== 0 || this.current) return;
    const { pointerId } = event;
    const pointer = this.dom.coordinates.ofPointer(event);
    const middle = this.dom.coordinates.middleOf(button);
    const grip = { x: middle.x - pointer.x, y: middle.y - pointer.y };
    button.setPointerCapture(pointerId);
    this.press = { button, pointerId, grip, startOnScreen: screenPointOf(event) };
    this.hasMoved = false;
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    if (!this.current && !this.tryToLift(press, event)) return;
    this.current = this.dragOf(press, event);
    this.dom.render();
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    if (this.press?.pointerId !== event.pointerId) return;
    const drag = this.dragOf(this.press, event);
    // Only now is it clear that this was no swipe to scroll, which would have been cancelled.
    if (this.hasMoved && !this.current && this.isOutsideHand(event))
      this.on.explainUnplayable(drag.tile);
    this.finish(drag);
  };

  /** The browser cancels a pointer when it takes the swipe for scrolling. */
  readonly onPointerCancel = (event: PointerEvent): void => {
    if (this.press?.pointerId === event.pointerId) this.finish(null);
  };

  readonly onTouchMove = keepTouchWhile(() => this.current !== null && !this.mayScroll);

  readonly onClick = (event: MouseEvent): void => {
    const button = buttonOf(event);
    // The second half of a double click would put the tile back again.
    const isRepeat = event.detail > 1 && button === this.lastTapped;
    const endsDrag = this.hasMoved && !isFromKeyboard(event);
    this.lastTapped = button;
    if (button && !isRepeat && !endsDrag) this.on.tapTile(button.value as Tile);
  };

  private tryToLift({ button, startOnScreen: from }: Press, event: PointerEvent): boolean {
    const to = screenPointOf(event);
    if (this.hasMoved || distance(from, to) < TAP_SLOP) return false;
    this.hasMoved = true;
    const isSideways = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    this.mayScroll = isSideways && getComputedStyle(button).touchAction !== 'none';
    return this.on.liftTile(button.value as Tile);
  }

  private isOutsideHand({ clientX, clientY }: PointerEvent): boolean {
    return !this.dom.shadow.elementFromPoint(clientX, clientY)?.closest('.hand');
  }

  private dragOf({ button, grip }: Press, event: PointerEvent): Drag {
    const pointer = this.dom.coordinates.ofPointer(event);
    const size = { width: button.offsetWidth, height: button.offsetHeight };
    const ghost = { x: pointer.x + grip.x, y: pointer.y + grip.y, ...size };
    return { tile: button.value as Tile, pointer, ghost };
  }

  private finish(drag: Drag | null): void {
    const wasDragging = this.current !== null;
    this.press = null;
    this.current = null;
    if (wasDragging) this.on.dropTile(drag);
  }
}
