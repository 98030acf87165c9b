// Picks a value for each option independently. `setups.ts` then resolves any conflicts between them.
// It is all driven by the table of options, so a new option needs no change here.

import { type Arbitrary, array, constant, constantFrom, integer, nat } from 'fast-check';
import { oneof, record } from 'fast-check';
import {
  OPTION_NAMES,
  type OptionName,
  type OptionRow,
  OPTIONS,
} from '../../core/rules/options.js';
import type { OptionValue } from '../../core/rules/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { MAX_SET } from '../../core/tiles/tile.js';

/** The largest penalty that a family would use. Only `extremeOptions` goes beyond it. */
const USUAL_MOST = 100;

const between = (min: number, max: number) => integer({ min, max });

/** Shrinks to `plain`, and to the earlier of the others. Each is as likely as the next. */
function plainOr<T>(plain: T, ...others: Arbitrary<T>[]): Arbitrary<T> {
  return oneof({ withCrossShrink: true }, constant(plain), ...others);
}

/** The options for which an even spread would give games that are mostly slow, or all alike. */
function skewed(): { [Name in OptionName]?: Arbitrary<OptionValue<Name>> } {
  const { set, handSize, rounds } = OPTIONS;
  return {
    set: plainOr(set.standard, constant(6), between(6, 12), between(...set.range)),
    handSize: plainOr(handSize.standard, between(1, 4), between(1, 15), between(...handSize.range)),
    // Most games are short, since a long one costs more and has little that is new.
    rounds: oneof(
      { withCrossShrink: true },
      { weight: 8, arbitrary: between(1, 3) },
      { weight: 6, arbitrary: array(nat(MAX_SET), { minLength: 1, maxLength: 4 }) },
      { weight: 1, arbitrary: between(...rounds.range) },
      { weight: 1, arbitrary: constant('all' as const) },
    ),
    // Low enough that a short game often reaches it.
    targetScore: plainOr<number | null>(null, between(1, 400)),
  };
}

function byName<T>(valueOf: (name: OptionName, row: OptionRow) => T): Record<OptionName, T> {
  const entries = OPTION_NAMES.map((name) => [name, valueOf(name, OPTIONS[name])]);
  return Object.fromEntries(entries) as Record<OptionName, T>;
}

/** The values of a choice, the standard one first. */
function choicesOf(name: OptionName): OptionValue[] {
  const { standard, values }: OptionRow = OPTIONS[name];
  const others = (values as OptionValue[]).filter((value) => value !== standard);
  return [standard, ...others];
}

export function arbitraryOptions(): Arbitrary<Rules> {
  const special = skewed();
  const picked = byName((name, { standard, range }): Arbitrary<OptionValue> => {
    if (!range) return constantFrom(...choicesOf(name));
    const [min, max] = range;
    const usual = between(min, Math.min(max, USUAL_MOST));
    return special[name] ?? plainOr(standard, max > USUAL_MOST ? constant(min) : usual, usual);
  });
  return record(picked) as Arbitrary<Rules>;
}

/** Every number at one end of its range, and every choice at its `choice`th value, wrapping round. */
export function extremeOptions(end: 'least' | 'most', choice: number): Rules {
  return byName((name, { range }) => {
    if (range) return range[end === 'least' ? 0 : 1];
    const choices = choicesOf(name);
    return choices[choice % choices.length];
  }) as Rules;
}
