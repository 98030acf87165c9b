import { type PlayerView, totals, tracker } from 'chickenfoot-dominoes';
import { useEffect } from 'react';
import { TilePicture } from '../TilePicture';
import { middleOf } from './screen';

const MOST_BACKS = 12;

/** Each player in the order of play, with their tiles, their total and what they lack. */
export function Seats({ view }: { view: PlayerView }) {
  const { names, round, phase } = view;
  const points = totals(view);
  const { lacks } = tracker(view);

  // With many players the row scrolls.
  useEffect(() => {
    const seat = document.querySelector(`[data-seat="${round.turn}"]`)!;
    const row = seat.parentElement!;
    row.scrollBy(middleOf(seat).x - middleOf(row).x, 0);
  }, [round.turn]);

  return (
    <ul className="seats" aria-label="Players" tabIndex={names.length > 4 ? 0 : undefined}>
      {names.map((name, seat) => {
        const size = round.handSizes[seat]!;
        const lacked = seat === view.seat || size === 0 ? [] : lacks[seat]!;
        return (
          <li key={seat} data-seat={seat} aria-current={phase === 'playing' && round.turn === seat}>
            <b>{name}</b>
            <span className="points">
              {points[seat]} {points[seat] === 1 ? 'pt' : 'pts'}
            </span>
            <span className="backs">
              {Array.from({ length: Math.min(size, MOST_BACKS) }, (_, index) => (
                <TilePicture key={index} tile={null} />
              ))}
              <span className="count">
                {size}
                <span className="unseen"> in hand</span>
              </span>
            </span>
            {lacked.length > 0 && <span className="lacks">no {lacked.join(' ')}</span>}
          </li>
        );
      })}
    </ul>
  );
}
