// The tiles that a person has not seen, what the others are known to lack, and the round's moves.

import { type PlayerView, tracker } from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import { namesIn, useLanguage } from '../shell/preferences';

/** A wide screen has it beside the table. A narrow one has it in a `slot` of the table, when asked. */
export function Tracker({ view, slot }: { view: PlayerView; slot?: string }) {
  const { words, text } = useLanguage();
  const { unseen, lacks } = tracker(view);
  const names = namesIn(view.names, words);
  // A seat that has gone out lacks everything.
  const others = [...names.keys()].filter(
    (seat) => seat !== view.seat && view.round.handSizes[seat]! > 0,
  );
  const lacking = others.filter((seat) => lacks[seat]!.length > 0);
  const { turns } = captions(view, { words });
  return (
    <section className="tracker" slot={slot} aria-label={text.tracker} tabIndex={0}>
      <h2>{text.unseen}</h2>
      <ul className="unseen-tiles">
        {unseen.map((count, number) => (
          <li key={number} data-lacked={lacking.some((seat) => lacks[seat]!.includes(number))}>
            <span className="unseen">{text.unseenWith(count, number)}</span>
            <b aria-hidden>{number}</b>
            <span className="count" aria-hidden>
              {count}
            </span>
          </li>
        ))}
      </ul>
      {lacking.map((seat) => (
        <p key={seat} className="lacks">
          {text.seatLacks(names[seat]!, lacks[seat]!)}
        </p>
      ))}
      <h2>{text.thisRound}</h2>
      <ol reversed>{turns.map((line, index) => <li key={index}>{line}</li>).reverse()}</ol>
    </section>
  );
}
