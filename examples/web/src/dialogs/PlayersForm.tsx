import { Choices } from '../Choices';
import { type Level, LEVELS, type Setup } from '../game/game';
import { useLanguage } from '../game/store';
import { Icon } from '../Icon';

export type Players = Omit<Setup, 'rules'>;

const MOST_SEATS = 12;
/** Where the named players stand on the dial: see the ladder in docs/computer-players.md. */
const SKILLS = { Easy: 0, Medium: 90, Hard: 100 };

interface Props {
  readonly players: Players;
  /** How many can sit down to the rules as they stand. */
  readonly seats: number;
  readonly onChange: (players: Players) => void;
}

export function PlayersForm({ players, seats, onChange }: Props) {
  const { words, text } = useLanguage();
  const { names, computers, level } = players;
  const change = (changes: Partial<Players>) => onChange({ ...players, ...changes });
  const setNames = (chosen: readonly string[]) => {
    // Someone who joins takes a computer's seat.
    const left = Math.max(
      2 - chosen.length,
      0,
      computers - Math.max(0, chosen.length - names.length),
    );
    change({ names: chosen, computers: left });
  };
  const fewest = names.length > 1 ? 0 : 1;
  const most = Math.max(computers, Math.max(4, seats) - names.length);
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  return (
    <>
      <fieldset className="people">
        <legend>{text.people}</legend>
        {names.map((name, seat) => (
          <div key={seat} className="field">
            <input
              aria-label={text.nameOf(seat + 1)}
              autoComplete="off"
              placeholder={
                names.length > 1 ? words['seat.unnamed']({ number: seat + 1 }) : text.you
              }
              value={name}
              onChange={({ target }) =>
                setNames(names.map((one, other) => (other === seat ? target.value : one)))
              }
            />
            {names.length > 1 && (
              <button
                aria-label={text.removePerson(seat + 1)}
                onClick={() => setNames(names.filter((_, other) => other !== seat))}
              >
                <Icon name="close" />
              </button>
            )}
          </div>
        ))}
        {names.length < MOST_SEATS && (
          <button onClick={() => setNames([...names, ''])}>{text.addPerson}</button>
        )}
      </fieldset>
      <Choices
        legend={text.computers}
        options={counts.map((value) => ({ value, label: `${value}` }))}
        value={computers}
        onChange={(chosen) => change({ computers: chosen })}
      />
      {computers > 0 && (
        <div>
          <Choices<Level>
            legend={text.level}
            options={LEVELS.map((value) => ({ value, label: text.levels[value] }))}
            value={level}
            onChange={(chosen) => change({ level: chosen })}
          />
          <label className="dial" data-chosen={typeof level === 'number'}>
            {typeof level === 'number' ? text.skill(level) : text.skillDial}
            <input
              type="range"
              step={5}
              value={typeof level === 'number' ? level : SKILLS[level]}
              onChange={({ target }) => change({ level: target.valueAsNumber })}
            />
          </label>
        </div>
      )}
    </>
  );
}
