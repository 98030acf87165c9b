// What a stored state or view has to hold for the library to read it.

import { isRecord } from '../../base/input.js';
import {
  hasShape,
  isCount,
  isFlag,
  isText,
  optional,
  orNull,
  type Shape,
} from '../../base/shape.js';
import { isTile } from '../../tiles/tile.js';
import type { EventDetails } from '../events.js';
import { STATE_FORMAT } from '../state.js';

const isEndId = (value: unknown) =>
  typeof value === 'string' && /^\d+-\d+:\d$/.test(value) && isTile(value.slice(0, -2));

const isPoints = Number.isInteger;
const PLACEMENTS = optional([{ tile: isTile, end: isEndId }]);

const EVENTS: Record<keyof EventDetails, Shape> = {
  dealt: {
    round: isCount,
    center: isCount,
    laidBy: orNull(isCount),
    first: isCount,
    handSizes: [isCount],
    board: PLACEMENTS,
  },
  played: { seat: isCount, tile: isTile, end: isEndId },
  'foot-opened': { seat: isCount, tile: isTile },
  'foot-closed': { seat: isCount, tile: isTile, isCenter: isFlag },
  drew: { seat: isCount, tile: orNull(isTile) },
  passed: { seat: isCount },
  'missed-call': { seat: isCount, count: isCount, tiles: orNull([isTile]) },
  'went-out': { seat: isCount },
  blocked: {},
  scored: { round: isCount, scores: [isPoints], winners: [isCount] },
  'game-ended': {},
};

/** Whether a value has all that its type of event should. A type from a later release passes. */
export function isEvent(value: unknown): boolean {
  if (!isRecord(value) || !isText(value.type) || !isCount(value.step)) return false;
  return hasShape(value, EVENTS[value.type as keyof EventDetails] ?? {});
}

export const ROUND_SCORE = {
  scores: [isPoints],
  winners: [isCount],
  wentOut: orNull(isCount),
  hands: [
    {
      tiles: [isTile],
      pips: isPoints,
      penalties: [{ kind: isText, tile: orNull(isTile), points: isPoints }],
      total: isPoints,
    },
  ],
} satisfies Shape;

/** What a variant's news holds. */
export const ANSWERS: Shape = {
  turn: optional(isCount),
  forbidden: PLACEMENTS,
  score: optional(ROUND_SCORE),
};

export const SETUP = {
  variant: orNull(isText),
  houseRules: optional([isText]),
  rules: isRecord,
  names: [isText],
  startingTotals: optional([isPoints]),
} satisfies Shape;

/** What both a state and a view hold. */
export const TABLE: Shape = {
  format: (format) => format === STATE_FORMAT,
  ...SETUP,
  restricted: isFlag,
  phase: (phase) => phase === 'playing' || phase === 'round-over' || phase === 'game-over',
  step: isCount,
  round: {
    index: isCount,
    center: isCount,
    lead: isCount,
    turn: isCount,
    hasDrawn: isFlag,
    hasPlayed: optional(isFlag),
    board: {
      tiles: [
        {
          tile: isTile,
          on: orNull(isEndId),
          inner: isCount,
          outer: isCount,
          seat: orNull(isCount),
        },
      ],
      ends: [{ id: isEndId, value: isCount, tile: isTile }],
      foot: orNull(isTile),
    },
    events: [isEvent],
  },
  history: [(events) => Array.isArray(events) && events.length > 0 && hasShape(events, [isEvent])],
  results: [{ center: isCount, lead: isCount, ...ROUND_SCORE }],
};

/** What only a state holds. */
export const SECRETS: Shape = {
  seed: isText,
  deals: [
    {
      hands: [[isTile]],
      boneyard: optional([isTile]),
      board: PLACEMENTS,
      lead: optional(isCount),
      center: optional(isCount),
    },
  ],
  round: { hands: [[isTile]], boneyard: [isTile] },
};
