import { type PlayerView, tracker } from 'chickenfoot-dominoes';
import type { CSSProperties } from 'react';

/** How many tiles of each number you have not seen, and who is known to hold none. */
export function Tracker({ view }: { view: PlayerView }) {
  const { unseen, lacks } = tracker(view);
  const opponents = [...view.names.keys()].filter((seat) => seat !== view.seat);
  return (
    <section className="tracker" aria-labelledby="tracker-title">
      <h2 id="tracker-title">Tiles you have not seen</h2>
      <ul className="unseen-tiles" style={{ '--most': unseen.length } as CSSProperties}>
        {unseen.map((count, number) => (
          <li key={number} data-lacked={opponents.some((seat) => lacks[seat]!.includes(number))}>
            <span className="count">{count}</span>
            <span className="unseen"> with a </span>
            <span className="stack" style={{ '--count': count } as CSSProperties} />
            <b>{number}</b>
          </li>
        ))}
      </ul>
      <dl className="lacking">
        {opponents.map((seat) => (
          <div key={seat}>
            <dt>{view.names[seat]} lacks</dt>
            <dd>
              {lacks[seat]!.map((number) => (
                <b key={number}>{number}</b>
              ))}
              {lacks[seat]!.length === 0 && 'nothing known'}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
