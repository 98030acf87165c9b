import type { Rules } from 'chickenfoot-dominoes';
import { joinTable, type OnlineSnapshot } from 'chickenfoot-dominoes/online';
import { GameTable, useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { useEffect } from 'react';
import { useLanguage } from '../preferences';
import { Bar, BarButton } from '../table/Bar';
import { GamePage } from '../table/GamePage';
import { goToOwnGame, linkTo, socketOf, useIsOnlineOffered } from './tables';

const TITLE = document.title;

/** The host paces the game. The client's own pace is only for the draws that it skips. */
const PACE_MS = 0;

function isOwnTurn({ waitingFor, seat }: OnlineSnapshot): boolean {
  const needsPerson = waitingFor?.type === 'person' || waitingFor?.type === 'call';
  return needsPerson && waitingFor.seat === seat;
}

export function OnlineGame({ id, firstRules }: { id: string; firstRules: Rules | null }) {
  const { words, text } = useLanguage();
  const seat = useSession(() => joinTable(socketOf(id), { link: linkTo(id) }), [id]);
  const snapshot = useSnapshot(seat);
  const isOffered = useIsOnlineOffered();

  const isOwner = snapshot?.players[snapshot.seat ?? -1]?.isOwner ?? false;
  const needsRules = isOwner && Object.keys(snapshot!.rules).length === 0;
  useEffect(() => {
    if (needsRules && firstRules) seat?.setUp({ rules: firstRules });
  }, [seat, needsRules, firstRules]);

  const title = snapshot && isOwnTurn(snapshot) ? `${text.yourTurn} · ${TITLE}` : TITLE;
  useEffect(() => {
    document.title = title;
    return () => void (document.title = TITLE);
  }, [title]);

  if (!seat || !snapshot) return null;
  const { view, connection } = snapshot;
  const back = <BarButton icon="newGame" label={text.toOwnGame} onClick={goToOwnGame} />;
  if (view) {
    return (
      <GamePage
        session={seat}
        view={view}
        paceMs={PACE_MS}
        subtitle={text.onlineTable}
        buttons={back}
      />
    );
  }
  return (
    <div className="game">
      <Bar subtitle={text.onlineTable}>{back}</Bar>
      <main>
        <GameTable session={seat} words={words}>
          {isOffered === false && connection !== 'open' && (
            <p slot="connection">{text.noTablesHere}</p>
          )}
        </GameTable>
      </main>
    </div>
  );
}
