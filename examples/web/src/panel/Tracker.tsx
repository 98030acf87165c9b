import { type PlayerView, tracker } from 'chickenfoot-dominoes';
import type { CSSProperties } from 'react';
import { useLanguage } from '../game/store';
import { namesIn } from '../text/languages';

/** What each other seat is known to hold none of. One that has gone out lacks everything, and is left out. */
export function knownLacks(view: PlayerView) {
  return tracker(view)
    .lacks.map((numbers, seat) => ({ seat, numbers }))
    .filter(({ seat }) => seat !== view.seat && view.round.handSizes[seat]! > 0);
}

/** How many tiles of each number you have not seen, and who is known to hold none. */
export function Tracker({ view }: { view: PlayerView }) {
  const { words, text } = useLanguage();
  const { unseen } = tracker(view);
  const lacks = knownLacks(view);
  const names = namesIn(view, words);
  return (
    <section className="tracker" aria-labelledby="tracker-title">
      <h2 id="tracker-title">{text.unseen}</h2>
      <ul className="unseen-tiles" style={{ '--most': unseen.length } as CSSProperties}>
        {unseen.map((count, number) => (
          <li key={number} data-lacked={lacks.some(({ numbers }) => numbers.includes(number))}>
            <span className="unseen">{text.unseenWith(count, number)}</span>
            <span className="count" aria-hidden>
              {count}
            </span>
            <span className="stack" style={{ '--count': count } as CSSProperties} />
            <b aria-hidden>{number}</b>
          </li>
        ))}
      </ul>
      <dl className="lacking">
        {lacks.map(({ seat, numbers }) => (
          <div key={seat}>
            <dt>{text.seatLacks(names[seat]!)}</dt>
            <dd>
              {numbers.map((number) => (
                <b key={number}>{number}</b>
              ))}
              {numbers.length === 0 && text.nothingKnown}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
