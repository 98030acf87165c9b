import { type PlayerView, tracker } from 'chickenfoot-dominoes';
import type { CSSProperties } from 'react';
import { useLanguage } from '../preferences';
import { namesIn } from '../text/languages';

/** What each other seat is known to hold none of. One that has gone out lacks everything, and is left out. */
export function knownLacks(view: PlayerView) {
  return tracker(view)
    .lacks.map((numbers, seat) => ({ seat, numbers }))
    .filter(({ seat }) => seat !== view.seat && view.round.handSizes[seat]! > 0);
}

/** More numbers than a double-12 set has would not fit across a phone, so they take two rows. */
const MOST_IN_A_ROW = 13;

/** How many tiles of each number you have not seen. A number that someone lacks is marked. */
export function UnseenTiles({ view }: { view: PlayerView }) {
  const { text } = useLanguage();
  const { unseen } = tracker(view);
  const lacks = knownLacks(view);
  const columns = Math.ceil(unseen.length / Math.ceil(unseen.length / MOST_IN_A_ROW));
  const sizes = { '--most': unseen.length, '--columns': columns } as CSSProperties;
  return (
    <ul className="unseen-tiles" style={sizes}>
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
  );
}

export function Lacks({ view }: { view: PlayerView }) {
  const { words, text } = useLanguage();
  const names = namesIn(view, words);
  return (
    <dl className="lacking">
      {knownLacks(view).map(({ seat, numbers }) => (
        <div key={seat}>
          <dt>{text.seatLacks(names[seat]!)}</dt>
          <dd>
            {numbers.map((number) => (
              <b key={number}>{number}</b>
            ))}
            {numbers.length === 0 && <span>{text.nothingKnown}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
