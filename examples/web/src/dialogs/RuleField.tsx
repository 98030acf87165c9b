import type { RuleOption } from 'chickenfoot-dominoes';
import { useId } from 'react';

interface Props {
  readonly option: RuleOption;
  readonly value: unknown;
  readonly isWrong: boolean;
  readonly onChange: (value: unknown) => void;
}

/** The control for any one of `ruleOptions`. An empty box stands for an option's special value. */
export function RuleField({ option, value, isWrong, onChange }: Props) {
  const id = useId();
  const shared = { id, 'aria-invalid': isWrong, 'aria-describedby': `${id}-help` };
  return (
    <div className="field">
      <label htmlFor={id}>{option.label}</label>
      {option.kind === 'choice' ? (
        <select {...shared} value={String(value)} onChange={({ target }) => onChange(target.value)}>
          {option.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="number"
          inputMode="numeric"
          min={option.min}
          max={option.max}
          placeholder={option.special?.label}
          value={typeof value === 'number' ? value : ''}
          onChange={({ target }) =>
            onChange(
              target.value ? target.valueAsNumber : option.special ? option.special.value : '',
            )
          }
        />
      )}
      <small id={`${id}-help`}>{option.description}</small>
    </div>
  );
}
