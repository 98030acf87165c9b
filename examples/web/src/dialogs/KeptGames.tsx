import { roundCount } from 'chickenfoot-dominoes';
import { useState } from 'react';
import { decode, download, keptAside } from '../game/storage';
import { reopen, useLanguage } from '../game/store';

/** Games that would not open when the page loaded, and the one that the latest deal replaced. */
export function KeptGames({ onOpened }: { onOpened: () => void }) {
  const { words, text } = useLanguage();
  const [games] = useState(() => keptAside().map((kept) => ({ kept, game: decode(kept.text) })));
  if (games.length === 0) return null;
  return (
    <section className="kept">
      <h3>{text.keptAside}</h3>
      {games.map(({ kept, game }) => (
        <div key={kept.key}>
          <p>
            {typeof game === 'string'
              ? text.kept[game]
              : `${text.kept.replaced} · ${text.round(game.state.round.index + 1, roundCount(game.state))}`}
            <small>{kept.date?.toLocaleString(words.language())}</small>
          </p>
          {typeof game === 'string' ? (
            <button onClick={() => download(kept.text)}>{text.download}</button>
          ) : (
            <button
              onClick={() => {
                reopen(kept, game);
                onOpened();
              }}
            >
              {text.open}
            </button>
          )}
        </div>
      ))}
    </section>
  );
}
