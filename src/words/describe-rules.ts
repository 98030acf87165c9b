// The rules in words: those in force, and every option for a form.

import { isRecord } from '../core/base/input.js';
import { printable } from '../core/base/text.js';
import { deepFreeze } from '../core/base/values.js';
import { seatAfterCenter } from '../core/game/turn.js';
import type { Setup } from '../core/game/validate/read-input.js';
import { usesHooks } from '../core/game/variant.js';
import { OPTION_NAMES, type OptionName, type OptionRow, OPTIONS } from '../core/rules/options.js';
import { readRules } from '../core/rules/resolve.js';
import { centersOf, MIN_PLAYERS, type Rules, type RulesInput } from '../core/rules/rules.js';
import { setSize, tileOf } from '../core/tiles/tile.js';
import { readWordsOptions, type Say, type WordsOptions } from './say.js';
import type { Words } from './words.js';

function describeHands({ handSize: given }: RulesInput, { handSize }: Rules, say: Say): string {
  if (!isRecord(given)) return say('rules.handSize', { handSize });
  const sizes = Object.entries(given).map(([players, size]) => ({
    players: Number(players),
    handSize: size,
  }));
  return say('rules.handSizes', { sizes });
}

/** One line for each topic. A rule that most tables do without is mentioned only when it is on. */
function describeOptionsInForce(given: RulesInput, say: Say): string[] {
  const rules = readRules(given);
  const { set, center, reserve, playAgain, missedCall } = rules;
  const centers = centersOf(rules).map((number) => tileOf(number, number));
  const holderPlays = seatAfterCenter(0, MIN_PLAYERS, rules) === 0;
  const topics = [
    [say('rules.set', { set, tiles: setSize(set) }), describeHands(given, rules, say)],
    [say('rules.rounds', { centers, descend: !Array.isArray(rules.rounds) })],
    [
      say('rules.center', { center, holderPlays }),
      center !== 'set-aside' && rules.centerSearch === 'together' && say('rules.searchTogether'),
    ],
    [
      say('rules.firstLead', { lead: rules.firstLead }),
      say('rules.nextLead', { lead: rules.nextLead }),
    ],
    [say('rules.feet', rules), rules.deadFoot === 'releases' && say('rules.footReleases')],
    [say('rules.drawing', rules), reserve > 0 && say('rules.reserve', { tiles: reserve })],
    [
      playAgain === 'after-double' && say('rules.againAfterDouble'),
      playAgain === 'always' && say('rules.againAlways'),
    ],
    [missedCall > 0 && say('rules.missedCall', { tiles: missedCall })],
    [say('rules.goOutOnDouble', { rule: rules.goOutOnDouble, penalty: rules.goOutPenalty })],
    [rules.block === 'one-stuck' && say('rules.oneStuck')],
    [say('rules.scoring', rules)],
    [say('rules.ending', rules)],
  ];
  return topics.map((sentences) => sentences.filter(Boolean).join(' ')).filter(Boolean);
}

/** The options, and then the variant's own rules. A variant is never left unmentioned. */
export function rulesInForce(
  { rules, variant, houseRules }: Pick<Setup, 'variant' | 'houseRules'> & { rules: RulesInput },
  say: Say,
): string[] {
  const lines = describeOptionsInForce(rules, say);
  if (variant === null) return lines;
  if (houseRules?.length) return [...lines, ...houseRules.map(printable)];
  return [...lines, say('rules.unlistedVariant', { name: printable(variant) })];
}

/**
 * The options in force as sentences, in the order that a host would explain them. For a variant,
 * use its engine's `describeRules`, which adds the house rules.
 *
 * @function
 * @example
 * ```ts
 * import { describeRules, presets } from 'chickenfoot-dominoes';
 *
 * console.log(describeRules(presets.sixSpoke).join('\n'));
 * ```
 */
export const describeRules = /* @__PURE__ */ usesHooks(
  (hooks, rules: RulesInput = {}, options?: WordsOptions): string[] => {
    const game = { rules, variant: hooks?.name ?? null, houseRules: hooks?.houseRules };
    return rulesInForce(game, readWordsOptions(options));
  },
);

// ---- Options for a form ----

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
