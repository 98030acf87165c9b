import { roundCount } from 'chickenfoot-dominoes';
import { useState } from 'react';
import { forget } from '../browser-storage';
import { Icon } from '../controls/Icon';
import { Question } from '../controls/Question';
import { useLanguage } from '../preferences';
import { namesIn } from '../text/languages';
import { type Game, withYouAs } from './game';
import { decode, download, keptAside, type KeptAside } from './storage';

/** Tells one game from another, by its players and its round. */
export function useGameName() {
  const { words, text } = useLanguage();
  return ({ state, people }: Pick<Game, 'state' | 'people'>) => {
    const names = namesIn(withYouAs(text.you, state, people), words).join(', ');
    return `${names} · ${text.round(state.round.index + 1, roundCount(state))}`;
  };
}

/** Games that a deal replaced, and those that would not open when the page loaded. */
export function KeptGames({ onOpen }: { onOpen: (game: Game, from: KeptAside) => void }) {
  const { words, text } = useLanguage();
  const nameOfGame = useGameName();
  const [games, setGames] = useState(() =>
    keptAside().map((kept) => ({ kept, game: decode(kept.text) })),
  );
  const [doomed, setDoomed] = useState<{ key: string; name: string } | null>(null);

  function remove(key: string) {
    forget(key);
    setGames(games.filter(({ kept }) => kept.key !== key));
  }

  if (games.length === 0) return null;
  return (
    <section className="kept">
      <h3>{text.keptAside}</h3>
      {games.map(({ kept, game }) => {
        const name = typeof game === 'string' ? text.kept[game] : nameOfGame(game);
        return (
          <div key={kept.key} className="line">
            <p>
              <span>{name}</span>
              <small>{kept.date?.toLocaleString(words.language())}</small>
            </p>
            {typeof game === 'string' ? (
              <button onClick={() => download(kept.text)}>{text.download}</button>
            ) : (
              <button onClick={() => onOpen(game, kept)}>{text.open}</button>
            )}
            <button
              aria-label={`${text.delete}: ${name}`}
              onClick={() => setDoomed({ key: kept.key, name })}
            >
              <Icon name="close" />
            </button>
          </div>
        );
      })}
      {doomed && (
        <Question
          title={text.deleteQuestion}
          yes={text.delete}
          onYes={() => remove(doomed.key)}
          onClose={() => setDoomed(null)}
        >
          {doomed.name}
        </Question>
      )}
    </section>
  );
}
