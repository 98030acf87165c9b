// Every game that this browser keeps, how a person has done against each level, and the backup.

import { winners } from 'chickenfoot-dominoes';
import { type ReactNode, useReducer, useState } from 'react';
import { type Game, type Level, LEVELS, useGameName, withYouAs } from '../game/game';
import { Review } from '../game/Review';
import { play } from '../game/store';
import {
  decode,
  type Fault,
  type Finished,
  finishedGames,
  keptAside,
  unpacked,
} from '../game/stored-game';
import { CardStandings, Standings } from '../keeper/Keeper';
import { gamesOf, type KeptGame, openCard } from '../keeper/page';
import { show, update, useKeeper } from '../keeper/store';
import { Page } from '../shell/controls';
import { ask, downloadStored, setNotice } from '../shell/messages';
import { goTo } from '../shell/navigation';
import { namesIn, useLanguage } from '../shell/preferences';
import { exportSheet, printSheet } from '../shell/sheets';
import { forget } from '../shell/store';
import { exportEverything, importEverything } from './backup';
import { Sheet } from './Sheet';

interface ItemProps {
  readonly date: string | undefined;
  readonly note?: string;
  /** By label, what can be done with it, besides deleting it. */
  readonly actions: Record<string, () => void>;
  readonly onDelete: () => void;
  readonly children?: ReactNode;
}

function Item({ date, note, actions, onDelete, children }: ItemProps) {
  const { words, text } = useLanguage();
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const when = date ? new Date(date).toLocaleString(words.language(), style) : text.record.noDate;
  const askDelete = () =>
    ask({ title: text.record.askDelete, detail: when, yes: text.delete, onYes: onDelete });
  return (
    <section className="item">
      <h3>{when}</h3>
      {note && <small>{note}</small>}
      {children}
      <div className="buttons">
        {Object.entries({ ...actions, [text.delete]: askDelete }).map(([label, action]) => (
          <button key={label} onClick={action}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

/** The text may still show the scores, and a later version may read it. */
function Unreadable({
  fault,
  stored,
  ...item
}: Pick<ItemProps, 'date' | 'onDelete'> & { fault: Fault; stored: string }) {
  const { text } = useLanguage();
  return (
    <Item
      {...item}
      note={text.record.faults[fault]}
      actions={{ [text.download]: () => downloadStored(stored) }}
    />
  );
}

/** Only the games that one person played alone say how they do against a level. */
function Levels({ games }: { games: readonly Finished[] }) {
  const { text } = useLanguage();
  const alone = games.filter(({ people }) => people === 1);
  const rankOf = (level: Level) =>
    typeof level === 'number' ? LEVELS.length + level : LEVELS.indexOf(level);
  const levels = [...new Set(alone.map(({ level }) => level))].sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
  if (levels.length === 0) return null;
  return (
    <table className="figures">
      <thead>
        <tr>
          {text.record.columns.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map((level) => {
          const played = alone.filter((game) => game.level === level);
          const points = played.reduce((sum, { totals }) => sum + totals[0]!, 0);
          return (
            <tr key={level}>
              <th scope="row">{text.levelName(level)}</th>
              <td>{played.length}</td>
              <td>{played.filter((game) => game.winners.includes(0)).length}</td>
              <td>{Math.round(points / played.length)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function FinishedItem({ finished, onDelete }: { finished: Finished; onDelete: () => void }) {
  const { words, text } = useLanguage();
  const [open, setOpen] = useState<{ game: Game; as: 'sheet' | 'review' } | null>(null);
  const { date, names, people, level } = finished;
  const opening = (as: 'sheet' | 'review') => () => {
    const game = unpacked(finished);
    if (typeof game === 'string') setNotice({ kind: game });
    else setOpen({ game, as });
  };
  const actions = { [text.record.sheet]: opening('sheet'), [text.review]: opening('review') };
  const close = () => setOpen(null);
  return (
    <Item
      date={date}
      note={people < names.length ? text.levelName(level) : ''}
      actions={actions}
      onDelete={onDelete}
    >
      <Standings {...finished} names={namesIn(withYouAs(text.you, names, people), words)} />
      {open?.as === 'sheet' && <Sheet state={open.game.state} date={date} onClose={close} />}
      {open?.as === 'review' && <Review game={open.game} onClose={close} />}
    </Item>
  );
}

function CardItem({ game }: { game: KeptGame }) {
  const { page } = useKeeper();
  const { text } = useLanguage();
  const { date } = game;
  const card = openCard(game.card);
  const others = (games: readonly KeptGame[] = []) => games.filter((one) => one.card !== game.card);
  const onDelete = () =>
    game.card === page.card
      ? show({ card: undefined, date: undefined })
      : update({ past: others(page.past) });
  if (typeof card === 'string') {
    return (
      <Unreadable date={date} fault={card} stored={JSON.stringify(game.card)} onDelete={onDelete} />
    );
  }
  const actions = {
    [text.open]() {
      if (game.card !== page.card) show({ card, date, past: others(gamesOf(page)) });
      goTo('scores');
    },
    [text.print]: () => printSheet(card),
    [text.exportCsv]: () => exportSheet(card, date),
  };
  return (
    <Item
      date={date}
      note={winners(card).length === 0 ? text.record.notFinished : ''}
      actions={actions}
      onDelete={onDelete}
    >
      <CardStandings card={card} />
    </Item>
  );
}

function Backup() {
  const { record } = useLanguage().text;
  async function bringBack(input: HTMLInputElement) {
    const problem = importEverything((await input.files?.[0]?.text()) ?? '');
    input.value = '';
    if (problem) setNotice({ kind: problem });
    else location.reload();
  }
  return (
    <>
      <h2>{record.backup}</h2>
      <small>{record.backupHelp}</small>
      <div className="buttons">
        <button onClick={exportEverything}>{record.export}</button>
        <label className="button">
          <span>{record.import}</span>
          <input className="unseen" type="file" onChange={({ target }) => void bringBack(target)} />
        </label>
      </div>
    </>
  );
}

export function Record() {
  const { text } = useLanguage();
  const { record } = text;
  const nameOf = useGameName();
  const { page } = useKeeper();
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  const [finished, aside] = [finishedGames(), keptAside()];
  const cards = gamesOf(page).sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const deleting = (key: string) => () => {
    forget(key);
    readAgain();
  };
  const { unreadable } = page;
  return (
    <Page title={record.title}>
      {finished.length + aside.length + cards.length === 0 && !unreadable && (
        <p>{record.noGames}</p>
      )}
      <Levels games={finished} />
      <Backup />
      {aside.length > 0 && <h2>{record.keptAside}</h2>}
      {aside.map(({ key, text: stored, date }) => {
        const game = decode(stored);
        const item = { date, onDelete: deleting(key) };
        if (typeof game === 'string')
          return <Unreadable key={key} {...item} fault={game} stored={stored} />;
        return (
          <Item
            key={key}
            {...item}
            note={nameOf(game)}
            actions={{ [text.open]: () => play(game, key) }}
          />
        );
      })}
      {(cards.length > 0 || unreadable) && <h2>{record.realTables}</h2>}
      {cards.map((game, index) => (
        <CardItem key={`${game.date} ${index}`} game={game} />
      ))}
      {unreadable && (
        <Unreadable
          date={undefined}
          fault="damaged"
          stored={unreadable}
          onDelete={() => update({ unreadable: undefined })}
        />
      )}
      {finished.length > 0 && <h2>{record.finished}</h2>}
      {finished.map((one) => (
        <FinishedItem key={one.key} finished={one} onDelete={deleting(one.key)} />
      ))}
    </Page>
  );
}
