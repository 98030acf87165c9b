import type { Rules } from 'chickenfoot-dominoes';
import { useSession, useSnapshot } from 'chickenfoot-dominoes/react';
import { useState } from 'react';
import { Choices } from '../controls/Choices';
import { createTable, goToTable, useIsOnlineOffered } from '../online/tables';
import { useLanguage } from '../preferences';
import { BarButton } from '../table/Bar';
import { GamePage } from '../table/GamePage';
import { type Pace, PACES } from './game';
import { NewGame } from './NewGame';
import { NoticeBar } from './NoticeBar';
import { Review } from './Review';
import { setNotice, setPace, startSession, useLocalGame } from './store';

interface Props {
  readonly onTableMade: (id: string, rules: Rules) => void;
}

export function LocalGame({ onTableMade }: Props) {
  const { opened, people, level, pace, notice } = useLocalGame();
  const { text } = useLanguage();
  // Someone who plays alone is "You", so their name changes with the language.
  const session = useSession(() => startSession(text.you), [opened, people === 1 && text.you]);
  const view = useSnapshot(session)?.view;
  const isOnlineOffered = useIsOnlineOffered();
  const [isMakingTable, setMakingTable] = useState(false);
  const [dialog, setDialog] = useState<'newGame' | 'review' | null>(null);
  if (!session || !view) return null;

  async function playOnline(rules: Rules) {
    if (isMakingTable) return;
    setMakingTable(true);
    const id = await createTable();
    setMakingTable(false);
    if (id === null) return setNotice({ kind: 'noNewTable' });
    onTableMade(id, rules);
    goToTable(id);
  }

  const buttons = (
    <>
      {isOnlineOffered && (
        <BarButton icon="online" label={text.playOnline} onClick={() => playOnline(view.rules)} />
      )}
      <BarButton icon="newGame" label={text.newGame} onClick={() => setDialog('newGame')} />
    </>
  );
  const paces = (Object.keys(PACES) as Pace[]).map((value) => ({
    value,
    label: text.paces[value],
  }));
  const close = () => setDialog(null);
  return (
    <>
      <GamePage
        session={session}
        view={view}
        paceMs={PACES[pace]}
        subtitle={people < view.names.length ? text.levelName(level) : ''}
        buttons={buttons}
        settings={<Choices legend={text.pace} options={paces} value={pace} onChange={setPace} />}
        notice={notice && <NoticeBar notice={notice} />}
      >
        {['round-end-actions', 'game-end-actions'].map((slot) => (
          <button key={slot} slot={slot} onClick={() => setDialog('review')}>
            {text.review}
          </button>
        ))}
      </GamePage>
      {dialog === 'newGame' && <NewGame onClose={close} />}
      {dialog === 'review' && <Review onClose={close} />}
    </>
  );
}
