import { useId } from 'react';

interface Props<Value> {
  readonly legend: string;
  readonly options: readonly { value: Value; label: string; note?: string }[];
  readonly value: unknown;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one row of tabs. */
export function Choices<Value>({ legend, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
            {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
