// Tells taps on the hand's tiles from drags. A drag that ends in the hand arranges it, and only one
// that ends further away can play the tile.

import type { Tile } from '../../core/tiles/tile.js';
import { distance, type Point } from '../../ui/layout/geometry.js';
import type { Aim } from '../board/end-circles.js';
import { isFromKeyboard, keepTouch, screenPointOf, TAP_SLOP } from '../browser.js';
import { dropTile, liftTile, putBack, tapTile } from '../moves.js';
import { heldTile, type Stage } from '../stage.js';
import { keepOrder, orderOf, withTileAt } from './order.js';

/** A tile that is being dragged, in the element's own pixels. */
interface Drag extends Required<Aim> {
  readonly tile: Tile;
  /** The place in the hand that it would take, or `null` while it is away from the hand. */
  readonly place: number | null;
}

/** A pointer that is down on a tile. */
interface Press {
  readonly button: HTMLButtonElement;
  readonly pointerId: number;
  readonly startOnScreen: Point;
  /** From the pointer to the tile's middle. It stays the same, so that the tile does not jump. */
  readonly grip: Point;
}

/** A finger that arranges tiles strays a little, so the lines above and below count as the hand. */
const BY_THE_HAND = '.hand, .status, .boneyard, .tools';

const buttonOf = ({ target }: Event) => (target as Element).closest('button');

export class TileDrag {
  current: Drag | null = null;
  private press: Press | null = null;
  /** A drag ends with a `click` event too, which is not a tap. */
  private hasMoved = false;
  /** Whether the drag began sideways in a hand that scrolls, so that the browser may take it over. */
  private mayScroll = false;
  private lastTapped: Element | null = null;

  constructor(private stage: Stage) {}

  /** Where the dragged tile is, while it is away from the hand. */
  get aim(): Aim | null {
    return this.current?.place === null ? this.current : null;
  }

  /** The hand, with the dragged tile in the place that it would take. */
  get order(): Tile[] {
    const order = orderOf(this.stage.scene.view);
    const { current } = this;
    return current && current.place !== null
      ? withTileAt(order, current.tile, current.place)
      : order;
  }

  cancel(): void {
    if (!this.release()) return;
    if (this.stage.scene.picked) putBack(this.stage);
    else this.stage.dom.render();
  }

  /** A drag goes on while others move, but not once its tile has left the screen. */
  forgetUnlessIn(hand: readonly Tile[]): void {
    if (this.press && !hand.includes(this.press.button.value as Tile)) this.release();
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    const button = buttonOf(event);
    if (!button || event.button !== 0 || this.current) return;
    const { pointerId } = event;
    const pointer = this.stage.dom.pointOf(event);
    const middle = this.stage.dom.middleOf(button);
    const grip = { x: middle.x - pointer.x, y: middle.y - pointer.y };
    button.setPointerCapture(pointerId);
    this.press = { button, pointerId, grip, startOnScreen: screenPointOf(event) };
    this.hasMoved = false;
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { press, stage } = this;
    if (press?.pointerId !== event.pointerId) return;
    if (!this.hasMoved) {
      const [from, to] = [press.startOnScreen, screenPointOf(event)];
      if (distance(from, to) < TAP_SLOP) return;
      const isSideways = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
      this.mayScroll = isSideways && getComputedStyle(press.button).touchAction !== 'none';
      this.hasMoved = true;
    }
    const { tile, place } = (this.current = this.dragOf(press, event));
    if (place === null && stage.scene.picked !== tile) liftTile(stage, tile);
    stage.dom.render();
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    const { press, stage } = this;
    if (press?.pointerId !== event.pointerId) return;
    if (!this.current) return void this.release();
    const drag = (this.current = this.dragOf(press, event));
    const { order } = this;
    const { view, picked, say } = stage.scene;
    this.release();
    if (drag.place === null) return dropTile(stage, drag.tile, drag);
    const isArranged = order.join() !== orderOf(view).join();
    if (isArranged) keepOrder(view, order);
    // The tile is picked up only if it has been away from the hand.
    if (picked) putBack(stage, isArranged ? null : say('table.missedDrop', { tile: drag.tile }));
    else stage.dom.render();
  };

  /** The browser cancels a pointer when it takes the swipe for scrolling. */
  readonly onPointerCancel = (event: PointerEvent): void => {
    if (this.press?.pointerId === event.pointerId) this.cancel();
  };

  readonly onTouchMove = (event: TouchEvent): void => {
    if (this.current && !this.mayScroll) keepTouch(event);
  };

  readonly onClick = (event: MouseEvent): void => {
    const button = buttonOf(event);
    // The second half of a double click would put the tile back again.
    const isRepeat = event.detail > 1 && button === this.lastTapped;
    const endsDrag = this.hasMoved && !isFromKeyboard(event);
    this.lastTapped = button;
    if (button && !isRepeat && !endsDrag) tapTile(this.stage, button.value as Tile);
  };

  private dragOf({ button, grip }: Press, event: PointerEvent): Drag {
    const { dom } = this.stage;
    const pointer = dom.pointOf(event);
    const size = { width: button.offsetWidth, height: button.offsetHeight };
    const ghost = { x: pointer.x + grip.x, y: pointer.y + grip.y, ...size };
    const isByTheHand = dom.isAt(screenPointOf(event), BY_THE_HAND);
    const place = isByTheHand ? this.placeNearest(ghost) : null;
    return { tile: button.value as Tile, pointer, ghost, place };
  }

  private placeNearest(point: Point): number {
    const { stage } = this;
    const away = this.order.map((tile) =>
      distance(stage.dom.middleOf(heldTile(stage, tile)!), point),
    );
    return away.indexOf(Math.min(...away));
  }

  /** Returns whether a tile was being dragged. */
  private release(): boolean {
    const wasDragging = this.current !== null;
    this.press = null;
    this.current = null;
    return wasDragging;
  }
}
