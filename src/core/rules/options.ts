// Each option is one row of this table. Checking, the presets, the settings form, the reading of
// older saves and the testing kit's arbitraries all follow from it.

import type { Rules } from './rules.js';

export type OptionName = keyof Rules;

/** Any value that an option takes. */
export type OptionValue<Name extends OptionName = OptionName> = Required<Rules>[Name];

/** The options that take one of a few named values. */
export type ChoiceName = {
  [Name in OptionName]-?: OptionValue<Name> extends string ? Name : never;
}[OptionName];

/** An option's row, whichever option it is. */
export interface OptionRow {
  /** Its value in `presets.standard`. */
  readonly standard: OptionValue;
  /** The value to assume in data stored before the option existed. Those of 0.1.0 have none. */
  readonly implied?: OptionValue;
  /** For a choice: each value, with the version of the save format that first had it. */
  readonly values?: Readonly<Record<string, number>>;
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
} & (Name extends ChoiceName
    ? { readonly values: Record<OptionValue<Name>, number> }
    : Required<Pick<OptionRow, 'range'>>) &
  (undefined extends Rules[Name] ? { readonly implied: OptionValue<Name> } : unknown);

const POINTS = [0, 1_000_000] as const;

/** In the order of a form. An option whose check looks at another one comes after it. */
export const OPTIONS: { readonly [Name in OptionName]-?: RowFor<Name> } = {
  set: { standard: 9, range: [6, 18] },
  // The most is two hands from the largest set, less its center.
  handSize: { standard: 7, range: [1, 94] },
  spokes: { standard: 4, range: [2, 6] },
  toes: { standard: 3, range: [1, 3] },
  draw: { standard: 'one', values: { one: 1, 'until-playable': 1, 'by-choice': 2 } },
  drawnTile: {
    standard: 'must-play',
    implied: 'must-play',
    values: { 'must-play': 1, 'may-keep': 2, waits: 2 },
  },
  reserve: { standard: 0, implied: 0, range: [0, 10] },
  playAgain: {
    standard: 'never',
    implied: 'never',
    values: { never: 1, 'after-center': 2, 'after-double': 2, always: 2 },
  },
  missedCall: { standard: 0, implied: 0, range: [0, 3] },
  deadFoot: { standard: 'blocks', implied: 'blocks', values: { blocks: 1, releases: 2 } },
  block: {
    standard: 'all-stuck',
    implied: 'all-stuck',
    values: { 'all-stuck': 1, 'one-stuck': 2 },
  },
  doubleBlank: { standard: 50, range: POINTS },
  blankHalf: { standard: 0, range: POINTS },
  goOutOnDouble: { standard: 'allowed', values: { allowed: 1, forbidden: 1, penalty: 1 } },
  goOutPenalty: {
    standard: 50,
    range: POINTS,
    onlyWhen: { name: 'goOutOnDouble', value: 'penalty' },
  },
  // The most is every double of the largest set. A list of centers may be longer.
  rounds: { standard: 'all', range: [1, 19], special: 'all' },
  targetScore: { standard: null, range: [1, 1_000_000_000], special: null },
  center: { standard: 'set-aside', values: { 'set-aside': 1, dealt: 1, 'highest-held': 1 } },
  centerSearch: { standard: 'in-turn', implied: 'in-turn', values: { 'in-turn': 1, together: 2 } },
  firstLead: {
    standard: 'highest-draw',
    values: { 'first-seat': 1, 'highest-draw': 1, 'most-matching': 1 },
  },
  nextLead: {
    standard: 'rotate',
    values: { rotate: 1, 'most-matching': 1, 'last-winner': 1, 'highest-draw': 2 },
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Adds to stored rules each option that is newer than they are, at its `implied` value. */
export function withImpliedOptions(stored: object): Record<string, unknown> {
  const rules: Record<string, unknown> = { ...stored };
  for (const name of OPTION_NAMES) {
    const { implied } = OPTIONS[name];
    if (rules[name] === undefined && implied !== undefined) rules[name] = implied;
  }
  return rules;
}

/** The first version of the save format that can hold this value of an option. */
export function saveVersionOf(name: OptionName, value: OptionValue): number {
  const { values, implied }: OptionRow = OPTIONS[name];
  return values?.[value as string] ?? (implied === undefined || value === implied ? 1 : 2);
}
