// <chickenfoot-rules>: the house-rules form. Its fields come from the table of options.

import { render } from 'preact';
import { ChickenFootError } from '../core/base/errors.js';
import { readRecord } from '../core/base/input.js';
import { OPTION_NAMES, type OptionName, presets } from '../core/rules/options.js';
import { readPlayerCount, resolveRules } from '../core/rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../core/rules/rules.js';
import { classes } from '../ui/svg/markup.js';
import { directionOf } from '../ui/text/direction.js';
import { sayError } from '../words/describe-error.js';
import { describeOptions, type RuleOption } from '../words/describe-rules.js';
import { readWords, type Say } from '../words/say.js';
import type { Words } from '../words/words.js';
import { adoptEarlyProperties, adoptStyles, BaseElement, emit } from './browser.js';
import css from './styles/rules.css';

export const RULES_PROPERTIES = ['words', 'players', 'value'] as const;

/** A value for each option. It is as it was typed, so it may be one that the option cannot take. */
type Draft = Readonly<Partial<Record<OptionName, unknown>>>;

/** What families vary most. These are always in sight, and the rest are folded away. */
const MAIN: readonly OptionName[] = [
  'set',
  'handSize',
  'spokes',
  'draw',
  'doubleBlank',
  'rounds',
  'targetScore',
];

const PRESETS = ['standard', 'threeSpoke', 'sixSpoke'] as const;

/** A preset sets only the options in which the presets differ, and so loses no other choice. */
function optionsOf(preset: (typeof PRESETS)[number]): Draft {
  const varying = OPTION_NAMES.filter((name) =>
    PRESETS.some((other) => presets[other][name] !== presets.standard[name]),
  );
  return Object.fromEntries(varying.map((name) => [name, presets[preset][name]]));
}

/** Anything but digits is `NaN`, which is then refused with the option's range. */
const numberIn = (text: string) => (/^\d+$/.test(text) ? Number(text) : NaN);

/** An empty box stands for an option's special value, and `rounds` also takes a list of centers. */
function valueOf(option: RuleOption, typed: string): unknown {
  // Some keyboards type full-width digits.
  const text = typed.normalize('NFKC').trim();
  if (option.kind === 'choice') return text;
  if (text === '' && option.special) return option.special.value;
  const isList = option.name === 'rounds' && /[,\s]/.test(text);
  return isList ? (text.match(/[^,\s]+/g)?.map(numberIn) ?? NaN) : numberIn(text);
}

function textOf(option: RuleOption, value: unknown, players: number): string {
  if (Number.isNaN(value) || (option.kind === 'number' && value === option.special?.value))
    return '';
  // The comma tells a list of one center from a count.
  if (Array.isArray(value)) return value.length === 1 ? `${value[0]},` : value.join(', ');
  const isTableOfSizes = typeof value === 'object';
  return String(
    isTableOfSizes ? ((value as Record<number, number> | null)?.[players] ?? '') : value,
  );
}

const applies = ({ onlyWhen }: RuleOption, draft: Draft) =>
  !onlyWhen || draft[onlyWhen.name] === onlyWhen.value;

/** Sets are sold in steps of three: double-6, double-9, double-12 and so on. */
const soldSetFrom = (set: number) => 3 * Math.ceil(set / 3);

/**
 * A form for the house rules and the number of players. It fires `change` at each edit. A property
 * that is given a bad value throws a `ChickenFootError`, and keeps the value that it had.
 *
 * @example
 * ```ts title="browser"
 * import { createGame } from 'chickenfoot-dominoes';
 * import 'chickenfoot-dominoes/element';
 *
 * const form = document.body.appendChild(document.createElement('chickenfoot-rules'));
 * form.addEventListener('change', () => {
 *   if (!form.error) console.log(createGame({ players: form.players, rules: form.value }));
 * });
 * ```
 */
export class ChickenFootRules extends BaseElement {
  /** @internal */
  static readonly observedAttributes = ['players'];

  private shadow = this.attachShadow({ mode: 'open' });
  private draft: Draft = presets.standard;
  /** The text of each box that has been typed in, which is left as it was typed. */
  private typed: Partial<Record<OptionName, string>> = {};
  private playerCount = 4;
  private language: Partial<Words> | undefined;

  /** The rules as the form shows them, with every option. What you leave out is as in `presets.standard`. */
  get value(): RulesInput {
    return this.draft as RulesInput;
  }
  set value(given: RulesInput | null | undefined) {
    const rules = readRecord(given ?? {}, 'value', OPTION_NAMES, 'invalid-rules');
    const draft: Record<string, unknown> = {};
    for (const name of OPTION_NAMES) {
      draft[name] = rules[name] === undefined ? presets.standard[name] : rules[name];
    }
    this.show(draft);
  }

  /** How many will play, from 2 to 12. The default is 4. The attribute is `players`. */
  get players(): number {
    return this.playerCount;
  }
  set players(count: number | undefined) {
    this.playerCount = readPlayerCount(count ?? 4);
    this.render();
  }

  /** A language, or only the sentences to change. */
  get words(): Partial<Words> | undefined {
    return this.language;
  }
  set words(words: Partial<Words> | null | undefined) {
    readWords(words ?? undefined);
    this.language = words ?? undefined;
    this.render();
  }

  /** What `createGame` would throw for `value` and `players`, or `null`. The form shows it too. */
  get error(): ChickenFootError | null {
    try {
      resolveRules(this.value, this.players);
      return null;
    } catch (error) {
      if (error instanceof ChickenFootError) return error;
      throw error;
    }
  }

  /** Moves the focus to the entry that is at fault, or else to the first. */
  override focus(): void {
    const find = (selector: string) => this.shadow.querySelector<HTMLElement>(selector);
    (find('[aria-invalid="true"]') ?? find('slot > .field select'))?.focus();
  }

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this.shadow, css);
    adoptEarlyProperties(this, RULES_PROPERTIES);
    this.render();
  }

  /** @internal */
  attributeChangedCallback(_name: string, _before: unknown, count: string | null): void {
    this.players = count === null ? undefined : Number(count);
  }

  private show(draft: Draft, typed: typeof this.typed = {}): void {
    const isUnchanged = (name: OptionName) => String(draft[name]) === String(this.draft[name]);
    const kept = Object.entries(this.typed).filter(([name]) => isUnchanged(name as OptionName));
    this.typed = { ...Object.fromEntries(kept), ...typed };
    this.draft = Object.freeze(draft);
    this.render();
  }

  private edit(changes: Draft, typed?: typeof this.typed): void {
    const draft = { ...this.draft, ...changes };
    // A field that is hidden has no effect, and must not stand in the way.
    for (const option of describeOptions()) {
      if (!applies(option, draft)) draft[option.name] = option.default;
    }
    this.show(draft, typed);
    emit(this, 'change', null);
  }

  /** What is wrong, and for a set that is too small, the two ways out. */
  private problem(error: ChickenFootError, say: Say) {
    const facts = error.facts?.type === 'deal-too-large' ? error.facts : null;
    const set = facts?.fittingSet && soldSetFrom(facts.fittingSet);
    const handSize = facts?.fittingHandSize;
    const offer = (label: string, changes: Draft) => (
      <button part="button" onClick={() => this.edit(changes)}>
        {label}
      </button>
    );
    return (
      <div class="problem" part="problem">
        <p key={sayError(error, say)} id="problem" role="alert">
          {sayError(error, say)}
        </p>
        {set ? offer(say('form.useSet', { set }), { set }) : null}
        {handSize ? offer(say('form.dealEach', { handSize }), { handSize }) : null}
      </div>
    );
  }

  private field(option: RuleOption, isAtFault: boolean, say: Say) {
    const { name, label, description } = option;
    const control = {
      id: name,
      part: 'control',
      value: this.typed[name] ?? textOf(option, this.draft[name], this.players),
      'aria-invalid': isAtFault,
      'aria-describedby': `${isAtFault ? 'problem ' : ''}${name}-help`,
    };
    const onEdit = ({ target }: Event) => {
      const { value } = target as HTMLInputElement;
      this.edit({ [name]: valueOf(option, value) }, { [name]: value });
    };
    return (
      <div key={name} class={`field ${option.kind}`} part="field">
        <label for={name}>{label}</label>
        {option.kind === 'choice' ? (
          <select {...control} onChange={onEdit}>
            {option.choices.map((choice) => (
              <option value={choice.value}>{choice.label}</option>
            ))}
          </select>
        ) : (
          // A box of type "number" would drop what it cannot read.
          <input
            {...control}
            inputMode={name === 'rounds' ? 'text' : 'numeric'}
            autocomplete="off"
            placeholder={option.special?.label}
            onInput={onEdit}
          />
        )}
        <small id={`${name}-help`}>
          {description} {name === 'rounds' && say('form.centers')}
        </small>
      </div>
    );
  }

  private playersField(say: Say) {
    const counts = Array.from(
      { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
      (_, at) => MIN_PLAYERS + at,
    );
    const onChange = ({ target }: Event) => {
      this.playerCount = Number((target as HTMLSelectElement).value);
      this.edit({});
    };
    return (
      <div class="field" part="field">
        <label for="players">{say('form.players')}</label>
        <select id="players" part="control" value={this.players} onChange={onChange}>
          {counts.map((count) => (
            <option value={count}>{count}</option>
          ))}
        </select>
      </div>
    );
  }

  private presetButton(preset: (typeof PRESETS)[number], say: Say) {
    const options = optionsOf(preset);
    const isChosen = Object.entries(options).every(
      ([name, value]) => this.draft[name as OptionName] === value,
    );
    return (
      <button
        part={classes('button preset', isChosen && 'chosen')}
        aria-pressed={isChosen}
        onClick={() => this.edit(options)}
      >
        {say('form.preset', { preset })}
      </button>
    );
  }

  private render(): void {
    const { error, words } = this;
    const say = readWords(words);
    const atFault = error?.field?.match(/^rules\.(\w+)/)?.[1];
    // More players are the usual cause of this, so it is told next to their number.
    const isTooLarge = error?.code === 'deal-too-large';
    const fields = (options: readonly RuleOption[]) =>
      options.flatMap((option) => [
        this.field(option, option.name === atFault, say),
        option.name === atFault && !isTooLarge && this.problem(error!, say),
      ]);
    const options = describeOptions({ words }).filter((option) => applies(option, this.draft));
    const folded = options.filter(({ name }) => !MAIN.includes(name));
    const form = (
      <div class="form" lang={say('language')} dir={directionOf(say('language'))}>
        <slot name="players">{this.playersField(say)}</slot>
        {isTooLarge && this.problem(error, say)}
        <div class="presets">{PRESETS.map((preset) => this.presetButton(preset, say))}</div>
        {fields(options.filter(({ name }) => MAIN.includes(name)))}
        <details>
          <summary>{say('form.more')}</summary>
          <div class="form">{fields(folded)}</div>
        </details>
      </div>
    );
    render(form, this.shadow);
    if (folded.some(({ name }) => name === atFault))
      this.shadow.querySelector('details')!.open = true;
  }
}
