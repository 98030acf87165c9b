// Each option is one row of this table. Checking, the presets, the settings form, the reading of
// older saves and the testing kit's arbitraries all follow from it.

import { deepFreeze } from '../base/values.js';
import type { Rules } from './rules.js';

export type OptionName = keyof Rules;

/** Any value that an option takes. */
export type OptionValue<Name extends OptionName = OptionName> = Rules[Name];

/** The options that take one of a few named values. */
export type ChoiceName = {
  [Name in OptionName]: OptionValue<Name> extends string ? Name : never;
}[OptionName];

/** An option's row, whichever option it is. */
export interface OptionRow {
  /** Its value in `presets.standard`. */
  readonly standard: OptionValue;
  /** For an option that not all stored data has: the first save format with it, and its value before. */
  readonly added?: { readonly inSave: number; readonly implied: OptionValue };
  /** For a choice: its values. */
  readonly values?: readonly string[];
  /** For a number: the least and the most. */
  readonly range?: readonly [min: number, max: number];
  /** A value other than a number that a number option also takes. */
  readonly special?: 'all' | null;
  /** Present if the option has an effect only while another one has this value. */
  readonly onlyWhen?: { readonly name: OptionName; readonly value: string };
}

/** Ties an option's row to its type in `Rules`. */
type RowFor<Name extends OptionName> = OptionRow & {
  readonly standard: OptionValue<Name>;
  readonly added?: { readonly implied: OptionValue<Name> };
} & (Name extends ChoiceName
    ? { readonly values: readonly OptionValue<Name>[] }
    : Required<Pick<OptionRow, 'range'>>);

const POINTS = [0, 1_000_000] as const;

/** In the order of a form. An option whose check looks at another one comes after it. */
export const OPTIONS: { readonly [Name in OptionName]: RowFor<Name> } = {
  set: { standard: 9, range: [6, 18] },
  // The most is two hands from the largest set, less its center.
  handSize: { standard: 7, range: [1, 94] },
  spokes: { standard: 4, range: [2, 6] },
  toes: { standard: 3, range: [1, 3] },
  draw: { standard: 'one', values: ['one', 'until-playable', 'by-choice'] },
  drawnTile: {
    standard: 'must-play',
    added: { inSave: 2, implied: 'must-play' },
    values: ['must-play', 'may-keep', 'waits'],
  },
  reserve: { standard: 0, added: { inSave: 2, implied: 0 }, range: [0, 10] },
  playAgain: {
    standard: 'never',
    added: { inSave: 2, implied: 'never' },
    values: ['never', 'after-center', 'after-double', 'always'],
  },
  missedCall: { standard: 0, added: { inSave: 2, implied: 0 }, range: [0, 3] },
  deadFoot: {
    standard: 'blocks',
    added: { inSave: 2, implied: 'blocks' },
    values: ['blocks', 'releases'],
  },
  block: {
    standard: 'all-stuck',
    added: { inSave: 2, implied: 'all-stuck' },
    values: ['all-stuck', 'one-stuck'],
  },
  doubleBlank: { standard: 50, range: POINTS },
  blankHalf: { standard: 0, range: POINTS },
  goOutOnDouble: { standard: 'allowed', values: ['allowed', 'forbidden', 'penalty'] },
  goOutPenalty: {
    standard: 50,
    range: POINTS,
    onlyWhen: { name: 'goOutOnDouble', value: 'penalty' },
  },
  // The most is every double of the largest set. A list of centers may be longer.
  rounds: { standard: 'all', range: [1, 19], special: 'all' },
  targetScore: { standard: null, range: [1, 1_000_000_000], special: null },
  center: { standard: 'set-aside', values: ['set-aside', 'dealt', 'highest-held'] },
  centerSearch: {
    standard: 'in-turn',
    added: { inSave: 2, implied: 'in-turn' },
    values: ['in-turn', 'together'],
  },
  firstLead: {
    standard: 'highest-draw',
    values: ['first-seat', 'highest-draw', 'most-matching'],
  },
  nextLead: {
    standard: 'rotate',
    values: ['rotate', 'most-matching', 'last-winner', 'highest-draw'],
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Adds to stored rules each option that is newer than they are, at its `implied` value. */
export function withImpliedOptions(stored: object): Record<string, unknown> {
  const rules: Record<string, unknown> = { ...stored };
  for (const name of OPTION_NAMES) {
    const { added }: OptionRow = OPTIONS[name];
    if (added && rules[name] === undefined) rules[name] = added.implied;
  }
  return rules;
}

const standard = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTIONS[name].standard]),
) as unknown as Rules;

/**
 * Whole sets of rules, to pass as `rules` or to spread and change.
 *
 * @example
 * ```ts
 * import { createGame, presets } from 'chickenfoot-dominoes';
 *
 * createGame({ players: 3, rules: { ...presets.threeSpoke, rounds: 4 } });
 * ```
 */
export const presets: {
  /** The default: seven tiles, four spokes, draw one, and 50 points for 0-0. */
  readonly standard: Rules;
  /** Ten tiles, three spokes, draw until a tile fits, and 0-0 costs nothing. */
  readonly threeSpoke: Rules;
  /** "Double chicken foot": six spokes, the center is dealt, and each blank half costs 25. */
  readonly sixSpoke: Rules;
} = /* @__PURE__ */ deepFreeze({
  standard,
  threeSpoke: {
    ...standard,
    handSize: 10,
    spokes: 3,
    draw: 'until-playable',
    doubleBlank: 0,
    firstLead: 'first-seat',
  },
  sixSpoke: { ...standard, spokes: 6, center: 'dealt', blankHalf: 25 },
});
