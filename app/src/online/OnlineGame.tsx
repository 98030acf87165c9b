import { joinTable } from 'chickenfoot-dominoes/online';
import { useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { useEffect } from 'react';
import { useLanguage } from '../shell/preferences';
import { askToKeepStorage, write } from '../shell/store';
import { TablePage } from '../table/TablePage';
import { isWaitingFor, nameKeyOf, TABLES, useServer } from './tables';

const TITLE = document.title;

/** The host paces the game. The client's own pace is only for the draws that it skips. */
const PACE_MS = 0;

export function OnlineGame({ id }: { id: string }) {
  const { text } = useLanguage();
  const server = useServer();
  // It joins at once, since that takes a seat's own link out of the address, and again only if the
  // server then gives another address for invitations.
  const link = `${server?.address ?? new URL('.', TABLES)}#table=${id}`;
  const seat = useSession(() => joinTable(`${TABLES}/${id}`, { link }), [id, link]);
  const snapshot = useSnapshot(seat);

  const name = snapshot?.players[snapshot.seat ?? -1]?.name;
  useEffect(() => void (name && write(nameKeyOf(id), name)), [id, name]);
  const hasToken = snapshot?.isRemembered;
  useEffect(() => void (hasToken && askToKeepStorage()), [hasToken]);

  const title =
    snapshot && isWaitingFor(snapshot, snapshot.seat) ? `${text.yourTurn} · ${TITLE}` : TITLE;
  useEffect(() => {
    document.title = title;
    return () => void (document.title = TITLE);
  }, [title]);

  if (!seat) return null;
  return (
    <TablePage session={seat} paceMs={PACE_MS}>
      {server?.isOffered === false && <p slot="connection">{text.notices.noTablesHere}</p>}
    </TablePage>
  );
}
