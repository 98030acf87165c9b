// The player's tiles. They shrink to fit, then take a second row, and then scroll sideways, with a
// count at each side of the tiles that are out of view.

import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { last } from '../../core/base/values.js';
import { sortTiles } from '../../core/tiles/parse.js';
import type { Tile } from '../../core/tiles/tile.js';
import { classes } from '../../ui/svg/markup.js';
import { stepFocus } from '../browser/keyboard.js';
import { wantsMotion } from '../browser/motion.js';
import { isOnTurn, playsOf, type Scene } from '../scene.js';
import type { ShadowDom } from '../shadow-dom.js';
import { tilePicture } from '../templates.js';
import type { TileDrag } from './tile-drag.js';

/** Pixels to leave beside a tile that is scrolled into view. */
const MARGIN = 6;
/** The share of the visible hand that one press of an arrow scrolls by. */
const PAGE = 0.8;

type ScrollSide = 'left' | 'right';

function fittingTiles({ view }: Scene): Tile[] {
  return sortTiles(view.hand).filter((tile) => playsOf(view, tile).length > 0);
}

export class HandRow {
  private scrolls = false;
  private outOfView: Record<ScrollSide, readonly Tile[]> = { left: [], right: [] };

  constructor(
    private dom: ShadowDom,
    private drag: TileDrag,
  ) {}

  findTile(tile: Tile | null | undefined): HTMLElement | null {
    return tile ? this.dom.find(`.row [value="${tile}"]`) : null;
  }

  template(scene: Scene) {
    const { view, say } = scene;
    const { drag } = this;
    const hand = sortTiles(view.hand);
    const fitting = fittingTiles(scene);
    // Tab stops at the tiles that matter, and the arrow keys reach the rest.
    const tabStops = fitting.length > 0 ? fitting : hand.slice(0, 1);
    const tileButton = (tile: Tile) => html`
      <button
        value=${tile}
        part=${classes('hand-tile', fitting.includes(tile) && 'fits', tile === scene.activeTile && 'picked')}
        tabindex=${tabStops.includes(tile) ? 0 : -1}
        aria-disabled=${!fitting.includes(tile)}
        aria-pressed=${tile === scene.activeTile}
        ?data-dragged=${tile === drag.current?.tile}
      >${tilePicture(tile, scene)}</button>
    `;
    return html`
      <div
        class="hand"
        part="hand"
        ?data-on-turn=${isOnTurn(view)}
        ?data-scrolls=${this.scrolls}
        .style=${`--tiles: ${Math.max(1, hand.length)}; --pairs: ${Math.ceil(hand.length / 2)}`}
      >
        ${this.moreButton('left', scene, fitting)}
        <div
          class="scroller"
          role="group"
          tabindex="-1"
          aria-label=${say('table.hand')}
          @scroll=${this.countOutOfView}
          @keydown=${this.onKeyDown}
          @focusin=${this.onFocusIn}
          @click=${drag.onClick}
          @pointerdown=${drag.onPointerDown}
          @pointermove=${drag.onPointerMove}
          @pointerup=${drag.onPointerUp}
          @pointercancel=${drag.onPointerCancel}
          @touchmove=${drag.onTouchMove}
        >
          <div class="row">${repeat(hand, (tile) => tile, tileButton)}</div>
        </div>
        ${this.moreButton('right', scene, fitting)}
      </div>
    `;
  }

  /** Call this when the hand or its size has changed. It scrolls to the tile that matters most. */
  measure(scene: Scene): void {
    const scrolls = this.dom.find('.row')!.offsetWidth > this.dom.find('.hand')!.clientWidth;
    if (scrolls !== this.scrolls) {
      this.scrolls = scrolls;
      this.dom.render();
    }
    const { view, activeTile } = scene;
    const justDrawn = view.round.hasDrawn && isOnTurn(view) ? last(view.hand) : null;
    const wanted = this.findTile(activeTile ?? fittingTiles(scene)[0] ?? justDrawn);
    if (wanted) this.scrollTo(wanted);
    this.countOutOfView();
  }

  private moreButton(side: ScrollSide, { say }: Scene, fittingInHand: readonly Tile[]) {
    const tiles = this.outOfView[side].length;
    const fitting = this.outOfView[side].filter((tile) => fittingInHand.includes(tile)).length;
    const scroll = () => {
      const scroller = this.dom.find('.scroller')!;
      const left = (side === 'left' ? -PAGE : PAGE) * scroller.clientWidth;
      scroller.scrollBy({ left, behavior: wantsMotion() ? 'smooth' : 'auto' });
    };
    return html`
      <button
        class="more"
        part="more-tiles"
        tabindex="-1"
        aria-label=${say('table.moreTiles', { tiles, fitting })}
        aria-disabled=${tiles === 0}
        ?data-fits=${fitting > 0}
        @click=${scroll}
      >${tiles}</button>
    `;
  }

  private onKeyDown = (event: KeyboardEvent): void => {
    stepFocus(event, this.dom.findAll('.row button'));
  };

  private onFocusIn = (event: FocusEvent): void => {
    // Only for the keyboard: scrolling under a finger that has just come down would move its tile away.
    const target = event.target as HTMLElement;
    if (target.matches('button:focus-visible')) this.scrollTo(target);
  };

  /** How many pixels of a tile are out of view at each side. */
  private overhang({ offsetLeft, offsetWidth }: HTMLElement): Record<ScrollSide, number> {
    const { scrollLeft, clientWidth } = this.dom.find('.scroller')!;
    return {
      left: scrollLeft - offsetLeft,
      right: offsetLeft + offsetWidth - (scrollLeft + clientWidth),
    };
  }

  /** `scrollIntoView` would scroll the page too. */
  private scrollTo(tile: HTMLElement): void {
    const scroller = this.dom.find('.scroller')!;
    const { left, right } = this.overhang(tile);
    if (left > 0) scroller.scrollLeft -= left + MARGIN;
    else if (right > 0) scroller.scrollLeft += right + MARGIN;
  }

  private countOutOfView = (): void => {
    const buttons = this.dom.findAll<HTMLButtonElement>('.row button');
    const hiddenAt = (side: ScrollSide) =>
      buttons
        .filter((button) => this.overhang(button)[side] > MARGIN)
        .map(({ value }) => value as Tile);
    this.outOfView = { left: hiddenAt('left'), right: hiddenAt('right') };
    if (this.scrolls) this.dom.render();
  };
}
