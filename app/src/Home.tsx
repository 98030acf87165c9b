// The front door.

import { useState } from 'react';
import { startLesson } from './game/Lesson';
import { NewGame } from './game/NewGame';
import { isUnderWay, useGameName } from './game/game';
import { useLocalGame } from './game/store';
import { useOnlinePlay } from './online/tables';
import { TableList } from './online/TableList';
import { Page } from './shell/controls';
import { ask } from './shell/messages';
import { goTo } from './shell/navigation';
import { useLanguage } from './shell/preferences';
import { Settings } from './shell/Settings';

interface DoorProps {
  readonly label: string;
  readonly note: string;
  readonly isFirst?: boolean;
  readonly onClick: () => void;
}

function Door({ label, note, isFirst, onClick }: DoorProps) {
  return (
    <button className={isFirst ? 'door primary' : 'door'} onClick={onClick}>
      <b>{label}</b> <span>{note}</span>
    </button>
  );
}

export function Home() {
  const { text } = useLanguage();
  const { home } = text;
  const { game } = useLocalGame();
  const nameOf = useGameName();
  const online = useOnlinePlay();
  const [dialog, setDialog] = useState<'computer' | 'people' | 'settings' | null>(null);
  const close = () => setDialog(null);

  function learn() {
    if (!game || !isUnderWay(game)) return startLesson();
    const { label } = home.lesson;
    ask({ title: label, detail: text.endsGame(nameOf(game)), yes: label, onYes: startLesson });
  }

  const lesson = <Door {...home.lesson} isFirst={!game} onClick={learn} />;
  return (
    <Page title="Chicken Foot" isHome>
      {game && game.state.phase !== 'game-over' && (
        <Door label={home.goOn} note={nameOf(game)} isFirst onClick={() => goTo('game')} />
      )}
      <TableList />
      {!game && lesson}
      <Door {...home.computer} onClick={() => setDialog('computer')} />
      <Door {...home.people} onClick={() => setDialog('people')} />
      <Door
        label={home.online.label}
        note={online.isOffered === false ? home.noTablesHere : home.online.note}
        onClick={online.makeTable}
      />
      <Door {...home.scores} onClick={() => goTo('scores')} />
      {game && lesson}
      <div className="buttons">
        <button onClick={() => goTo('record')}>{text.record.title}</button>
        <button onClick={() => setDialog('settings')}>{text.settings}</button>
      </div>
      {dialog === 'settings' && <Settings onClose={close} />}
      {(dialog === 'computer' || dialog === 'people') && (
        <NewGame against={dialog} onClose={close} />
      )}
    </Page>
  );
}
