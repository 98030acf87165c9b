// States and views come back to us through JSON, postMessage and stores. What we made ourselves is
// taken as it is; anything else is checked, and copied before any part of it can be frozen.

import { current, isDraft } from 'immer';
import { ChickenFootError, type ErrorCode } from '../errors.js';
import { invalid, isRecord, isWhole } from '../input.js';
import { readRules } from '../rules/resolve.js';
import { isTile } from '../tiles/tile.js';
import { type GameState, STATE_FORMAT, type Table } from './state.js';
import { checkVariant, type Hooks } from './variant.js';

const ours = new WeakSet<object>();

/** Notes a state or a view that we made and froze. */
export function markOurs<T extends Table>(table: T): T {
  ours.add(table);
  return table;
}

/** A test of a value, a list of one shape for its items, or an object of shapes for its keys. */
export type Shape = ((value: unknown) => boolean) | [Shape] | { [key: string]: Shape };

const isText = (value: unknown) => typeof value === 'string';
export const isCount = (value: unknown): boolean => isWhole(value, 0, Infinity);
const isFlag = (value: unknown) => typeof value === 'boolean';
const orNull = (test: (value: unknown) => boolean) => (value: unknown) =>
  value === null || test(value);
const isEvent = (value: unknown) => isRecord(value) && isText(value.type) && isCount(value.step);

const TABLE: Shape = {
  format: (format) => format === STATE_FORMAT,
  variant: orNull(isText),
  restricted: isFlag,
  rules: isRecord,
  names: [isText],
  phase: (phase) => phase === 'playing' || phase === 'round-over' || phase === 'game-over',
  step: isCount,
  round: {
    index: isCount,
    center: isCount,
    lead: isCount,
    turn: isCount,
    hasDrawn: isFlag,
    board: {
      tiles: [
        { tile: isTile, on: orNull(isText), inner: isCount, outer: isCount, seat: orNull(isCount) },
      ],
      ends: [{ id: isText, value: isCount, tile: isTile }],
      foot: orNull(isTile),
    },
    events: [isEvent],
  },
  history: [(events) => Array.isArray(events) && events.length > 0 && events.every(isEvent)],
  results: [
    {
      center: isCount,
      lead: isCount,
      scores: [Number.isInteger],
      winners: [isCount],
      hands: [{ tiles: Array.isArray }],
    },
  ],
};

const SECRETS: Shape = {
  seed: isText,
  deals: [{ hands: [[isTile]] }],
  round: { hands: [[isTile]], boneyard: [isTile] },
};

export function checkShape(
  value: unknown,
  shape: Shape,
  field: string,
  wanted: string,
  code: ErrorCode = 'invalid-state',
): void {
  const isList = Array.isArray(shape);
  const isTest = typeof shape === 'function';
  if (!(isTest ? shape(value) : isList ? Array.isArray(value) : isRecord(value))) {
    throw invalid(code, field, value, wanted);
  }
  if (isList) {
    let index = 0;
    for (const item of value as unknown[]) {
      checkShape(item, shape[0], `${field}[${index++}]`, wanted, code);
    }
  } else if (!isTest) {
    for (const key in shape) {
      checkShape(
        (value as Record<string, unknown>)[key],
        shape[key]!,
        `${field}.${key}`,
        wanted,
        code,
      );
    }
  }
}

/** A host's draft comes from its own immer, which ours can read unless one of them is minified. */
function undrafted(value: unknown): unknown {
  return (isDraft(value) && current(value)) || value;
}

/** For reading only. `extra` is the shape of what a state or a view has besides the table. */
export function readTable<T extends Table>(
  input: T,
  field = 'state',
  wanted = 'a state or a view, whole',
  extra: Shape = {},
): T {
  if (ours.has(input)) return input;
  const table = undrafted(input) as T;
  if (ours.has(table)) return table;
  if (isRecord(table) && isWhole(table.format, STATE_FORMAT + 1, Infinity)) {
    throw newerFormat(field, table.format);
  }
  checkShape(table, TABLE, field, wanted);
  checkShape(table, extra, field, wanted);
  const seats = table.names.length;
  const { turn, hands = table.names, board, events } = table.round as GameState['round'];
  const isWholeRound = board.tiles.length && events[0]?.type === 'dealt' && hands.length === seats;
  if (!isWholeRound || turn >= seats || board.tiles.some(({ seat }) => seat! >= seats)) {
    throw invalid('invalid-state', `${field}.round`, table.round, wanted);
  }
  const rules = readRules(table.rules, seats);
  for (const option of Object.keys(rules) as (keyof typeof rules)[]) {
    const isResolved = (value: unknown) => typeof value === typeof rules[option];
    checkShape(table.rules[option], isResolved, `${field}.rules.${option}`, wanted);
  }
  return table;
}

export function newerFormat(what: string, version: number): ChickenFootError {
  return new ChickenFootError(
    'newer-format',
    `This ${what} is in format ${version}, from a later release. Upgrade chickenfoot-dominoes.`,
  );
}

/** A state to read, of any variant. */
export function readAnyState(input: GameState): GameState {
  const wanted = 'a whole state, as createGame, reduce and loadGame return; a view will not do';
  const state = readTable(input, 'state', wanted, SECRETS);
  // What we made skips the check of its shape, and may be a view.
  if (!('seed' in state)) checkShape(state, SECRETS, 'state', wanted);
  return state;
}

/** A state to read, which has to be of this engine's variant. */
export function readState(hooks: Hooks, input: GameState): GameState {
  const state = readAnyState(input);
  checkVariant(hooks, state.variant, 'state');
  return state;
}

/** A checked table that is safe to build on: ours as it is, and anyone else's as a frozen copy. */
export function owned<T extends Table>(table: T): T {
  return ours.has(table) ? table : markOurs(frozenCopy(table, 0));
}

function frozenCopy<T>(value: T, depth: number): T {
  if (typeof value !== 'object' || !value) return value;
  // Nothing of ours is this deep, so it is a cycle or it does not belong.
  if (depth > 12) throw invalid('invalid-state', 'state', value, 'plain JSON');
  const copy = (item: unknown) => frozenCopy(item, depth + 1);
  return Object.freeze(
    Array.isArray(value)
      ? value.map(copy)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])),
  ) as T;
}
