// What the score keeper's forms share, and its two forms that have the rules.

import {
  absentSeats,
  amendCard,
  createScorecard,
  presets,
  type Scorecard,
} from 'chickenfoot-dominoes';
import { RulesForm } from 'chickenfoot-dominoes/react';
import type { FormEvent, ReactNode } from 'react';
import { Page } from '../shell/controls';
import { useBack } from '../shell/navigation';
import { language, useLanguage } from '../shell/preferences';
import { namesTyped, repeatedName } from '../shell/typing';
import { gamesOf, rulesFrom, type Setup, typedRules, type TypedRules } from './page';
import { Refusal, saveCard, show, update, useKeeper } from './store';

export function Problem() {
  return (
    <p id="problem" className="problem" role="alert">
      {useKeeper().refusal?.message}
    </p>
  );
}

interface FormProps {
  readonly title: string;
  readonly submitLabel?: string;
  readonly onSubmit: () => void;
  /** What Cancel and Back do. The first game's form has neither. */
  readonly onCancel?: (() => void) | null;
  readonly children: ReactNode;
}

/** A form whose buttons, and any refusal, stay in sight at the foot of the screen. */
export function Form({
  title,
  submitLabel,
  onSubmit,
  onCancel = () => show(),
  children,
}: FormProps) {
  const { words, text } = useLanguage();
  useBack(() => onCancel?.(), onCancel !== null);
  function submit(event: FormEvent) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <Page title={title} isForm={onCancel !== null}>
      <form noValidate autoComplete="off" onSubmit={submit}>
        {children}
        <footer className="buttons">
          <Problem />
          {onCancel && (
            <button type="button" onClick={onCancel}>
              {words['table.cancel']()}
            </button>
          )}
          <button className="primary">{submitLabel ?? text.keeper.save}</button>
        </footer>
      </form>
    </Page>
  );
}

export function checkNames(names: readonly string[]): void {
  const repeated = repeatedName(names);
  if (repeated) throw new Refusal(language().text.repeatedName(repeated));
}

interface RulesProps {
  readonly typed: TypedRules;
  readonly players: number;
  readonly onChange: (typed: TypedRules) => void;
}

function Rules({ typed, players, onChange }: RulesProps) {
  return (
    <RulesForm
      value={rulesFrom(typed)}
      players={Math.min(12, Math.max(2, players))}
      words={useLanguage().words}
      onChange={({ target }) => onChange(typedRules(target.value))}
    >
      <span slot="players" hidden />
    </RulesForm>
  );
}

/** It starts from the last game's rules, and from those who were still at its table. */
export function setupFor(card?: Scorecard): Setup {
  const names = card?.names.filter((_, seat) => !absentSeats(card).includes(seat)) ?? [];
  return { names: names.join('\n'), rules: typedRules(card?.rules ?? presets.standard) };
}

export function SetupForm({ setup }: { setup: Setup }) {
  const { page } = useKeeper();
  const { keeper } = useLanguage().text;
  const players = namesTyped(setup.names);
  const hasScores = Boolean(page.card?.rounds.length);

  function start() {
    const rest = { date: new Date().toISOString(), past: hasScores ? gamesOf(page) : page.past };
    saveCard(() => {
      checkNames(players);
      return createScorecard({ players, rules: rulesFrom(setup.rules) });
    }, rest);
  }

  return (
    <Form
      title={keeper.title}
      submitLabel={keeper.start}
      onSubmit={start}
      onCancel={page.card ? undefined : null}
    >
      <label className="field">
        <b>{keeper.names}</b>
        <textarea
          id="names"
          rows={4}
          autoCapitalize="words"
          spellCheck={false}
          value={setup.names}
          onChange={({ target }) => update({ setup: { ...setup, names: target.value } })}
        />
        <small>{keeper.playerCount(players.length)}</small>
      </label>
      <Rules
        typed={setup.rules}
        players={players.length}
        onChange={(rules) => update({ setup: { ...setup, rules } })}
      />
      {hasScores && <p>{keeper.lastGameIsKept}</p>}
    </Form>
  );
}

/** Corrects the rules of the game in hand, or shortens or extends it. */
export function RulesChange({ card, typed }: { card: Scorecard; typed: TypedRules }) {
  const { keeper } = useLanguage().text;
  const players = card.names.length - absentSeats(card).length;
  const save = () =>
    saveCard((options) => amendCard(card, { type: 'rules', rules: rulesFrom(typed) }, options));
  return (
    <Form title={keeper.changeRules} onSubmit={save}>
      <p>{keeper.rulesHelp}</p>
      <Rules typed={typed} players={players} onChange={(newRules) => update({ newRules })} />
    </Form>
  );
}
