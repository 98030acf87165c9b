import { type GameState, openFoot, roundCount, viewFor } from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import { useEffect, useMemo, useState } from 'react';
import { HowToPlay } from './dialogs/HowToPlay';
import { NewGame } from './dialogs/NewGame';
import { RoundSummary } from './dialogs/RoundSummary';
import { ScoreSheet } from './dialogs/ScoreSheet';
import { Dock } from './dock/Dock';
import { PACES, YOU } from './game/session';
import { act, useSession } from './game/store';
import { useOpponents } from './game/useOpponents';
import { useTurn } from './game/useTurn';
import { Icon } from './Icon';
import logo from './icon.svg';
import { NoticeBar } from './NoticeBar';
import { Panel } from './panel/Panel';
import { Seats } from './table/Seats';
import { Table } from './table/Table';

export function App() {
  const session = useSession();
  const { state, level, pace, notice } = session;
  // Everything on the screen is drawn from your view, so it cannot show a hidden tile.
  const view = useMemo(() => viewFor(state, YOU), [state]);
  const words = useMemo(() => captions(view), [view]);
  const turn = useTurn(state, view);
  const [dialog, setDialog] = useState<'new' | 'scores' | 'rules' | null>(null);
  const [isPanelOpen, setPanelOpen] = useState(false);
  const [summarised, setSummarised] = useState<GameState | null>(null);
  const [wantsSkip, setWantsSkip] = useState(false);

  const isHopeless = view.phase === 'playing' && openFoot(view)?.canFinish === false;
  if (wantsSkip && !isHopeless) setWantsSkip(false);
  useOpponents(session, wantsSkip && isHopeless);

  // The summary waits until the last tile has been seen to land.
  useEffect(() => {
    if (state.phase === 'playing') return;
    const timer = setTimeout(() => setSummarised(state), PACES[pace]);
    return () => clearTimeout(timer);
  }, [state, pace]);

  const close = () => setDialog(null);
  return (
    <div className="game" onKeyDown={({ key }) => key === 'Escape' && turn.pickUp(null)}>
      <header className="bar">
        <img src={logo} alt="" />
        <div>
          <h1>Chicken Foot</h1>
          <p className="round">
            Round {view.round.index + 1} of {roundCount(view)} · {level}
          </p>
        </div>
        <nav aria-label="Game">
          <button
            className="panel-toggle"
            data-repeats
            aria-expanded={isPanelOpen}
            onClick={() => setPanelOpen(!isPanelOpen)}
          >
            <Icon name="tracker" /> <span>Tracker</span>
          </button>
          <button onClick={() => setDialog('scores')}>
            <Icon name="scores" /> <span>Scores</span>
          </button>
          <button onClick={() => setDialog('rules')}>
            <Icon name="rules" /> <span>Rules</span>
          </button>
          <button onClick={() => setDialog('new')}>
            <Icon name="new" /> <span>New game</span>
          </button>
        </nav>
      </header>
      {notice && <NoticeBar notice={notice} />}
      <main>
        <Seats view={view} />
        <Table
          key={`${state.seed} ${view.round.index}`}
          view={view}
          turn={turn}
          foot={words.foot}
        />
        <Dock
          state={state}
          view={view}
          words={words}
          turn={turn}
          onSkip={isHopeless && !wantsSkip ? () => setWantsSkip(true) : null}
          onSummary={() => setSummarised(state)}
        />
        <Panel view={view} turns={words.turns} pace={pace} isOpen={isPanelOpen} />
      </main>
      {summarised === state && !dialog && (
        <RoundSummary
          view={view}
          title={words.status}
          onClose={() => setSummarised(null)}
          onScores={() => setDialog('scores')}
          onNextRound={() => act(state, { type: 'next-round' })}
          onNewGame={() => setDialog('new')}
        />
      )}
      {dialog === 'new' && <NewGame session={session} onClose={close} />}
      {dialog === 'scores' && <ScoreSheet view={view} onClose={close} />}
      {dialog === 'rules' && <HowToPlay rules={view.rules} onClose={close} />}
    </div>
  );
}
