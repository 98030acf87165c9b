import {
  ChickenFootError,
  maxPlayers,
  presets,
  resolveRules,
  ruleOptions,
  type Rules,
} from 'chickenfoot-dominoes';
import { useState } from 'react';
import { Choices } from '../Choices';
import { LEVELS, type Session } from '../game/session';
import { startGame } from '../game/store';
import { Dialog } from './Dialog';
import { RuleField } from './RuleField';

const PRESETS = [
  { value: presets.threeSpoke, label: '3 spokes', note: 'Draw to play' },
  { value: presets.standard, label: 'Standard', note: '0-0 costs 50' },
  { value: presets.sixSpoke, label: '6 spokes', note: 'Blanks cost 25' },
];

const LENGTHS: { value: Rules['rounds']; label: string; note: string }[] = [
  { value: 'all', label: 'Full', note: 'Every double' },
  { value: 7, label: 'Short', note: '7 rounds' },
  { value: 4, label: 'Quick', note: '4 rounds' },
];

/** What the library answers, or the reason that it refuses to. */
function attempt<T>(ask: () => T): T | ChickenFootError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

/** An error's message, with the options called by their labels in the form. */
function inFormWords({ message }: ChickenFootError): string {
  const labelOf = (name: string) => ruleOptions.find((option) => option.name === name)?.label;
  return message
    .replace(/rules\.(\w+)/g, (whole, name: string) => labelOf(name) ?? whole)
    .replace(/(\w+):/g, (whole, name: string) => labelOf(name)?.toLowerCase() ?? whole)
    .replace("is ''", 'is empty');
}

export function NewGame({ session, onClose }: { session: Session; onClose: () => void }) {
  const [opponents, setOpponents] = useState(session.state.names.length - 1);
  const [level, setLevel] = useState(session.level);
  const [rules, setRules] = useState<Rules>(session.state.rules);

  const resolved = attempt(() => resolveRules(rules, opponents + 1));
  const error = resolved instanceof ChickenFootError ? resolved : null;
  const seats = attempt(() => maxPlayers(rules));
  const most = Math.max(opponents, 3, typeof seats === 'number' ? seats - 1 : 0);
  const preset = PRESETS.find(({ value }) =>
    ruleOptions.every(({ name }) => name === 'rounds' || value[name] === rules[name]),
  );

  function start() {
    if (error) return;
    startGame({ opponents, level, rules });
    onClose();
  }

  const buttons = (
    <>
      <p className="error" role="alert">
        {error && inFormWords(error)}
      </p>
      <button className="primary" aria-disabled={error !== null} onClick={start}>
        Deal
      </button>
    </>
  );
  return (
    <Dialog title="New game" buttons={buttons} onClose={onClose}>
      <Choices
        legend="Computer players"
        options={Array.from({ length: most }, (_, n) => ({ value: n + 1, label: `${n + 1}` }))}
        value={opponents}
        onChange={setOpponents}
      />
      <Choices
        legend="Level"
        options={LEVELS.map((value) => ({ value, label: value }))}
        value={level}
        onChange={setLevel}
      />
      <Choices
        legend="Length"
        options={LENGTHS}
        value={rules.rounds}
        onChange={(rounds) => setRules({ ...rules, rounds })}
      />
      <Choices
        legend="Rules"
        options={PRESETS}
        value={preset?.value}
        onChange={(chosen) => setRules({ ...chosen, rounds: rules.rounds })}
      />
      <details>
        <summary>House rules{preset ? '' : ' (changed)'}</summary>
        <div className="fields">
          {ruleOptions
            .filter(
              ({ name, onlyWhen }) =>
                !onlyWhen ||
                rules[onlyWhen.name] === onlyWhen.value ||
                error?.field === `rules.${name}`,
            )
            .map((option) => (
              <RuleField
                key={option.name}
                option={option}
                value={rules[option.name]}
                isWrong={error?.field === `rules.${option.name}`}
                onChange={(value) => setRules({ ...rules, [option.name]: value })}
              />
            ))}
        </div>
      </details>
    </Dialog>
  );
}
