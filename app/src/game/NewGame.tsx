import { ChickenFootError, presets, type RulesInput } from 'chickenfoot-dominoes';
import type { ChickenFootRules } from 'chickenfoot-dominoes/element';
import { RulesForm } from 'chickenfoot-dominoes/react';
import { describeError, type Words } from 'chickenfoot-dominoes/words';
import { useRef, useState } from 'react';
import { Checkbox, Choices, Dialog, IconButton } from '../shell/controls';
import { isYou, namesIn, unnamed, useLanguage } from '../shell/preferences';
import { attempt, repeatedName } from '../shell/typing';
import { dealFor, type Game, isUnderWay, type Level, LEVELS, useGameName } from './game';
import { play, useLocalGame } from './store';

const MOST_SEATS = 12;

/** Where the named players stand on the dial: see the ladder in docs/computer-players.md. */
const SKILLS = { Easy: 0, Medium: 90, Hard: 100, Expert: 100 };

type Against = 'computer' | 'people';

interface Form {
  /** As they are typed. An empty one is "You", or the seat's number. */
  readonly names: readonly string[];
  readonly computers: number;
  readonly level: Level;
  readonly rules: RulesInput;
  readonly isContest: boolean;
}

/** The last game's setup, as far as it is of the kind that is wanted. */
function firstForm(against: Against, last: Game | null): Form {
  const seats =
    against === 'computer' ? { names: [''], computers: 3 } : { names: ['', ''], computers: 0 };
  if (!last || last.kind === 'lesson') {
    return { ...seats, level: 'Medium', rules: presets.threeSpoke, isContest: false };
  }
  const { state, people, level, kind } = last;
  const asTyped = (name: string, seat: number) =>
    isYou(name) || name === unnamed(seat) ? '' : name;
  const same = {
    names: state.names.slice(0, people).map(asTyped),
    computers: state.names.length - people,
  };
  const isSameKind = people > 1 === (against === 'people');
  return {
    ...(isSameKind ? same : seats),
    level,
    rules: state.rules,
    isContest: kind === 'contest',
  };
}

interface FieldsProps {
  readonly form: Form;
  readonly change: (changes: Partial<Form>) => void;
}

function PeopleFields({ form: { names, computers }, change }: FieldsProps) {
  const { words, text } = useLanguage();
  const rename = (seat: number, name: string) => names.map((one, at) => (at === seat ? name : one));
  const remove = (seat: number) =>
    change({
      names: names.filter((_, at) => at !== seat),
      computers: Math.max(computers, 3 - names.length),
    });
  return (
    <fieldset className="people">
      <legend>{text.people}</legend>
      {names.map((name, seat) => (
        <div key={seat} className="line">
          <input
            aria-label={text.nameOf(seat + 1)}
            autoComplete="off"
            placeholder={names.length > 1 ? words['seat.unnamed']({ number: seat + 1 }) : text.you}
            value={name}
            onChange={({ target }) => change({ names: rename(seat, target.value) })}
          />
          {names.length > 1 && (
            <IconButton
              icon="close"
              label={text.removePerson(seat + 1)}
              onClick={() => remove(seat)}
            />
          )}
        </div>
      ))}
      {names.length < MOST_SEATS && (
        // Someone who joins takes a computer's seat.
        <button
          onClick={() => change({ names: [...names, ''], computers: Math.max(0, computers - 1) })}
        >
          {text.addPerson}
        </button>
      )}
    </fieldset>
  );
}

function ComputerFields({ form: { names, computers, level }, change }: FieldsProps) {
  const { text } = useLanguage();
  const counts = [...Array(MOST_SEATS - names.length + 1).keys()].slice(names.length > 1 ? 0 : 1);
  return (
    <>
      <label className="field">
        <b>{text.computers}</b>
        <select
          value={computers}
          onChange={({ target }) => change({ computers: Number(target.value) })}
        >
          {counts.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <div hidden={computers === 0}>
        <Choices<Level>
          legend={text.level}
          values={LEVELS}
          labelOf={text.levelName}
          value={level}
          onChange={(chosen) => change({ level: chosen })}
        />
        <label className="field dial">
          <span>{typeof level === 'number' ? text.levelName(level) : text.skillDial}</span>
          <input
            type="range"
            step={5}
            value={typeof level === 'number' ? level : SKILLS[level]}
            onChange={({ target }) => change({ level: target.valueAsNumber })}
          />
        </label>
      </div>
    </>
  );
}

/** For a set that is too small for the players, a larger one of those that are sold, and a smaller hand. */
function waysToFit({ facts }: ChickenFootError, words: Words): [label: string, RulesInput][] {
  if (facts?.type !== 'deal-too-large') return [];
  const set = 3 * Math.ceil((facts.fittingSet ?? 0) / 3);
  const handSize = facts.fittingHandSize;
  const ways: [string, RulesInput][] = [];
  if (set) ways.push([words['form.useSet']({ set }), { set }]);
  if (handSize) ways.push([words['form.dealEach']({ handSize }), { handSize }]);
  return ways;
}

export function NewGame({ against, onClose }: { against: Against; onClose: () => void }) {
  const { game } = useLocalGame();
  const { words, text } = useLanguage();
  const nameOf = useGameName();
  const [form, setForm] = useState(() => firstForm(against, game));
  const rulesForm = useRef<ChickenFootRules>(null);
  const change = (changes: Partial<Form>) => setForm({ ...form, ...changes });

  const { computers, level, rules, isContest } = form;
  const names = form.names.map(
    (name, seat, all) => name.trim() || (all.length > 1 ? unnamed(seat) : text.you),
  );
  const state = attempt(() => dealFor(names, computers, rules));
  const repeated = repeatedName(namesIn(names, words));
  const refusal = state instanceof ChickenFootError ? describeError(state, { words }) : '';
  const problem = repeated ? text.repeatedName(repeated) : refusal;
  const ways = state instanceof ChickenFootError && !repeated ? waysToFit(state, words) : [];

  function deal() {
    if (repeated) return;
    if (state instanceof ChickenFootError) return rulesForm.current?.focus();
    const pace = game && game.kind !== 'lesson' ? game.pace : 'Normal';
    play({
      state,
      people: names.length,
      level,
      pace,
      kind: isContest ? 'contest' : 'game',
      call: null,
    });
    onClose();
  }

  const buttons = (
    <>
      <p className="problem" role="alert">
        {problem}
      </p>
      {ways.map(([label, changes]) => (
        <button key={label} onClick={() => change({ rules: { ...rules, ...changes } })}>
          {label}
        </button>
      ))}
      <button
        className="primary"
        hidden={ways.length > 0}
        aria-disabled={problem !== ''}
        onClick={deal}
      >
        {text.deal}
      </button>
    </>
  );
  return (
    <Dialog title={text.newGame} buttons={buttons} onClose={onClose}>
      {game && isUnderWay(game) && <p className="warning">{text.endsGame(nameOf(game))}</p>}
      <PeopleFields form={form} change={change} />
      <ComputerFields form={form} change={change} />
      <RulesForm
        ref={rulesForm}
        className={ways.length > 0 ? 'offered' : ''}
        value={rules}
        players={names.length + computers}
        words={words}
        onChange={({ target }) => change({ rules: target.value })}
      >
        <span slot="players" hidden />
      </RulesForm>
      <Checkbox
        label={text.contest}
        checked={isContest}
        onChange={() => change({ isContest: !isContest })}
      />
    </Dialog>
  );
}
