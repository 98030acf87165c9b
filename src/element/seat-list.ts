// The players in the order of play, each with their number of tiles and their total.

import { html, nothing } from 'lit-html';
import { totalsOf } from '../game/scoring/totals.js';
import { classes } from '../ui/svg/markup.js';
import { nameOf } from '../words/say.js';
import type { Scene } from './scene.js';
import type { ShadowDom } from './shadow-dom.js';

/** More than this may not fit across a phone. The row then scrolls, so the keyboard has to reach it. */
const MOST_IN_A_ROW = 4;

function seatItem({ view, say }: Scene, seat: number, points: number) {
  const { names, round, results, phase } = view;
  const isOnTurn = phase === 'playing' && seat === round.turn;
  const tiles = round.handSizes[seat]!;
  const gained = results[round.index]?.scores[seat] ?? null;
  return html`
    <li
      data-seat=${seat}
      part=${classes('seat', isOnTurn && 'on-turn')}
      aria-current=${isOnTurn ? 'true' : nothing}
    >
      <bdi class="name">${nameOf(names, seat, say)}</bdi>
      <span class="count" role="img" aria-label=${say('table.handSize', { tiles })}>${tiles}</span>
      <span class="points">${say('table.points', { points, gained })}</span>
      <slot name="seat-${seat}"></slot>
    </li>
  `;
}

export function seatList(scene: Scene) {
  const { view, say } = scene;
  const mayScroll = view.names.length > MOST_IN_A_ROW;
  return html`
    <ul class="seats" part="seats" aria-label=${say('table.seats')} tabindex=${mayScroll ? 0 : nothing}>
      ${totalsOf(view).map((points, seat) => seatItem(scene, seat, points))}
    </ul>
  `;
}

export function findSeat(dom: ShadowDom, seat: number): HTMLElement {
  return dom.find(`.seats [data-seat="${seat}"]`)!;
}

/** Brings a seat to the middle of the row. `scrollIntoView` would scroll the page too. */
export function scrollToSeat(dom: ShadowDom, seat: number): void {
  const row = dom.find('.seats')!;
  const { offsetLeft, offsetWidth } = findSeat(dom, seat);
  row.scrollLeft = offsetLeft + offsetWidth / 2 - row.clientWidth / 2;
}
