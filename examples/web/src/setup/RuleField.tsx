import type { RuleOption } from 'chickenfoot-dominoes';
import { type ChangeEvent, useId } from 'react';
import { useLanguage } from '../preferences';

interface Props {
  readonly option: RuleOption;
  readonly value: string;
  readonly isWrong: boolean;
  readonly onChange: (value: string) => void;
}

/** The control for any one option. A number is typed as text, since a number input drops what it cannot read. */
export function RuleField({ option, value, isWrong, onChange }: Props) {
  const { text } = useLanguage();
  const id = useId();
  const takesList = option.name === 'rounds';
  const shared = {
    id,
    value,
    'aria-invalid': isWrong,
    'aria-describedby': `${id}-help`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange(target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id}>{option.label}</label>
      {option.kind === 'choice' ? (
        <select {...shared}>
          {option.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          inputMode={takesList ? 'text' : 'numeric'}
          autoComplete="off"
          placeholder={option.special?.label}
        />
      )}
      <small id={`${id}-help`}>
        {takesList ? `${option.description} ${text.centersHelp}` : option.description}
      </small>
    </div>
  );
}
