import { deepFreeze } from '../frozen.js';
import { presets } from './presets.js';
import { CHOICES, RANGES, type Rules } from './rules.js';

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

function choice<Name extends keyof typeof CHOICES>(
  name: Name,
  label: string,
  description: string,
  labels: Record<Rules[Name], string>,
): ChoiceOption {
  const choices = CHOICES[name].map((value) => ({ value, label: labels[value as Rules[Name]] }));
  return { kind: 'choice', name, label, description, default: presets.standard[name], choices };
}

function number(
  name: keyof typeof RANGES | 'rounds',
  label: string,
  description: string,
  extras: Pick<NumberOption, 'special' | 'onlyWhen'> = {},
): NumberOption {
  const [min, max] = name === 'rounds' ? [1, RANGES.set[1] + 1] : RANGES[name];
  const fallback = presets.standard[name];
  return { kind: 'number', name, label, description, default: fallback, min, max, ...extras };
}

function describeOptions(): readonly RuleOption[] {
  const mostMatching = 'Most tiles that match the center';
  return deepFreeze([
    number('set', 'Set', 'The highest double. Sets are sold as double-6, 9, 12, 15 and 18.'),
    number('handSize', 'Hand size', 'Tiles dealt to each player.'),
    number('spokes', 'Spokes', 'Tiles that the center needs before play opens up.'),
    number('toes', 'Toes', 'Tiles that any later double needs before play goes on.'),
    choice('draw', 'Drawing', 'What a player who cannot play does.', {
      one: 'Draw one tile',
      'until-playable': 'Draw until a tile fits',
    }),
    number('doubleBlank', 'Double blank', 'Points for being caught with 0-0.'),
    number('blankHalf', 'Blank half', 'Points for the blank half of any other tile.'),
    choice('goOutOnDouble', 'Going out on a double', 'Whether a double may be the last tile.', {
      allowed: 'Allowed',
      forbidden: 'Forbidden',
      penalty: 'Costs a penalty',
    }),
    number('goOutPenalty', 'Penalty', 'Points for going out on a double.', {
      onlyWhen: { name: 'goOutOnDouble', value: 'penalty' },
    }),
    number('rounds', 'Rounds', 'How many doubles, from the top down, take a turn as the center.', {
      special: { value: 'all', label: 'Every double' },
    }),
    number('targetScore', 'Target score', 'A total that ends the game once anyone reaches it.', {
      special: { value: null, label: 'No target' },
    }),
    choice('center', 'Center', 'How the center reaches the table.', {
      'set-aside': 'Set aside before the deal',
      dealt: 'Dealt, and laid by its holder',
      'highest-held': 'The highest double that anyone holds',
    }),
    choice('firstLead', 'First lead', 'Who leads the first round.', {
      'first-seat': 'The first seat',
      'highest-draw': 'Whoever draws the highest tile',
      'most-matching': mostMatching,
    }),
    choice('nextLead', 'Later leads', 'Who leads each later round.', {
      rotate: 'The next seat',
      'most-matching': mostMatching,
      'last-winner': "The last round's winner",
    }),
  ]);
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
