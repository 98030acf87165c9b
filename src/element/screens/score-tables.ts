// The tables of a round's hands, of the standings, and of every round's scores.

import { html, nothing } from 'lit-html';
import { seatsWithLowest, totalsOf } from '../../core/game/scoring/count-points.js';
import type { HandScore, RoundScore } from '../../core/game/state.js';
import { sortTiles } from '../../core/tiles/parse.js';
import { tileOf } from '../../core/tiles/tile.js';
import { classes } from '../../ui/svg/markup.js';
import { nameOf, type Say } from '../../words/say.js';
import type { Scene } from '../scene.js';
import { tilePicture } from '../templates.js';

function seatName({ view, say }: Scene, seat: number) {
  return html`<bdi>${nameOf(view.names, seat, say)}</bdi>`;
}

function winnerBadge(say: Say, isWinner: boolean) {
  return isWinner ? html`<span class="badge">${say('table.winner')}</span>` : nothing;
}

/** How a score is made up, if it is more than the pips. A variant may also change a round's scores. */
function explanationOf(
  { pips, penalties, total }: HandScore,
  score: number,
  say: Say,
): string | null {
  const ofRound =
    score === total ? [] : [{ kind: 'variant', tile: null, points: score - total } as const];
  const extras = [...penalties, ...ofRound].map((penalty) => say('table.penalty', penalty));
  return extras.length > 0 ? [say('table.pips', { pips }), ...extras].join(' ') : null;
}

/** @param winners - The seats to mark. */
export function handsTable(scene: Scene, result: RoundScore, winners: readonly number[]) {
  const { view, say } = scene;
  const totals = totalsOf(view);
  const row = (hand: HandScore, seat: number) => {
    const score = result.scores[seat]!;
    const explanation = explanationOf(hand, score, say);
    return html`
      <tr part=${classes('result', winners.includes(seat) && 'winner')}>
        <th scope="row">
          ${seatName(scene, seat)} ${winnerBadge(say, winners.includes(seat))}
          <span class="left-in-hand">
            ${sortTiles(hand.tiles).map((tile) => tilePicture(tile, scene))}
            ${result.wentOut === seat ? html`<small>${say('table.wentOut')}</small>` : nothing}
          </span>
          ${explanation && html`<small part="penalties">${explanation}</small>`}
        </th>
        <td>${score}</td>
        <td><b>${totals[seat]}</b></td>
      </tr>
    `;
  };
  return html`
    <table class="results hands" part="hands">
      <thead>
        <tr>
          <th scope="col">${say('table.leftInHand')}</th>
          <th scope="col">${say('sheet.round')} ${view.round.index + 1}</th>
          <th scope="col">${say('sheet.total')}</th>
        </tr>
      </thead>
      <tbody>${result.hands.map(row)}</tbody>
    </table>
  `;
}

/** The lowest total first. Seats with the same total share a place. */
export function standingsTable(scene: Scene) {
  const { view, say } = scene;
  const totals = totalsOf(view);
  const winners = seatsWithLowest(totals);
  const ranked = totals.map((total, seat) => ({ total, seat })).sort((a, b) => a.total - b.total);
  const row = ({ total, seat }: (typeof ranked)[number]) => html`
    <tr part=${classes('result', winners.includes(seat) && 'winner')}>
      <th scope="row">
        <span class="place">${totals.filter((other) => other < total).length + 1}</span>
        ${seatName(scene, seat)} ${winnerBadge(say, winners.includes(seat))}
      </th>
      <td><b>${total}</b></td>
    </tr>
  `;
  return html`
    <table class="results standings" part="standings">
      <thead>
        <tr>
          <th scope="col">${say('table.standings')}</th>
          <th scope="col">${say('sheet.total')}</th>
        </tr>
      </thead>
      <tbody>${ranked.map(row)}</tbody>
    </table>
  `;
}

/** The seats in groups of even size, with at most `most` in each. */
function inGroups(seatCount: number, most: number): number[][] {
  const size = Math.ceil(seatCount / Math.ceil(seatCount / most));
  const seats = [...Array(seatCount).keys()];
  return seats.filter((seat) => seat % size === 0).map((first) => seats.slice(first, first + size));
}

/** A row for each round. Seats that do not fit across get another table, so that none is out of sight. */
export function scoreTables(scene: Scene, seatsAcross: number) {
  const { view, say } = scene;
  const table = (seats: readonly number[]) => {
    const row = (heading: string, points: readonly number[]) => html`
      <tr><th scope="row">${heading}</th>${seats.map((seat) => html`<td>${points[seat]}</td>`)}</tr>
    `;
    return html`
      <table class="scores" part="score-sheet">
        <thead>
          <tr>
            <th scope="col">${say('sheet.center')}</th>
            ${seats.map((seat) => html`<th scope="col">${seatName(scene, seat)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${view.startingTotals && row(say('sheet.start'), view.startingTotals)}
          ${view.results.map(({ center, scores }) => row(tileOf(center, center), scores))}
        </tbody>
        <tfoot>${row(say('sheet.total'), totalsOf(view))}</tfoot>
      </table>
    `;
  };
  return inGroups(view.names.length, seatsAcross).map(table);
}
