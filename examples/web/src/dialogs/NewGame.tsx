import { ChickenFootError, maxPlayers } from 'chickenfoot-dominoes';
import { describeError, english } from 'chickenfoot-dominoes/words';
import { useState } from 'react';
import { newGame } from '../game/game';
import { startGame, useLanguage, usePage } from '../game/store';
import { LANGUAGES } from '../text/languages';
import { Dialog } from './Dialog';
import { attempt, fieldsOf, rulesOf } from './form';
import { KeptGames } from './KeptGames';
import { type Players, PlayersForm } from './PlayersForm';
import { RulesForm } from './RulesForm';

/** The name by which the library knows a seat that has none, and which it translates. */
const unnamed = (seat: number) => english['seat.unnamed']({ number: seat + 1 });

function asTyped(name: string, seat: number): string {
  const isYou = Object.values(LANGUAGES).some(({ text }) => text.you === name);
  return isYou || name === unnamed(seat) ? '' : name;
}

export function NewGame({ onClose }: { onClose: () => void }) {
  const { snapshot, people, level } = usePage();
  const { words, text } = useLanguage();
  const { view } = snapshot;
  const [fields, setFields] = useState(fieldsOf(view.rules));
  const [players, setPlayers] = useState<Players>({
    names: view.names.slice(0, people).map(asTyped),
    computers: view.names.length - people,
    level,
  });

  const rules = rulesOf(fields);
  const names = players.names.map(
    (name, seat, all) => name.trim() || (all.length > 1 ? unnamed(seat) : text.you),
  );
  const setup = { ...players, names, rules };
  const dealt = attempt(() => newGame(setup));
  const error = dealt instanceof ChickenFootError ? dealt : null;
  const seats = attempt(() => maxPlayers(rules));
  const isUnfinished = view.phase !== 'game-over' && view.step > 0;

  function deal() {
    if (error) return;
    startGame(setup);
    onClose();
  }

  const buttons = (
    <>
      <p className="error" role="alert">
        {error && describeError(error, { words })}
      </p>
      <button className="primary" aria-disabled={error !== null} onClick={deal}>
        {text.deal}
      </button>
    </>
  );
  return (
    <Dialog title={text.newGameTitle} buttons={buttons} isRisky onClose={onClose}>
      {isUnfinished && <p className="warning">{text.endsGame}</p>}
      <PlayersForm
        players={players}
        seats={typeof seats === 'number' ? seats : 0}
        onChange={setPlayers}
      />
      <RulesForm
        fields={fields}
        wrong={error?.field?.match(/^rules\.(\w+)/)?.[1]}
        onChange={setFields}
      />
      <KeptGames onOpened={onClose} />
    </Dialog>
  );
}
