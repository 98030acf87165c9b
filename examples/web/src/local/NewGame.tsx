import { ChickenFootError, type RulesInput } from 'chickenfoot-dominoes';
import { RulesForm } from 'chickenfoot-dominoes/react';
import { describeError } from 'chickenfoot-dominoes/words';
import { useState } from 'react';
import { Dialog } from '../controls/Dialog';
import { Question } from '../controls/Question';
import { useLanguage } from '../preferences';
import { ComputersForm } from '../setup/ComputersForm';
import { attempt } from '../setup/form';
import { isYou, namesIn, unnamed } from '../text/languages';
import { type Game, hasPersonMoved, newGame, repeatedName } from './game';
import { KeptGames, useGameName } from './KeptGames';
import { PeopleForm } from './PeopleForm';
import type { KeptAside } from './storage';
import { currentState, keepCurrentAside, replaceWith, useLocalGame } from './store';

const asTyped = (name: string, seat: number) => (isYou(name) || name === unnamed(seat) ? '' : name);

export function NewGame({ onClose }: { onClose: () => void }) {
  const { people, level, pace } = useLocalGame();
  const { words, text } = useLanguage();
  const nameOfGame = useGameName();
  const [state] = useState(currentState);
  const [rules, setRules] = useState<RulesInput>(state.rules);
  const [typedNames, setTypedNames] = useState<readonly string[]>(
    state.names.slice(0, people).map(asTyped),
  );
  const [computers, setComputers] = useState({ count: state.names.length - people, level });
  /** The game that is waiting to replace one for which storage has no room. */
  const [waiting, setWaiting] = useState<{ game: Game; from?: KeptAside } | null>(null);

  const names = typedNames.map(
    (name, seat, all) => name.trim() || (all.length > 1 ? unnamed(seat) : text.you),
  );
  const setup = { names, rules, computers: computers.count, level: computers.level };
  const dealt = attempt(() => newGame(setup, pace));
  const error = dealt instanceof ChickenFootError ? dealt : null;
  const repeated = repeatedName(namesIn({ names }, words));
  const problem = repeated ? text.repeatedName(repeated) : error && describeError(error, { words });

  function setNames(chosen: readonly string[]) {
    // Someone who joins takes a computer's seat.
    const joined = Math.max(0, chosen.length - typedNames.length);
    setComputers({ ...computers, count: Math.max(0, 2 - chosen.length, computers.count - joined) });
    setTypedNames(chosen);
  }

  function replace(game: Game, from?: KeptAside) {
    replaceWith(game, from);
    onClose();
  }

  function keepAndReplace(game: Game, from?: KeptAside) {
    if (keepCurrentAside()) replace(game, from);
    else setWaiting({ game, from });
  }

  const current = nameOfGame({ state, people });
  const buttons = (
    <>
      <p className="error" role="alert">
        {problem ?? ''}
      </p>
      <button
        className="primary"
        aria-disabled={problem !== null}
        onClick={() => problem === null && keepAndReplace(newGame(setup, pace))}
      >
        {text.deal}
      </button>
    </>
  );
  return (
    <>
      <Dialog title={text.newGameTitle} buttons={buttons} isRisky onClose={onClose}>
        {hasPersonMoved(state, people) && (
          <p className="warning">
            {state.phase === 'game-over' ? text.clearsGame(current) : text.endsGame(current)}
          </p>
        )}
        <PeopleForm names={typedNames} onChange={setNames} />
        <ComputersForm
          computers={computers}
          fewest={names.length > 1 ? 0 : 1}
          people={names.length}
          rules={rules}
          onChange={setComputers}
        />
        <RulesForm
          value={rules}
          players={Math.min(12, names.length + computers.count)}
          words={words}
          onChange={({ target }) => setRules(target.value)}
        >
          <span slot="players" hidden />
        </RulesForm>
        <KeptGames onOpen={keepAndReplace} />
      </Dialog>
      {waiting && (
        <Question
          title={text.loseGameQuestion}
          yes={text.loseGame}
          onYes={() => replace(waiting.game, waiting.from)}
          onClose={() => setWaiting(null)}
        >
          {text.noRoomFor(current)}
        </Question>
      )}
    </>
  );
}
