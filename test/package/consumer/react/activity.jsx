import { createGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { GameTable, useSession } from 'chickenfoot-dominoes/react';
import { createSession } from 'chickenfoot-dominoes/session';
import { Activity, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

window.made = [];

function create() {
  const state = createGame({ players: 2, rules: { firstLead: 'first-seat' }, seed: 'picnic' });
  const session = createSession({ state, seats: ['person', medium()], paceMs: 600_000 });
  const watched = { ...session, isDisposed: false };
  watched.dispose = () => {
    watched.isDisposed = true;
    session.dispose();
  };
  window.made.push(watched);
  return watched;
}

const Game = () => <GameTable session={useSession(create)} />;

const root = createRoot(document.getElementById('root'));
window.show = (mode) =>
  flushSync(() =>
    root.render(
      <StrictMode>
        {mode && (
          <Activity mode={mode}>
            <Game />
          </Activity>
        )}
      </StrictMode>,
    ),
  );
window.show('visible');
