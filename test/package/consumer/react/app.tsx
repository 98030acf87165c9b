import { createGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { GameTable, useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { createSession } from 'chickenfoot-dominoes/session';
import { useState } from 'react';

export function App() {
  const session = useSession(() => {
    const state = createGame({ players: 2, rules: { rounds: 1 }, seed: 'picnic' });
    return createSession({ state, seats: ['person', medium()], paceMs: 0 });
  });
  const snapshot = useSnapshot(session);
  const [plays, setPlays] = useState(0);
  return (
    <main>
      <p id="phase">{snapshot?.view.phase ?? 'loading'}</p>
      <p id="plays-heard">{plays}</p>
      <p id="tiles-down">{snapshot?.view.round.board.tiles.length}</p>
      <GameTable
        className="mine"
        style={{ height: 560 }}
        session={session}
        onGameEvents={({ detail }) => {
          setPlays((count) => count + detail.filter(({ type }) => type === 'played').length);
        }}
      />
    </main>
  );
}
