import { ChickenFootError, maxPlayers, type RulesInput } from 'chickenfoot-dominoes';
import { Choices } from '../controls/Choices';
import { useLanguage } from '../preferences';
import { attempt } from './form';
import { type Level, LEVELS, skillOf } from './levels';

export interface Computers {
  readonly count: number;
  readonly level: Level;
}

interface Props {
  readonly computers: Computers;
  readonly fewest: number;
  readonly people: number;
  readonly rules: RulesInput;
  readonly onChange: (computers: Computers) => void;
}

/** A table of this size is on offer whatever the rules. If they do not fit it, the form says why. */
const USUAL_SEATS = 4;

export function ComputersForm({ computers, fewest, people, rules, onChange }: Props) {
  const { text } = useLanguage();
  const { count, level } = computers;
  const fitting = attempt(() => maxPlayers(rules));
  const seats = Math.max(USUAL_SEATS, fitting instanceof ChickenFootError ? 0 : fitting);
  const most = Math.max(count, seats - people);
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  return (
    <>
      <Choices
        legend={text.computers}
        options={counts.map((value) => ({ value, label: `${value}` }))}
        value={count}
        onChange={(chosen) => onChange({ count: chosen, level })}
      />
      {count > 0 && (
        <div>
          <Choices<Level>
            legend={text.level}
            options={LEVELS.map((value) => ({ value, label: text.levelName(value) }))}
            value={level}
            onChange={(chosen) => onChange({ count, level: chosen })}
          />
          <label className="dial" data-chosen={typeof level === 'number'}>
            <span>{typeof level === 'number' ? text.levelName(level) : text.skillDial}</span>
            <input
              type="range"
              step={5}
              value={skillOf(level)}
              onChange={({ target }) => onChange({ count, level: target.valueAsNumber })}
            />
          </label>
        </div>
      )}
    </>
  );
}
