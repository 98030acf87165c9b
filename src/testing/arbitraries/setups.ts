// Random rules, with a number of players that they suit.

import {
  type Arbitrary,
  array,
  constant,
  constantFrom,
  integer,
  nat,
  oneof,
  record,
} from 'fast-check';
import { ChickenFootError } from '../../core/base/errors.js';
import { readRecord, readWhole } from '../../core/base/input.js';
import { last } from '../../core/base/values.js';
import {
  OPTION_NAMES,
  type OptionName,
  type OptionRow,
  OPTIONS,
  type OptionValue,
  presets,
} from '../../core/rules/options.js';
import { readPlayerCount, resolveRules } from '../../core/rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from '../../core/rules/rules.js';
import { MAX_SET, setSize, type Tile, tileSet } from '../../core/tiles/tile.js';

// ---- A value for each option ----
// Picks a value for each option independently. `setups.ts` then resolves any conflicts between them.
// It is all driven by the table of options, so a new option needs no change here.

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

// ---- Setups ----

/** What to hold fixed. Everything else varies. */
export interface SetupConstraints {
  /** The number of players. */
  readonly players?: number | undefined;
  /** Any options. Those left out vary, and do not take their defaults. */
  readonly rules?: RulesInput | undefined;
}

export const SETUP_KEYS = ['players', 'rules'];

/** Rules and a number of players that go together. `createGame` takes it as it is. */
export interface Setup {
  /** From 2 to 12. */
  readonly players: number;
  /** Every option, resolved. */
  readonly rules: Rules;
}

/** Any tile of a double-`set` set, 9 by default. It shrinks to `0-0`. */
export function arbitraryTile(constraints: { set?: number | undefined } = {}): Arbitrary<Tile> {
  const { set = presets.standard.set } = readRecord(constraints, 'constraints', ['set']);
  const tiles = tileSet(readWhole(set, 'set', 0, MAX_SET));
  return nat(tiles.length - 1).map((index) => tiles[index]!);
}

function tryRules(rules: RulesInput, players: number): Rules | ChickenFootError {
  try {
    return resolveRules(rules, players);
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** For each number of players that the pinned options permit, valid rules on the smallest set that will do. */
function smallestSetups(pinned: RulesInput, players: number | undefined): Setup[] {
  const counts = players === undefined ? range(MIN_PLAYERS, MAX_PLAYERS) : [players];
  const tried = counts.map((count) =>
    // Every other option can go with two tiles a hand.
    range(...OPTIONS.set.range).map((set) => tryRules({ set, handSize: 2, ...pinned }, count)),
  );
  const setups = tried.flatMap((outcomes, index) => {
    const rules = outcomes.find((one): one is Rules => !(one instanceof ChickenFootError));
    return rules ? [{ players: counts[index]!, rules }] : [];
  });
  if (setups.length === 0) throw last(tried[0]!) as ChickenFootError;
  return setups;
}

/** Applies each picked value in turn, unless the option is pinned or the rules would be invalid. */
function reconcile(smallest: Setup, picked: Rules, pinned: RulesInput): Setup {
  const { players } = smallest;
  const set = pinned.set ?? Math.max(picked.set, smallest.rules.set);
  const { rounds } = picked;
  const handSizeFrom = (tiles: number) => Math.min(picked.handSize, Math.floor(tiles / players));
  const fitted: Rules = {
    ...picked,
    set,
    handSize: handSizeFrom(setSize(set) - 1),
    rounds:
      typeof rounds === 'object'
        ? rounds.map((center) => center % (set + 1))
        : rounds === 'all'
          ? rounds
          : Math.min(rounds, set + 1),
  };
  const wanted = Object.entries(fitted);
  // If the center turns out to be dealt, the hands may take the whole set.
  wanted.push(['handSize', handSizeFrom(setSize(set))]);
  let { rules } = smallest;
  for (const [option, value] of wanted) {
    const next = option in pinned ? rules : tryRules({ ...rules, [option]: value }, players);
    if (!(next instanceof ChickenFootError)) rules = next;
  }
  return { players, rules };
}

/** Checks the constraints, and returns a function that fits picked values to them at each size. */
function readConstraints(constraints: SetupConstraints) {
  const { players, rules = {} } = readRecord(constraints, 'constraints', SETUP_KEYS);
  const given = readRecord(rules, 'rules', OPTION_NAMES, 'invalid-rules');
  const pinned = Object.fromEntries(Object.entries(given).filter(([, one]) => one !== undefined));
  const setups = smallestSetups(pinned, players === undefined ? players : readPlayerCount(players));
  const fit = (size: number, picked: Rules) => reconcile(setups[size]!, picked, pinned);
  return { largest: setups.length - 1, fit };
}

/**
 * Setups that between them reach both ends of each option's range, and each value of each choice,
 * as far as the pinned options permit. The likeliest to show a fault come first.
 */
export function extremeSetups(constraints: SetupConstraints): Setup[] {
  const { largest, fit } = readConstraints(constraints);
  const least = (choice: number) => extremeOptions('least', choice);
  const most = (choice: number) => extremeOptions('most', choice);
  const { set, rounds, targetScore } = most(0);
  return [
    fit(largest, { ...most(2), rounds: 1 }),
    fit(0, least(0)),
    // Only the smallest table has room for the largest hands.
    fit(0, { ...most(0), rounds: 1 }),
    // With many hands of one tile, the most rounds are soon played.
    fit(largest, { ...least(2), set, rounds, targetScore }),
    fit(0, { ...least(1), handSize: presets.standard.handSize }),
    fit(0, { ...least(3), rounds: 2, targetScore: null }),
  ];
}

/** The most seats, and the fewest spokes, so that seats soon have many kinds of first play. */
export function busiestSetup(constraints: SetupConstraints): Setup {
  const { largest, fit } = readConstraints(constraints);
  return fit(largest, { ...presets.standard, spokes: OPTIONS.spokes.range[0] });
}

/**
 * Valid rules with a number of players. They shrink to two players and one round of
 * `presets.standard`.
 *
 * @throws What `resolveRules` would, at once, if no rules can have the pinned values.
 * @example
 * ```ts
 * import { createGame } from 'chickenfoot-dominoes';
 * import { arbitrarySetup } from 'chickenfoot-dominoes/testing';
 * import * as fc from 'fast-check';
 *
 * await fc.assert(
 *   fc.property(arbitrarySetup({ rules: { spokes: 6 } }), (setup) => {
 *     return createGame({ ...setup, seed: 1 }).round.board.ends.length === 6;
 *   }),
 * );
 * ```
 */
export function arbitrarySetup(constraints: SetupConstraints = {}): Arbitrary<Setup> {
  const { largest, fit } = readConstraints(constraints);
  // Tables of two to four are the usual ones, so they get half of the cases to themselves.
  const size = oneof(nat(Math.min(2, largest)), nat(largest));
  const picked = arbitraryOptions();
  return record({ size, picked }).map((one) => fit(one.size, one.picked));
}
