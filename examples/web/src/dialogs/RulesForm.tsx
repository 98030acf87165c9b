import { presets } from 'chickenfoot-dominoes';
import { describeOptions } from 'chickenfoot-dominoes/words';
import { useState } from 'react';
import { Choices } from '../Choices';
import { useLanguage } from '../game/store';
import { type Fields, fieldsOf, isShown } from './form';
import { RuleField } from './RuleField';

const PRESETS = ['threeSpoke', 'standard', 'sixSpoke'] as const;

interface Props {
  readonly fields: Fields;
  /** The option that the library refuses, if any. */
  readonly wrong: string | undefined;
  readonly onChange: (fields: Fields) => void;
}

export function RulesForm({ fields, wrong, onChange }: Props) {
  const { words, text } = useLanguage();
  const options = describeOptions({ words }).filter((option) => isShown(option, fields));
  const preset = PRESETS.find((name) =>
    options.every(
      (one) => one.name === 'rounds' || fieldsOf(presets[name])[one.name] === fields[one.name],
    ),
  );
  const [isOpen, setOpen] = useState(false);
  // The field that stands in the way is always in sight.
  if (wrong && !isOpen) setOpen(true);
  /** The table's own rules stay on offer, so that a tap on a preset cannot lose them. */
  const [own] = useState(preset ? null : fields);
  const isOwn = options.every(({ name }) => name === 'rounds' || own?.[name] === fields[name]);

  const lengths = [
    { value: '', label: text.lengths.full, note: words['choice.rounds.special']() },
    { value: '7', label: text.lengths.short, note: text.roundCount(7) },
    { value: '4', label: text.lengths.quick, note: text.roundCount(4) },
  ];
  const choices = [
    ...(own ? [{ value: 'own' as const, label: text.ownRules }] : []),
    ...PRESETS.map((value) => ({
      value,
      label: text.presets[value][0]!,
      note: text.presets[value][1],
    })),
  ];
  return (
    <>
      <Choices
        legend={text.length}
        options={lengths}
        value={fields.rounds}
        onChange={(rounds) => onChange({ ...fields, rounds })}
      />
      <Choices
        legend={text.rules}
        options={choices}
        value={isOwn ? 'own' : preset}
        onChange={(name) => {
          const chosen = name === 'own' ? own! : fieldsOf(presets[name]);
          onChange({ ...chosen, rounds: fields.rounds });
        }}
      />
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary onClick={(event) => wrong && event.preventDefault()}>
          {text.houseRules(!preset)}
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
