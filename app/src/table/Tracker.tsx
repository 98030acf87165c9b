// The tiles that a person has not seen, what the others are known to lack, and the round's moves.

import { type PlayerView, tracker } from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import { IconButton } from '../shell/controls';
import { namesIn, useLanguage } from '../shell/preferences';

interface Props {
  readonly view: PlayerView;
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

/** On a phone it lies over the seats, and takes nothing from the table. */
export function Tracker({ view, isOpen, onClose }: Props) {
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
    <section className="tracker" aria-labelledby="tracker-title" data-open={isOpen} tabIndex={0}>
      <div className="line">
        <h2 id="tracker-title">{text.unseen}</h2>
        <IconButton icon="close" label={text.closeTracker} onClick={onClose} />
      </div>
      <ul className="unseen-tiles">
        {unseen.map((count, number) => (
          <li key={number} data-lacked={lacking.some((seat) => lacks[seat]!.includes(number))}>
            <span className="unseen">{text.unseenWith(count, number)}</span>
            <b aria-hidden>{number}</b>
            <span aria-hidden>{`×${count}`}</span>
          </li>
        ))}
      </ul>
      {lacking.map((seat) => (
        <p key={seat} className="lacks">
          {text.seatLacks(names[seat]!, lacks[seat]!)}
        </p>
      ))}
      <h2 id="moves-title">{text.thisRound}</h2>
      <ol reversed aria-labelledby="moves-title">
        {turns.map((line, index) => <li key={index}>{line}</li>).reverse()}
      </ol>
    </section>
  );
}
