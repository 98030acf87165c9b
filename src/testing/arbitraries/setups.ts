import { type Arbitrary, array, constant, constantFrom, integer, nat } from 'fast-check';
import { oneof, record } from 'fast-check';
import { ChickenFootError } from '../../errors.js';
import { readRecord, readWhole } from '../../input.js';
import { presets } from '../../rules/presets.js';
import { readPlayerCount, resolveRules } from '../../rules/resolve.js';
import { type ChoiceName, OPTIONS, saveVersionOf, valuesOf } from '../../rules/options.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/rules.js';
import type { Rules, RulesInput } from '../../rules/rules.js';
import { MAX_SET, setSize, type Tile, tileSet } from '../../tiles/tile.js';

/** What to hold fixed. Everything else varies. */
export interface SetupConstraints {
  /** The number of players. */
  readonly players?: number | undefined;
  /** Any options. Those left out vary, and do not take their defaults. */
  readonly rules?: RulesInput | undefined;
}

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

const between = (min: number, max: number) => integer({ min, max });

/** Shrinks to `plain`, and to the earlier of the others. Each is as likely as the next. */
function plainOr<T>(plain: T, ...others: Arbitrary<T>[]): Arbitrary<T> {
  return oneof({ withCrossShrink: true }, constant(plain), ...others);
}

/** Each option on its own. `reconcile` makes them fit each other, and in this order. */
function arbitraryWishes(): Arbitrary<Rules> {
  const { standard } = presets;
  const choice = <Option extends ChoiceName>(option: Option) => {
    const others = valuesOf(option).filter(
      (value) => value !== standard[option] && saveVersionOf(option, value) === 1,
    );
    return constantFrom(standard[option], ...others) as Arbitrary<Rules[Option]>;
  };
  const points = (plain: number) => plainOr(plain, constant(0), between(1, 100));
  return record({
    set: plainOr(standard.set, constant(6), between(6, 12), between(...OPTIONS.set.range)),
    handSize: plainOr(standard.handSize, between(1, 4), between(1, 15), between(1, 94)),
    // Most games are short, since a long one costs more and has little that is new.
    rounds: oneof(
      { withCrossShrink: true },
      { weight: 8, arbitrary: between(1, 3) },
      { weight: 6, arbitrary: array(nat(MAX_SET), { minLength: 1, maxLength: 4 }) },
      { weight: 1, arbitrary: between(1, MAX_SET + 1) },
      { weight: 1, arbitrary: constant('all' as const) },
    ),
    spokes: plainOr(
      standard.spokes,
      between(...OPTIONS.spokes.range),
      between(...OPTIONS.spokes.range),
    ),
    toes: constantFrom(3, 2, 1),
    draw: choice('draw'),
    doubleBlank: points(standard.doubleBlank),
    blankHalf: plainOr(standard.blankHalf, between(1, 100)),
    goOutOnDouble: choice('goOutOnDouble'),
    goOutPenalty: points(standard.goOutPenalty),
    targetScore: plainOr<number | null>(null, between(1, 400)),
    center: choice('center'),
    firstLead: choice('firstLead'),
    nextLead: choice('nextLead'),
  });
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

/** For each number of players that the pins permit, valid rules on the smallest set that will do. */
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
  if (setups.length === 0) throw tried[0]!.at(-1) as ChickenFootError;
  return setups;
}

/** Grants each wish that the pins and the wishes before it leave room for. */
function reconcile(smallest: Setup, wishes: Rules, pinned: RulesInput): Setup {
  const { players } = smallest;
  const set = pinned.set ?? Math.max(wishes.set, smallest.rules.set);
  const { rounds } = wishes;
  const fitted: Rules = {
    ...wishes,
    set,
    handSize: Math.min(wishes.handSize, Math.floor((setSize(set) - 1) / players)),
    rounds:
      typeof rounds === 'object'
        ? rounds.map((center) => center % (set + 1))
        : rounds === 'all'
          ? rounds
          : Math.min(rounds, set + 1),
  };
  let { rules } = smallest;
  for (const [option, value] of Object.entries(fitted)) {
    const next = option in pinned ? rules : tryRules({ ...rules, [option]: value }, players);
    if (!(next instanceof ChickenFootError)) rules = next;
  }
  return { players, rules };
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
  const { players, rules = {} } = readRecord(constraints, 'constraints', ['players', 'rules']);
  const given = readRecord(rules, 'rules', Object.keys(presets.standard), 'invalid-rules');
  const pinned = Object.fromEntries(Object.entries(given).filter(([, one]) => one !== undefined));
  const setups = smallestSetups(pinned, players === undefined ? players : readPlayerCount(players));
  // Tables of two to four are the usual ones, so they get half of the cases to themselves.
  const size = oneof(nat(Math.min(2, setups.length - 1)), nat(setups.length - 1));
  return record({ size, wishes: arbitraryWishes() }).map(({ size, wishes }) =>
    reconcile(setups[size]!, wishes, pinned),
  );
}
