// The player's tiles. They shrink to fit, then take a second row, and then scroll sideways, with a
// count at each side of the tiles that are out of view.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { last } from '../../core/base/values.js';
import type { Tile } from '../../core/tiles/tile.js';
import { classes } from '../../ui/svg/markup.js';
import { clamp } from '../board/camera.js';
import { arrowOf, stepFocus, wantsMotion } from '../browser.js';
import { TilePicture } from '../parts.js';
import { isOnTurn, playsOf } from '../scene.js';
import { heldTile, type OnStage } from '../stage.js';
import { justDrawn, keepOrder, orderOf, withTileAt } from './order.js';
import type { TileDrag } from './tile-drag.js';

/** Pixels to leave beside a tile that is scrolled into view. */
const MARGIN = 6;
/** The share of the visible hand that one press of an arrow scrolls by. */
const PAGE = 0.8;

type Side = 'left' | 'right';

/** How many pixels of a tile are out of view at each side. */
function overhangOf({ offsetLeft, offsetWidth }: HTMLElement, scroller: HTMLElement) {
  const { scrollLeft, clientWidth } = scroller;
  return {
    left: scrollLeft - offsetLeft,
    right: offsetLeft + offsetWidth - (scrollLeft + clientWidth),
  };
}

/** `scrollIntoView` would scroll the page too. */
function scrollTo(tile: HTMLElement, scroller: HTMLElement): void {
  const { left, right } = overhangOf(tile, scroller);
  if (left > 0) scroller.scrollLeft -= left + MARGIN;
  else if (right > 0) scroller.scrollLeft += right + MARGIN;
}

export function Hand({ stage, drag }: OnStage & { drag: TileDrag }) {
  const { scene, dom, viewport } = stage;
  const { view, say, activeTile } = scene;
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const [outOfView, setOutOfView] = useState<Record<Side, Tile[]>>({ left: [], right: [] });
  const [announcement, announce] = useState({ text: '', view });

  const hand = orderOf(view);
  const shownOrder = drag.order;
  const drawn = justDrawn(view);
  const fitting = hand.filter((tile) => playsOf(view, tile).length > 0);
  // Tab stops at the tiles that matter, and the arrow keys reach the rest.
  const tabStops = fitting.length > 0 ? fitting : hand.slice(0, 1);

  function countOutOfView(): void {
    const hiddenAt = (side: Side) =>
      hand.filter((tile) => overhangOf(heldTile(stage, tile)!, scroller.current!)[side] > MARGIN);
    setOutOfView({ left: hiddenAt('left'), right: hiddenAt('right') });
  }

  useLayoutEffect(() => {
    setScrolls(dom.find('.row')!.offsetWidth > dom.find('.hand')!.clientWidth);
    const wanted = heldTile(
      stage,
      activeTile ?? fitting[0] ?? (isOnTurn(view) ? last(drawn) : null),
    );
    if (wanted && !drag.current) scrollTo(wanted, scroller.current!);
    countOutOfView();
  }, [view.step, view.hand.join(), scene.hint, scrolls, viewport.size]);

  /** An arrow key moves the focus, and with Shift the tile. */
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const tile = (event.target as HTMLButtonElement).value as Tile;
    if (!arrow || !event.shiftKey || !tile) return stepFocus(event, dom.findAll('.row button'));
    event.preventDefault();
    const place = clamp(hand.indexOf(tile) + arrow.x + arrow.y, 0, hand.length - 1);
    keepOrder(view, withTileAt(hand, tile, place));
    announce({ text: say('table.moved', { tile, place: place + 1, tiles: hand.length }), view });
    dom.render();
    heldTile(stage, tile)!.focus({ preventScroll: true });
    scrollTo(heldTile(stage, tile)!, scroller.current!);
  }

  /** Only for the keyboard: scrolling under a finger that has just come down would move its tile away. */
  function onFocusIn(event: FocusEvent): void {
    const target = event.target as HTMLElement;
    if (target.matches('button:focus-visible')) scrollTo(target, scroller.current!);
  }

  function moreButton(side: Side) {
    const tiles = outOfView[side].length;
    const fittingThere = outOfView[side].filter((tile) => fitting.includes(tile)).length;
    const scroll = () => {
      const left = (side === 'left' ? -PAGE : PAGE) * scroller.current!.clientWidth;
      scroller.current!.scrollBy({ left, behavior: wantsMotion() ? 'smooth' : 'auto' });
    };
    return (
      <button
        class={classes('more', side, fittingThere > 0 && 'primary')}
        part="more-tiles"
        tabIndex={-1}
        aria-label={say('table.moreTiles', { tiles, fitting: fittingThere })}
        aria-disabled={tiles === 0}
        onClick={scroll}
      >
        {tiles}
      </button>
    );
  }

  // A node that is moved loses its pointer, so during a drag only the CSS order changes.
  const tileButton = (tile: Tile) => (
    <button
      key={tile}
      value={tile}
      class={classes(tile === drag.current?.tile && 'dragged')}
      part={classes(
        'hand-tile',
        fitting.includes(tile) && 'fits',
        tile === activeTile && 'picked',
        drawn.includes(tile) && 'drawn',
      )}
      title={drawn.includes(tile) ? say('table.drawn') : undefined}
      style={{ order: shownOrder.indexOf(tile) }}
      tabIndex={tabStops.includes(tile) ? 0 : -1}
      aria-disabled={!fitting.includes(tile)}
      aria-pressed={tile === activeTile}
    >
      <TilePicture tile={tile} setting={scene} />
    </button>
  );

  return (
    <div
      class={classes('hand', isOnTurn(view) && 'on-turn', scrolls && 'scrolls')}
      part="hand"
      hidden={scene.snapshot.kind === 'online' && view.seat === null}
      style={`--tiles: ${Math.max(1, hand.length)}; --pairs: ${Math.ceil(hand.length / 2)}`}
    >
      {moreButton('left')}
      <div
        ref={scroller}
        class="scroller"
        role="group"
        tabIndex={-1}
        aria-label={`${say('table.hand')}. ${say('table.handKeys')}`}
        onScroll={countOutOfView}
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
        onClick={drag.onClick}
        onPointerDown={drag.onPointerDown}
        onPointerMove={drag.onPointerMove}
        onPointerUp={drag.onPointerUp}
        onPointerCancel={drag.onPointerCancel}
        onTouchMove={drag.onTouchMove}
      >
        <div class="row">{hand.map(tileButton)}</div>
      </div>
      {moreButton('right')}
      <span class="visually-hidden" role="status">
        {announcement.view === view && announcement.text}
      </span>
    </div>
  );
}

/** The picture that follows the pointer. */
export function Ghost({ stage, drag: { current } }: OnStage & { drag: TileDrag }) {
  if (!current) return null;
  const { x, y, width } = current.ghost;
  return (
    <div class="ghost" aria-hidden="true" style={`left: ${x}px; top: ${y}px; width: ${width}px`}>
      <TilePicture tile={current.tile} setting={stage.scene} />
    </div>
  );
}
