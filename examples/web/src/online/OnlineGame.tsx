import type { Rules } from 'chickenfoot-dominoes';
import { joinTable, type OnlineSnapshot } from 'chickenfoot-dominoes/online';
import { useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { useEffect, useState } from 'react';
import { setPreferences, useLanguage } from '../preferences';
import { BarButton } from '../table/Bar';
import { GamePage } from '../table/GamePage';
import { TableDialog } from './TableDialog';
import { socketOf } from './tables';
import { WaitingRoom } from './WaitingRoom';

const TITLE = document.title;

/** The host paces the game. The client's own pace is only for the draws that it skips. */
const PACE_MS = 0;

function isOwnTurn({ waitingFor, seat }: OnlineSnapshot): boolean {
  const needsPerson = waitingFor?.type === 'person' || waitingFor?.type === 'call';
  return needsPerson && waitingFor.seat === seat;
}

export function OnlineGame({ id, firstRules }: { id: string; firstRules: Rules | null }) {
  const { words, text } = useLanguage();
  /** Each try to sit down is a new connection. With no name, a stored token finds its seat. */
  const [request, setRequest] = useState<{ name?: string }>({});
  const seat = useSession(() => joinTable(socketOf(id), { ...request, words }), [id, request]);
  const snapshot = useSnapshot(seat);
  const [isDialogOpen, setDialogOpen] = useState(false);

  useEffect(() => seat?.configure({ words }), [seat, words]);

  const title = snapshot && isOwnTurn(snapshot) ? `${text.yourTurn} · ${TITLE}` : TITLE;
  useEffect(() => {
    document.title = title;
    return () => void (document.title = TITLE);
  }, [title]);

  function sitDown(name: string) {
    setPreferences({ name });
    setRequest({ name });
    setDialogOpen(false);
  }

  if (!seat || !snapshot) return null;
  const table = { id, seat, snapshot, sitDown };
  const { view, players, error } = snapshot;
  if (!view || error?.code === 'no-table')
    return <WaitingRoom table={table} firstRules={firstRules} />;

  const openDialog = () => setDialogOpen(true);
  const maySit = snapshot.seat === null && players.some(({ isFree }) => isFree);
  return (
    <>
      <GamePage
        session={seat}
        view={view}
        paceMs={PACE_MS}
        subtitle={text.onlineTable}
        buttons={<BarButton icon="online" label={text.players} onClick={openDialog} />}
      >
        {maySit && (
          <button slot="watching" className="primary" onClick={openDialog}>
            {text.takeFreeSeat}
          </button>
        )}
      </GamePage>
      {isDialogOpen && (
        <TableDialog table={table} maySit={maySit} onClose={() => setDialogOpen(false)} />
      )}
    </>
  );
}
