import { useSession } from 'chickenfoot-dominoes/react';
import { useState } from 'react';
import { Home } from '../Home';
import { Choices } from '../shell/controls';
import { useLanguage } from '../shell/preferences';
import { TablePage } from '../table/TablePage';
import { type Pace, PACES } from './game';
import { Lesson } from './Lesson';
import { NewGame } from './NewGame';
import { Review } from './Review';
import { setPace, startSession, useLocalGame } from './store';

export function LocalGame() {
  const { opened, game } = useLocalGame();
  const { text } = useLanguage();
  // Someone who plays alone is "You", so their name changes with the language.
  const session = useSession(
    () => startSession(text.you),
    [opened, game?.people === 1 && text.you],
  );
  const [dialog, setDialog] = useState<'newGame' | 'review' | null>(null);
  if (!game) return <Home />;
  if (!session) return null;

  const isLesson = game.kind === 'lesson';
  const close = () => setDialog(null);

  function playAgain(event: Event) {
    if (!isLesson) return;
    event.preventDefault();
    setDialog('newGame');
  }

  const pace = (
    <Choices
      legend={text.pace}
      values={Object.keys(PACES) as Pace[]}
      labelOf={(one) => text.paces[one]}
      value={game.pace}
      onChange={setPace}
    />
  );
  return (
    <>
      <TablePage
        session={session}
        paceMs={PACES[game.pace]}
        above={isLesson && <Lesson session={session} />}
        settings={pace}
        onNewGame={() => setDialog('newGame')}
        onPlayAgain={playAgain}
      >
        {['round-end-actions', 'game-end-actions'].map((slot) => (
          <button key={slot} slot={slot} hidden={isLesson} onClick={() => setDialog('review')}>
            {text.review}
          </button>
        ))}
      </TablePage>
      {dialog === 'newGame' && (
        <NewGame against={game.people > 1 ? 'people' : 'computer'} onClose={close} />
      )}
      {dialog === 'review' && <Review game={game} onClose={close} />}
    </>
  );
}
