import { presets, type RuleOption } from 'chickenfoot-dominoes';
import { describeOptions } from 'chickenfoot-dominoes/words';
import { useState } from 'react';
import { Choices } from '../controls/Choices';
import { useLanguage } from '../preferences';
import { type Fields, fieldsOf, isShown } from './form';

const PRESETS = ['threeSpoke', 'standard', 'sixSpoke'] as const;
type Choice = (typeof PRESETS)[number] | 'own';

/** The options in which two sets of rules differ. The length is no part of a preset. */
function differences(one: Fields, other: Fields, options = describeOptions()): RuleOption[] {
  return options.filter(
    (option) =>
      option.name !== 'rounds' && isShown(option, one) && one[option.name] !== other[option.name],
  );
}

export function presetOf(fields: Fields) {
  return PRESETS.find((name) => differences(fields, fieldsOf(presets[name])).length === 0);
}

function labelOf(option: RuleOption, fields: Fields): string {
  const typed = fields[option.name];
  const shown =
    option.kind === 'choice'
      ? option.choices.find(({ value }) => value === typed)?.label
      : typed || option.special?.label;
  return `${option.label}: ${shown ?? typed}`;
}

interface Props {
  readonly fields: Fields;
  readonly onChange: (fields: Fields) => void;
}

/** A preset keeps what has been typed over the one before it, and says what it has changed. */
export function PresetChoice({ fields, onChange }: Props) {
  const { words, text } = useLanguage();
  const options = describeOptions({ words });
  /** The rules that the form opened with stay on offer, so that a tap cannot lose them. */
  const [own] = useState(presetOf(fields) ? null : fields);
  const [choice, setChoice] = useState<Choice>(presetOf(fields) ?? 'own');
  const [latest, setLatest] = useState<{ before: Fields; after: Fields } | null>(null);
  const fieldsFor = (name: Choice) => (name === 'own' ? own! : fieldsOf(presets[name]));
  const typed = differences(fields, fieldsFor(choice), options);

  function choose(name: Choice, kept: readonly RuleOption[]) {
    const keptFields = Object.fromEntries(kept.map((one) => [one.name, fields[one.name]]));
    const after = { ...fieldsFor(name), ...keptFields, rounds: fields.rounds };
    setChoice(name);
    setLatest({ before: fields, after });
    onChange(after);
  }

  const listOf = (all: readonly RuleOption[]) => all.map((one) => labelOf(one, fields));
  const changed = latest?.after === fields ? differences(fields, latest.before, options) : [];
  // The presets are named for their spokes, so those follow the preset.
  const keepable = typed.filter(({ name }) => name !== 'spokes');
  return (
    <div className="presets">
      <Choices
        legend={text.rules}
        options={[
          ...(own ? [{ value: 'own' as const, label: text.ownRules }] : []),
          ...PRESETS.map((value) => ({ value, ...text.presets[value] })),
        ]}
        value={choice}
        onChange={(name) => choose(name, keepable)}
      />
      <p role="status">{changed.length > 0 ? text.changedRules(listOf(changed)) : ''}</p>
      {typed.length > 0 && (
        <div className="line">
          <p>{text.typedRules(listOf(typed))}</p>
          <button onClick={() => choose(choice, [])}>{text.reset}</button>
        </div>
      )}
    </div>
  );
}
