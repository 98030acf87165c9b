// The players in the order of play, each with their number of tiles and their total.

import { html, nothing } from 'lit-html';
import { totalsOf } from '../core/game/scoring/count-points.js';
import { classes } from '../ui/svg/markup.js';
import { nameOf } from '../words/say.js';
import type { Scene } from './scene.js';
import type { ShadowDom } from './shadow-dom.js';

/** More than this may not fit across a phone. Without a session, the row then scrolls. */
const MOST_WITHOUT_SCROLLING = 4;
/** With a session the seats shrink instead, and more than this take two rows. */
const MOST_IN_A_ROW = 6;

/** What has to be said of someone at an online table, if anything. */
function presenceOf({ snapshot, view }: Scene, seat: number) {
  const player = snapshot?.players?.[seat];
  if (!player || player.skill !== null) return null;
  if (player.isFree) return 'free';
  if (player.hasStandIn) return 'stand-in';
  if (!player.isHere) return 'away';
  return player.isReady && view.phase === 'round-over' ? 'ready' : null;
}

/** Where "Player 11" does not fit, it is cut before its number, which tells it from the others. */
function nameKeepingNumber(name: string) {
  const digits = / (\d{1,2})$/.exec(name)?.[1];
  if (!digits) return name;
  const start = name.slice(0, -digits.length - 1);
  return html`<span class="before-number" .style=${`--digits: ${digits.length}`}>${start}</span> ${digits}`;
}

function seatItem(scene: Scene, seat: number, points: number) {
  const { view, say, snapshot } = scene;
  const { names, round, results, phase } = view;
  const isOnTurn = phase === 'playing' && seat === round.turn;
  const isOwn = snapshot !== null && seat === view.seat;
  const presence = presenceOf(scene, seat);
  const tiles = round.handSizes[seat]!;
  const gained = results[round.index]?.scores[seat] ?? null;
  return html`
    <li
      data-seat=${seat}
      part=${classes('seat', isOnTurn && 'on-turn', isOwn && 'own', presence ?? false)}
      aria-current=${isOnTurn ? 'true' : nothing}
    >
      <bdi class="name">${nameKeepingNumber(nameOf(names, seat, say))}</bdi>
      ${isOwn ? html`<span class="own-mark" role="img" aria-label=${say('table.yourSeat')}></span>` : nothing}
      <span class="count" role="img" aria-label=${say('table.handSize', { tiles })}>${tiles}</span>
      <span class="points" data-points=${points}><span>${say('table.points', { points, gained })}</span></span>
      ${presence && html`<span class="presence" part="presence">${say('table.presence', { presence })}</span>`}
      <slot name="seat-${seat}"></slot>
    </li>
  `;
}

export function seatList(scene: Scene) {
  const { view, say, snapshot } = scene;
  const count = view.names.length;
  const mayScroll = !snapshot && count > MOST_WITHOUT_SCROLLING;
  const columns = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
  return html`
    <ul
      class="seats"
      part="seats"
      aria-label=${say('table.seats')}
      tabindex=${mayScroll ? 0 : nothing}
      .style=${`--columns: ${columns}`}
    >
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
