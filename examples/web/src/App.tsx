import { captions } from 'chickenfoot-dominoes/ui';
import { useEffect, useMemo, useState } from 'react';
import { Bar, type DialogName } from './Bar';
import { HowToPlay } from './dialogs/HowToPlay';
import { NewGame } from './dialogs/NewGame';
import { Review } from './dialogs/Review';
import { RoundSummary } from './dialogs/RoundSummary';
import { ScoreSheet } from './dialogs/ScoreSheet';
import { PACES } from './game/game';
import { useLanguage, usePage } from './game/store';
import { NoticeBar } from './NoticeBar';
import { Panel } from './panel/Panel';
import { Table } from './table/Table';
import { useMedia } from './useMedia';

export function App() {
  const { snapshot, pace, notice } = usePage();
  const { words } = useLanguage();
  // Everything on the screen is drawn from this view, so it cannot show a hidden tile.
  const { view } = snapshot;
  const { turns, status } = useMemo(() => captions(view, { words }), [view, words]);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [wantsPanel, setWantsPanel] = useState(false);
  const isWide = useMedia('(min-width: 1000px) and (min-height: 521px)');

  /** The step at which the round ended. Its summary waits until the last tile has been seen to land. */
  const ending = view.phase === 'playing' ? null : view.step;
  const [summarised, setSummarised] = useState<number | null>(null);
  if (summarised !== null && summarised !== ending) setSummarised(null);
  useEffect(() => {
    const timer = setTimeout(() => setSummarised(ending), PACES[pace]);
    return () => clearTimeout(timer);
  }, [ending, pace]);

  useEffect(() => {
    document.documentElement.lang = words.language();
  }, [words]);

  const close = () => setDialog(null);
  const panel = <Panel view={view} turns={turns} pace={pace} isOverTable={!isWide} />;
  return (
    <div className="game">
      <Bar
        isPanelOpen={isWide ? null : wantsPanel}
        onPanel={() => setWantsPanel(!wantsPanel)}
        onDialog={setDialog}
      />
      {notice && <NoticeBar notice={notice} />}
      <main>
        <Table onSummary={() => setSummarised(ending)}>{!isWide && wantsPanel && panel}</Table>
        {isWide && panel}
      </main>
      {summarised !== null && !dialog && (
        <RoundSummary
          view={view}
          title={status}
          onClose={() => setSummarised(null)}
          onDialog={setDialog}
        />
      )}
      {dialog === 'newGame' && <NewGame onClose={close} />}
      {dialog === 'scores' && <ScoreSheet view={view} onClose={close} />}
      {dialog === 'rules' && <HowToPlay rules={view.rules} onClose={close} />}
      {dialog === 'review' && <Review onClose={close} />}
    </div>
  );
}
