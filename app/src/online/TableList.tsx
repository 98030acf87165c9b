// The online tables at which this browser has a seat.

import { joinTable } from 'chickenfoot-dominoes/online';
import { useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { useEffect } from 'react';
import { goTo } from '../shell/navigation';
import { namesIn, useLanguage } from '../shell/preferences';
import { read, readAll, write } from '../shell/store';
import { isWaitingFor, nameKeyOf, TABLES } from './tables';

/** `joinTable` keeps each seat's token under this, and then the table's id. */
const TOKEN_KEY = `chickenfoot-token ${TABLES.replace(/^http/, 'ws')}/`;

function TableDoor({ id }: { id: string }) {
  const { words, text } = useLanguage();
  // It looks as a watcher, or the table would take the person to be back. Only if it does not know
  // their name does it ask with their token.
  const look = () => joinTable(`${TABLES}/${id}`, read(nameKeyOf(id)) ? { storage: null } : {});
  const snapshot = useSnapshot(useSession(look, [id]));
  const names = snapshot?.players.map(({ name }) => name) ?? [];
  const name = names[snapshot?.seat ?? -1] ?? read(nameKeyOf(id));
  useEffect(() => void (name && write(nameKeyOf(id), name)), [id, name]);
  if (snapshot?.error?.code === 'no-table') return null;

  const isWaiting = snapshot !== null && isWaitingFor(snapshot, names.indexOf(name ?? ''));
  return (
    <button className={isWaiting ? 'door primary' : 'door'} onClick={() => goTo(`table=${id}`)}>
      <b>{isWaiting ? text.home.tableWaits : text.home.table}</b>{' '}
      <span>{namesIn(names, words).join(', ')}</span>
    </button>
  );
}

export function TableList() {
  const ids = readAll(TOKEN_KEY).map(([key]) => key.slice(TOKEN_KEY.length));
  return ids.sort().map((id) => <TableDoor key={id} id={id} />);
}
