import { deepFreeze } from '../core/base/frozen.js';
import { OPTION_NAMES, type OptionName, type OptionRow, OPTIONS } from '../core/rules/options.js';
import type { Rules } from '../core/rules/rules.js';
import { readWordsOptions, type Say, type WordsOptions } from './say.js';
import type { Words } from './words.js';

/** What every entry of {@link ruleOptions} has. */
export interface RuleOptionBase {
  /** The option's key in `rules`. */
  readonly name: keyof Rules;
  /** A few words for a form's label. */
  readonly label: string;
  /** A sentence for its help text. */
  readonly description: string;
  /** Its value in `presets.standard`. */
  readonly default: Rules[keyof Rules];
  /** Present if the option has an effect only while another one has this value. */
  readonly onlyWhen?: {
    /** The other option. */
    readonly name: keyof Rules;
    /** Its value. */
    readonly value: string;
  };
}

/** An option that takes one of a few named values. */
export interface ChoiceOption extends RuleOptionBase {
  /** Tells the kinds of option apart. */
  readonly kind: 'choice';
  /** The values, each with a label. */
  readonly choices: readonly {
    /** What goes in `rules`. */
    readonly value: string;
    /** What to show for it. */
    readonly label: string;
  }[];
}

/** An option that takes a whole number. */
export interface NumberOption extends RuleOptionBase {
  /** Tells the kinds of option apart. */
  readonly kind: 'number';
  /** The least it may be. */
  readonly min: number;
  /** The most it may be. The set and the number of players can lower this: ask `resolveRules`. */
  readonly max: number;
  /** Present if the option also takes one value that is no number, such as `null` or `'all'`. */
  readonly special?: {
    /** What goes in `rules`. */
    readonly value: string | null;
    /** What to show for it. */
    readonly label: string;
  };
}

/** One option, described well enough to build its form control. */
export type RuleOption = ChoiceOption | NumberOption;

function describeOption(name: OptionName, say: Say): RuleOption {
  const { standard, values, range, special, onlyWhen }: OptionRow = OPTIONS[name];
  const labelOf = (value: string) =>
    say(`choice.${name}.${value}` as keyof Words & `choice.${string}`);
  const base = {
    name,
    label: say(`option.${name}`),
    description: say(`help.${name}`),
    default: standard,
    ...(onlyWhen && { onlyWhen }),
  };
  if (values) {
    const choices = values.map((value) => ({ value, label: labelOf(value) }));
    return { kind: 'choice', ...base, choices };
  }
  const [min, max] = range!;
  const option = { kind: 'number', ...base, min, max } as const;
  return special === undefined
    ? option
    : { ...option, special: { value: special, label: labelOf('special') } };
}

/** {@link ruleOptions}, with its labels in a language. */
export function describeOptions(options?: WordsOptions): readonly RuleOption[] {
  const say = readWordsOptions(options);
  return deepFreeze(OPTION_NAMES.map((name) => describeOption(name, say)));
}

/**
 * Every option with its label, values or range, and default: enough to build a settings form that
 * also picks up the options of later releases. It leaves out the two forms that suit code better
 * than a control: a table for `handSize`, and a list for `rounds`.
 *
 * @example
 * ```ts
 * import { ruleOptions } from 'chickenfoot-dominoes';
 *
 * for (const option of ruleOptions) {
 *   console.log(option.label, option.kind === 'choice' ? option.choices : [option.min, option.max]);
 * }
 * ```
 */
export const ruleOptions: readonly RuleOption[] = /* @__PURE__ */ describeOptions();
