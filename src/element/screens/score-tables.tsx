// The tables of a round's hands, of the standings, and of every round's scores.

import type { ComponentChild } from 'preact';
import { seatsWithLowest, totalsOf } from '../../core/game/scoring/count-points.js';
import type { HandScore, RoundScore } from '../../core/game/state.js';
import { sortTiles } from '../../core/tiles/parse.js';
import { tileOf } from '../../core/tiles/tile.js';
import { classes } from '../../ui/svg/markup.js';
import { nameOf, type Say } from '../../words/say.js';
import { TilePicture } from '../parts.js';
import type { Scene } from '../scene.js';
import type { OnStage } from '../stage.js';

/** Pixels that a column of the score sheet needs, for a short name over three digits. */
const SCORE_COLUMN = 64;
/** The widest that a screen gets, as in table.css. */
const WIDEST_SCREEN = 560;

const nameAt = ({ view, say }: Scene, seat: number) => <bdi>{nameOf(view.names, seat, say)}</bdi>;
const badge = (say: Say) => <span class="badge">{say('table.winner')}</span>;

function Head({ headings }: { headings: readonly ComponentChild[] }) {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
  );
}

/** How a score is made up, if it is more than the pips. A variant may also change a round's scores. */
function explanationOf({ pips, penalties, total }: HandScore, score: number, say: Say) {
  const ofRound =
    score === total ? [] : [{ kind: 'variant', tile: null, points: score - total } as const];
  const extras = [...penalties, ...ofRound].map((penalty) => say('table.penalty', penalty));
  return extras.length > 0 ? [say('table.pips', { pips }), ...extras].join(' ') : null;
}

/** `winners` are the seats to mark. */
export function HandsTable(props: {
  scene: Scene;
  result: RoundScore;
  winners: readonly number[];
}) {
  const { scene, result, winners } = props;
  const { view, say } = scene;
  const totals = totalsOf(view);
  const row = (hand: HandScore, seat: number) => {
    const score = result.scores[seat]!;
    const explanation = explanationOf(hand, score, say);
    return (
      <tr part={classes('result', winners.includes(seat) && 'winner')}>
        <th scope="row">
          {nameAt(scene, seat)} {winners.includes(seat) && badge(say)}{' '}
          <span class="left-in-hand">
            {sortTiles(hand.tiles).map((tile) => (
              <TilePicture tile={tile} setting={scene} />
            ))}
            {result.wentOut === seat && <small>{say('table.wentOut')}</small>}
          </span>
          {explanation && <small part="penalties">{explanation}</small>}
        </th>
        <td>{score}</td>
        <td>{totals[seat]}</td>
      </tr>
    );
  };
  const round = `${say('sheet.round')} ${view.round.index + 1}`;
  return (
    <table class="results hands" part="hands">
      <Head headings={[say('table.leftInHand'), round, say('sheet.total')]} />
      <tbody>{result.hands.map(row)}</tbody>
    </table>
  );
}

/** The lowest total first. Seats with the same total share a place. */
export function Standings({ scene }: { scene: Scene }) {
  const { view, say } = scene;
  const totals = totalsOf(view);
  const winners = seatsWithLowest(totals);
  const ranked = totals.map((total, seat) => ({ total, seat })).sort((a, b) => a.total - b.total);
  return (
    <table class="results standings" part="standings">
      <Head headings={[say('table.standings'), say('sheet.total')]} />
      <tbody>
        {ranked.map(({ total, seat }) => (
          <tr part={classes('result', winners.includes(seat) && 'winner')}>
            <th scope="row">
              <span class="place">{totals.filter((other) => other < total).length + 1}</span>{' '}
              {nameAt(scene, seat)} {winners.includes(seat) && badge(say)}
            </th>
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The seats in groups of even size, with at most `most` in each. */
function inGroups(seatCount: number, most: number): number[][] {
  const size = Math.ceil(seatCount / Math.ceil(seatCount / most));
  const seats = [...Array(seatCount).keys()];
  return seats.filter((seat) => seat % size === 0).map((first) => seats.slice(first, first + size));
}

/** A row for each round. Seats that do not fit across get another table, so that none is out of sight. */
export function ScoreSheet({ stage: { scene, dom } }: OnStage) {
  const { view, say } = scene;
  const width = Math.min(WIDEST_SCREEN, dom.find('.container')!.offsetWidth);
  const seatsAcross = Math.max(2, Math.floor(width / SCORE_COLUMN) - 1);
  return inGroups(view.names.length, seatsAcross).map((seats) => {
    const row = (heading: string, points: readonly number[]) => (
      <tr>
        <th scope="row">{heading}</th>
        {seats.map((seat) => (
          <td>{points[seat]}</td>
        ))}
      </tr>
    );
    return (
      <table class="scores" part="score-sheet">
        <Head headings={[say('sheet.center'), ...seats.map((seat) => nameAt(scene, seat))]} />
        <tbody>
          {view.startingTotals && row(say('sheet.start'), view.startingTotals)}
          {view.results.map(({ center, scores }) => row(tileOf(center, center), scores))}
        </tbody>
        <tfoot>{row(say('sheet.total'), totalsOf(view))}</tfoot>
      </table>
    );
  });
}
