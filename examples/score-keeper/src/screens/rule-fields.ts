// The fields for the rules, which a new game and a change of rules share.

import {
  presets,
  type RuleOption,
  ruleOptions,
  type Rules,
  type RulesInput,
  scoreHand,
} from 'chickenfoot-dominoes';
import { describeOptions } from 'chickenfoot-dominoes/words';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { valueOf } from '../controls';
import type { TypedRules } from '../page';
import { text, words } from '../text/languages';
import { wholeNumber } from '../typing';

type Preset = keyof typeof presets;

/** What families change most. These are always in sight, and a preset leaves them as they are. */
const MAIN = ['set', 'rounds', 'targetScore'];
/** The options that change a score come first among the rest. */
const SCORING = ['doubleBlank', 'blankHalf', 'goOutOnDouble', 'goOutPenalty'];

/** An empty field stands for an option's special value, such as no target. */
export function typedRules(rules: Rules): TypedRules {
  const fields = ruleOptions.map((option) => {
    const value = rules[option.name] ?? option.default;
    const isSpecial = option.kind === 'number' && value === option.special?.value;
    return [option.name, isSpecial ? '' : `${value}`];
  });
  return Object.fromEntries(fields);
}

function applies({ onlyWhen }: RuleOption, typed: TypedRules): boolean {
  return !onlyWhen || typed[onlyWhen.name] === onlyWhen.value;
}

function valueIn(typed: TypedRules, option: RuleOption): unknown {
  const field = typed[option.name];
  if (field === undefined || option.kind === 'choice') return field;
  return option.special && !field.trim() ? option.special.value : wholeNumber(field);
}

/** The library checks them. */
export function rulesFrom(typed: TypedRules): RulesInput {
  const options = ruleOptions.filter((option) => applies(option, typed));
  return Object.fromEntries(options.map((option) => [option.name, valueIn(typed, option)]));
}

function withPreset(typed: TypedRules, preset: Preset): TypedRules {
  const kept = Object.entries(typed).filter(([name]) => MAIN.includes(name));
  return { ...typedRules(presets[preset]), ...Object.fromEntries(kept) };
}

/** The presets differ in what blanks cost, which their names do not say. */
function blankCosts(typed: TypedRules): string {
  const [blankHalf, doubleBlank] = [typed.blankHalf, typed.doubleBlank].map((field = '') =>
    wholeNumber(field),
  );
  try {
    const costOf = (tile: string) => scoreHand(tile, { blankHalf, doubleBlank }).total;
    return text().blankCosts(costOf('5-0'), costOf('0-0'));
  } catch {
    // One of the two fields is half typed.
    return '';
  }
}

function control(option: RuleOption, value: string, onInput: (event: Event) => void) {
  if (option.kind === 'number') {
    const placeholder = option.special?.label ?? '';
    return html`<input
      id=${option.name}
      inputmode="numeric"
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${onInput}
    />`;
  }
  const choices = option.choices.map(
    (one) =>
      html`<option value=${one.value} .selected=${live(one.value === value)}>${one.label}</option>`,
  );
  return html`<select id=${option.name} @input=${onInput}>
    ${choices}
  </select>`;
}

export function ruleFields(typed: TypedRules, change: (typed: TypedRules) => void): TemplateResult {
  const field = (option: RuleOption) => {
    const onInput = (event: Event) => change({ ...typed, [option.name]: valueOf(event) });
    return html`<label>
      <b>${option.label}</b><small>${option.description}</small>
      ${control(option, typed[option.name] ?? `${option.default ?? ''}`, onInput)}
    </label>`;
  };
  const presetButton = (preset: Preset) => {
    const changed = withPreset(typed, preset);
    const isOn = Object.keys(changed).every((name) => changed[name] === typed[name]);
    return html`<button
      type="button"
      id=${preset}
      aria-pressed=${isOn}
      @click=${() => change(changed)}
    >
      ${text().presets[preset]}
    </button>`;
  };
  const options = describeOptions({ words: words() }).filter((one) => applies(one, typed));
  const among = (names: string[]) => options.filter(({ name }) => names.includes(name));
  const others = options.filter(({ name }) => ![...MAIN, ...SCORING].includes(name));
  return html`
    <div class="main-rules">${among(MAIN).map(field)}</div>
    <div class="row">${(Object.keys(presets) as Preset[]).map(presetButton)}</div>
    <p role="status">${blankCosts(typed)}</p>
    <details>
      <summary>${text().houseRules}</summary>
      ${repeat([...among(SCORING), ...others], ({ name }) => name, field)}
    </details>
  `;
}
