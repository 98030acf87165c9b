import { describeOptions } from 'chickenfoot-dominoes/words';
import { useState } from 'react';
import { Choices } from '../controls/Choices';
import { useLanguage } from '../preferences';
import { type Fields, isShown } from './form';
import { PresetChoice, presetOf } from './PresetChoice';
import { RuleField } from './RuleField';

interface Props {
  readonly fields: Fields;
  /** The option that the library refuses, if any. */
  readonly wrong: string | undefined;
  readonly onChange: (fields: Fields) => void;
}

export function RulesForm({ fields, wrong, onChange }: Props) {
  const { words, text } = useLanguage();
  const options = describeOptions({ words }).filter((option) => isShown(option, fields));
  const [isOpen, setOpen] = useState(false);
  // The field that stands in the way is always in sight.
  if (wrong && !isOpen) setOpen(true);

  const lengths = [
    { value: '', label: text.lengths.full, note: words['choice.rounds.special']() },
    { value: '7', label: text.lengths.short, note: text.roundCount(7) },
    { value: '4', label: text.lengths.quick, note: text.roundCount(4) },
  ];
  return (
    <>
      <Choices
        legend={text.length}
        options={lengths}
        value={fields.rounds}
        onChange={(rounds) => onChange({ ...fields, rounds })}
      />
      <PresetChoice fields={fields} onChange={onChange} />
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary onClick={(event) => wrong && event.preventDefault()}>
          {text.houseRules(!presetOf(fields))}
        </summary>
        <div className="fields">
          {options.map((option) => (
            <RuleField
              key={option.name}
              option={option}
              value={fields[option.name]}
              isWrong={wrong === option.name}
              onChange={(value) => onChange({ ...fields, [option.name]: value })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
