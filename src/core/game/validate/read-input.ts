// Checks what a caller gives to start a game, and to move it on.

import type { ErrorCode } from '../../base/errors.js';
import { invalid, isRecord, readChoice, readList, readName, readWhole } from '../../base/input.js';
import { OPTIONS } from '../../rules/options.js';
import { readPlayerCount, readRules } from '../../rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../../rules/rules.js';
import { readTile } from '../../tiles/parse.js';
import { type Action, ACTION_TYPES, type HostAction, isHostType } from '../actions.js';
import { type Board, type EndId, findEnd } from '../board.js';
import { type PublicState, STATE_FORMAT } from '../state.js';
import type { Hooks } from '../variant.js';

// ---- The setup ----
// Reads the players and the rules. `createGame`, `createView` and `createScorecard` all start here.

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

// ---- An action ----

const CODE = 'invalid-action';

/** What errors call an action and its parts. */
export function fieldsOf(whole: string) {
  const of = (key: string) => `${whole}.${key}`;
  return {
    whole,
    type: of('type'),
    step: of('step'),
    seat: of('seat'),
    tile: of('tile'),
    end: of('end'),
  };
}

// Made once, as the reducer reads an action at every step.
const ACTION_FIELDS = /* @__PURE__ */ fieldsOf('action');

/** A checked copy of an action. Other keys, such as a store's `meta`, are left behind. */
export function readAction(
  value: unknown,
  table: PublicState,
  fields = ACTION_FIELDS,
): Action | HostAction {
  if (!isRecord(value)) throw invalid(CODE, fields.whole, value, 'one of the legal actions');
  const type = readChoice(value.type, fields.type, ACTION_TYPES, CODE);
  const step = readStep(value.step, fields.step);
  if (type === 'next-round') return { type, step };
  if (isHostType(type)) {
    // A server may forward any action that has its sender's seat, so these must not have one.
    if (value.seat === undefined) return { type, step };
    throw invalid(CODE, fields.seat, value.seat, `no seat: '${type}' is the host's action`);
  }
  const seat = readWhole(value.seat, fields.seat, 0, table.names.length - 1, CODE);
  if (type !== 'play') return { type, seat, step };
  const tile = readTile(value.tile, fields.tile, table.rules.set);
  return {
    type,
    seat,
    tile,
    end: readEndId(value.end, fields.end, table.round.board, CODE),
    step,
  };
}

export function readStep(value: unknown, field: string): number | undefined {
  if (value === undefined) return undefined;
  return readWhole(value, field, 0, Number.MAX_SAFE_INTEGER, CODE);
}

/** An end's id in canonical form. Whether that end is open is for the rules to say. */
export function readEndId(value: unknown, field: string, board: Board, code: ErrorCode): EndId {
  if (findEnd(board, value)) return value as EndId;
  const match = typeof value === 'string' && /^(\d\d?-\d\d?):(\d\d?)$/.exec(value);
  if (!match) throw invalid(code, field, value, "an open end's id, such as '4-4:0'");
  return `${readTile(match[1], field)}:${Number(match[2])}`;
}
