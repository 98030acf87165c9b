// What a stored state or view has to hold for the library to read it.

import { isRecord } from '../../base/input.js';
import {
  type Fields,
  hasShape,
  isCount,
  isFlag,
  isInteger,
  isText,
  oneOf,
  optional,
  orNull,
  type Shape,
  testOf,
} from '../../base/shape.js';
import { isTile, type Tile } from '../../tiles/tile.js';
import type { Board, EndId, Placement } from '../board.js';
import type { EventDetails, GameEvent } from '../events.js';
import type { Penalty, RoundScore } from '../scoring/score-types.js';
import { type FixedDeal, type GameState, type PublicRound } from '../state.js';
import { STATE_FORMAT, type PublicState } from '../state.js';
import type { Setup } from './read-setup.js';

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
