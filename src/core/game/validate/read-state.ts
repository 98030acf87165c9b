// States and views come back to us through JSON, postMessage and stores, perhaps from an earlier
// release. Each public function reads its argument through here.

import { invalid, isRecord, isWhole } from '../../base/input.js';
import {
  checkShape,
  type Fields,
  hasShape,
  isCount,
  isFlag,
  isInteger,
  isText,
  newerFormat,
  oneOf,
  optional,
  orNull,
  type Shape,
  testOf,
} from '../../base/shape.js';
import { OPTION_NAMES, withImpliedOptions } from '../../rules/options.js';
import { readRules } from '../../rules/resolve.js';
import type { Rules } from '../../rules/rules.js';
import { isTile, type Tile } from '../../tiles/tile.js';
import type { EventDetails, GameEvent } from '../actions.js';
import type { Board, EndId, Placement } from '../board.js';
import {
  type FixedDeal,
  type GameState,
  type Penalty,
  type PublicRound,
  type PublicState,
  type RoundScore,
  STATE_FORMAT,
} from '../state.js';
import { checkVariant, type Hooks } from '../variant.js';
import { isOurs, undrafted } from './ownership.js';
import type { Setup } from './read-input.js';

/**
 * Checks a state or a view, and fills in the members that an earlier release did not store.
 *
 * @param additions - The shape of what it has to hold besides the public table.
 */
export function readPublicState<T extends PublicState>(
  input: T,
  field = 'state',
  wanted = 'a state or a view, whole',
  additions?: Shape<Additions<T>>,
): T {
  if (isOurs(input)) return input;
  const table = undrafted(input);
  if (isOurs(table)) return table;
  if (isRecord(table) && isWhole(table.format, STATE_FORMAT + 1, Infinity)) {
    throw newerFormat(field, table.format);
  }
  checkShape(table, PUBLIC_STATE, field, wanted);
  if (additions) checkShape(table, additions, field, wanted);
  const part = inconsistentPart(table);
  if (part) throw invalid('invalid-state', `${field}.${part}`, table[part], wanted);
  return {
    ...table,
    rules: readStoredRules(table, field, wanted),
    round: { ...table.round, hasPlayed: table.round.hasPlayed ?? false },
  };
}

/** The part, if any, that has the right types but is empty or is for another number of seats. */
function inconsistentPart({
  names,
  round,
  results,
  startingTotals,
}: PublicState): keyof PublicState | null {
  const isPerSeat = (list: unknown) => Array.isArray(list) && list.length === names.length;
  const isSeat = (seat: number | null) => seat === null || seat < names.length;
  const { hands = names, handSizes = names } = round as { hands?: unknown; handSizes?: unknown };
  const { tiles, ends } = round.board;
  const isWholeRound =
    round.events[0]?.type === 'dealt' &&
    tiles.length > 0 &&
    ends.length > 0 &&
    [hands, handSizes].every(isPerSeat) &&
    [round.turn, round.lead, ...tiles.map(({ seat }) => seat)].every(isSeat);
  if (!isWholeRound) return 'round';
  if (!results.every((result) => isPerSeat(result.scores) && isPerSeat(result.hands))) {
    return 'results';
  }
  return isPerSeat(startingTotals ?? names) ? null : 'startingTotals';
}

/** Stored rules hold every option, except any that was added after they were stored. */
export function readStoredRules(
  { rules: stored, names }: Pick<PublicState, 'rules' | 'names'>,
  field: string,
  wanted: string,
): Rules {
  const given = withImpliedOptions(stored);
  const rules = readRules(given, names.length);
  for (const name of OPTION_NAMES) {
    const isResolved = testOf((value) => typeof value === typeof rules[name]);
    checkShape(given[name], isResolved, `${field}.rules.${name}`, wanted);
  }
  return rules;
}

/** Checks a state of any variant. */
export function readAnyState(input: GameState): GameState {
  const wanted = 'a whole state, as createGame, reduce and loadGame return; a view will not do';
  const state = readPublicState(input, 'state', wanted, STATE_ADDITIONS);
  // `readPublicState` does not check what the library made itself, which could be a view.
  if (!('seed' in state)) checkShape(state, STATE_ADDITIONS, 'state', wanted);
  return state;
}

/** Checks a state, and that it is of this engine's variant. */
export function readState(hooks: Hooks, input: GameState): GameState {
  const state = readAnyState(input);
  checkVariant(hooks, state.variant, 'state');
  return state;
}

// ---- Shapes ----
// What a stored state or view has to hold for the library to read it.

export const TILE = testOf<Tile>(isTile);

const END_ID = testOf<EndId>(
  (value) => typeof value === 'string' && /^\d+-\d+:\d$/.test(value) && isTile(value.slice(0, -2)),
);

export const PLACEMENT: Fields<Placement> = { tile: TILE, end: END_ID };

const EVENTS: { [Type in keyof EventDetails]: Fields<EventDetails[Type]> } = {
  dealt: {
    round: isCount,
    center: isCount,
    laidBy: orNull(isCount),
    first: isCount,
    handSizes: [isCount],
    board: optional([PLACEMENT]),
  },
  played: { seat: isCount, tile: TILE, end: END_ID },
  'foot-opened': { seat: isCount, tile: TILE },
  'foot-closed': { seat: isCount, tile: TILE, isCenter: isFlag, released: oneOf(true, undefined) },
  drew: { seat: isCount, tile: orNull(TILE) },
  passed: { seat: isCount },
  'missed-call': { seat: isCount, count: isCount, tiles: orNull([TILE]) },
  'went-out': { seat: isCount },
  blocked: {},
  scored: { round: isCount, scores: [isInteger], winners: [isCount] },
  'game-ended': {},
};

/** Whether a value has all that its type of event should. A type from a later release passes. */
export function isEvent(value: unknown): boolean {
  if (!isRecord(value) || !isText(value.type) || !isCount(value.step)) return false;
  return hasShape<object>(value, EVENTS[value.type as keyof EventDetails] ?? {});
}

const EVENT = testOf<GameEvent>(isEvent);

/** A finished round has at least its `dealt` event. */
const PAST_ROUND = testOf<readonly GameEvent[]>(
  (events) => hasShape<GameEvent[]>(events, [EVENT]) && events.length > 0,
);

/** Any text will do as its `kind`, since a later release may add kinds. */
const PENALTY: Fields<Penalty> = { kind: testOf(isText), tile: orNull(TILE), points: isInteger };

export const ROUND_SCORE: Fields<RoundScore> = {
  scores: [isInteger],
  winners: [isCount],
  wentOut: orNull(isCount),
  hands: [{ tiles: [TILE], pips: isInteger, penalties: [PENALTY], total: isInteger }],
};

export const SETUP: Fields<Setup> = {
  variant: orNull(isText),
  houseRules: optional([isText]),
  // `readStoredRules` checks each option.
  rules: testOf(isRecord),
  names: [isText],
  startingTotals: optional([isInteger]),
};

const BOARD: Fields<Board> = {
  tiles: [
    { tile: TILE, on: orNull(END_ID), inner: isCount, outer: isCount, seat: orNull(isCount) },
  ],
  ends: [{ id: END_ID, value: isCount, tile: TILE }],
  foot: orNull(TILE),
};

/** What both a state and a view hold. */
export const PUBLIC_STATE: Shape<PublicState> = {
  format: oneOf(STATE_FORMAT),
  ...SETUP,
  restricted: isFlag,
  phase: oneOf('playing', 'round-over', 'game-over'),
  step: isCount,
  round: {
    index: isCount,
    center: isCount,
    lead: isCount,
    turn: isCount,
    hasDrawn: isFlag,
    // `readPublicState` fills it in for the oldest states, which lack it.
    hasPlayed: testOf((value) => value === undefined || isFlag(value)),
    board: BOARD,
    events: [EVENT],
  },
  history: [PAST_ROUND],
  results: [{ center: isCount, lead: isCount, ...ROUND_SCORE }],
};

/** The members that a state or a view adds to the public table, and to its round. */
export type Additions<T extends PublicState> = Omit<T, keyof PublicState> & {
  readonly round: Omit<T['round'], keyof PublicRound>;
};

const FIXED_DEAL: Fields<FixedDeal> = {
  hands: [[TILE]],
  boneyard: optional([TILE]),
  // `createGame` has given each bare tile its end.
  board: optional([testOf((item) => hasShape(item, PLACEMENT))]),
  lead: optional(isCount),
  center: optional(isCount),
};

/** What only a state holds. */
export const STATE_ADDITIONS: Shape<Additions<GameState>> = {
  seed: isText,
  deals: [FIXED_DEAL],
  sampled: oneOf(true, undefined),
  round: { hands: [[TILE]], boneyard: [TILE] },
};
