// Reads the players and the rules. `createGame`, `createView` and `createScorecard` all start here.

import { readList, readName, readWhole } from '../../base/input.js';
import { OPTIONS } from '../../rules/options.js';
import { readPlayerCount, readRules } from '../../rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../../rules/rules.js';
import { STATE_FORMAT, type PublicState } from '../state.js';
import type { Hooks } from '../variant.js';

/** Who plays, and under what rules. */
export interface SetupOptions {
  /** From 2 to 12: how many, or their names in seat order. */
  readonly players: number | readonly string[];
  /** Any options, over `presets.standard`. */
  readonly rules?: RulesInput | undefined;
  /** The points that each seat begins with: a handicap, or a game carried to another table. */
  readonly startingTotals?: readonly number[] | undefined;
}

export const SETUP_KEYS = ['players', 'rules', 'startingTotals'];

/** Who plays, and under what rules: what a state, a view and a scorecard all hold. */
export type Setup = Pick<
  PublicState,
  'variant' | 'houseRules' | 'rules' | 'names' | 'startingTotals'
>;

/** The name of a seat that was given none. `words` translates it wherever it is shown. */
export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function readNames(players: unknown): string[] {
  const code = 'invalid-players';
  if (!Array.isArray(players)) {
    return Array.from({ length: readPlayerCount(players) }, (_, seat) => defaultName(seat));
  }
  const readOne = (name: unknown, field: string) => readName(name, field, code);
  return readList(players, 'players', [MIN_PLAYERS, MAX_PLAYERS], readOne, code);
}

export function readStartingTotal(total: unknown, field: string): number {
  // A variant's scores may be below zero, and so may the totals that it hands on.
  const [, most] = OPTIONS.targetScore.range;
  return readWhole(total, field, -most, most);
}

function readTotals(value: unknown, seats: number): number[] {
  if (value === undefined) return [];
  return readList(value, 'startingTotals', [seats, seats], readStartingTotal);
}

export function readSetup(hooks: Hooks, given: Record<string, unknown>): Setup {
  const names = readNames(given.players);
  const rules = readRules(given.rules, names.length);
  const startingTotals = readTotals(given.startingTotals, names.length);
  return {
    variant: hooks?.name ?? null,
    ...(hooks?.houseRules && { houseRules: hooks.houseRules }),
    rules,
    names,
    ...(startingTotals.some((total) => total !== 0) && { startingTotals }),
  };
}

export function tableBeforeDeal(hooks: Hooks, setup: Setup): Omit<PublicState, 'round'> {
  return {
    format: STATE_FORMAT,
    ...setup,
    restricted: Boolean(hooks?.allows),
    phase: 'playing',
    step: 0,
    history: [],
    results: [],
  };
}
