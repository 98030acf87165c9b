// The scores of a game played with real tiles: what is stored, and what follows from it.

import { deepFreeze } from '../base/frozen.js';
import { possibleCenters } from '../game/deal/deal.js';
import { readStoredRules } from '../game/validate/read-state.js';
import type { RoundScore } from '../game/scoring/score-types.js';
import { readSetup, SETUP_KEYS, type SetupOptions } from '../game/validate/read-setup.js';
import { ROUND_SCORE, SETUP } from '../game/validate/state-shapes.js';
import { hasReachedTarget, type ScoredRounds } from '../game/scoring/totals.js';
import type { Table } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { invalid, isRecord, isWhole, readRecord } from '../base/input.js';
import { centersOf } from '../rules/rules.js';
import {
  checkShape,
  isCount,
  isFlag,
  newerFormat,
  oneOf,
  orNull,
  type Shape,
  testOf,
} from '../base/shape.js';
import { isTile, type Tile } from '../tiles/tile.js';

const FORMAT = 'chickenfoot-scorecard';
const VERSION = 1;

/** One round on a scorecard. A hand that was entered as points has no `tiles`, and those as `pips`. */
export interface CardRound extends RoundScore {
  /** The number on its center double. */
  readonly center: number;
  /** What was entered for each seat, to start a correction from: its tiles, or its points. */
  readonly entries: readonly (readonly Tile[] | number)[];
  /** Whether the seat that went out did so on a double. */
  readonly wentOutOnDouble: boolean;
}

/** The scores of a game played with real tiles, as plain frozen JSON that every later release opens. */
export interface Scorecard extends Pick<
  Table,
  'variant' | 'houseRules' | 'rules' | 'names' | 'startingTotals'
> {
  /** Tells a scorecard from a state or a view. */
  readonly format: 'chickenfoot-scorecard';
  /** The version of this shape. */
  readonly version: number;
  /**
   * Every round entered, in order. One that was taken back is `null` until it is entered again. If
   * a correction ends the game sooner, the rounds after its end stay here, and are not counted.
   */
  readonly rounds: readonly (CardRound | null)[];
}

const ENTRY = testOf<readonly Tile[] | number>(
  (entry) => isCount(entry) || (Array.isArray(entry) && entry.every(isTile)),
);

const SHAPE: Shape<Scorecard> = {
  format: oneOf(FORMAT),
  version: oneOf(VERSION),
  ...SETUP,
  rounds: [orNull({ center: isCount, entries: [ENTRY], wentOutOnDouble: isFlag, ...ROUND_SCORE })],
};

export function isScorecard(value: unknown): value is Scorecard {
  return isRecord(value) && value.format === FORMAT;
}

/** Checks a card, and fills in the options that an earlier release did not store. */
export function readCard(card: Scorecard): Scorecard {
  if (isScorecard(card) && isWhole(card.version, VERSION + 1, Infinity)) {
    throw newerFormat('scorecard', card.version);
  }
  const wanted = 'a whole scorecard, from createScorecard; JSON.parse one that was stored as text';
  checkShape(card, SHAPE, 'card', wanted);
  const { names, rounds, startingTotals = names } = card;
  const rules = readStoredRules(card, 'card', wanted);
  const perSeat = rounds.flatMap((round) => (round ? [round.scores, round.entries] : []));
  if (
    rounds.length > centersOf(rules).length ||
    [startingTotals, ...perSeat].some((list) => list.length !== names.length)
  ) {
    throw invalid('invalid-state', 'card', card, `one whose rounds suit its players and rules`);
  }
  return { ...card, rules };
}

/** Where a card stands. */
export interface Standing extends ScoredRounds {
  /** How many rounds the game has: fewer than planned once a total has reached the target. */
  readonly length: number;
  /** The first of those that has no entry, or `null` if the game is over. */
  readonly next: number | null;
}

export function standingOf(card: Scorecard): Standing {
  const scored = { ...card, results: [] as CardRound[] };
  let length = centersOf(card.rules).length;
  let next = null;
  for (let index = 0; index < length; index++) {
    const round = card.rounds[index];
    if (round) scored.results.push(round);
    else next ??= index;
    if (round && hasReachedTarget(scored)) length = index + 1;
  }
  return { ...scored, length, next };
}

/** The centers that a round may have, highest first. */
export function centersFor({ rules, rounds }: Scorecard, index: number): number[] {
  if (rules.center !== 'highest-held') return [centersOf(rules)[index]!];
  const others = rounds.flatMap((round, at) => (round && at !== index ? [round] : []));
  return possibleCenters(rules, others);
}

export function createScorecardIn(hooks: Hooks, options: SetupOptions): Scorecard {
  const setup = readSetup(hooks, readRecord(options, 'options', SETUP_KEYS));
  return deepFreeze({ format: FORMAT, version: VERSION, ...setup, rounds: [] });
}

/**
 * An empty scorecard, for a game played with real tiles. Fill it in with `recordRound`. `totals`,
 * `winners`, `roundCount`, `nextCenter` and `scoreSheet` read it.
 *
 * @example
 * ```ts
 * import { createScorecard, nextCenter, recordRound, totals } from 'chickenfoot-dominoes';
 *
 * let card = createScorecard({ players: ['North', 'East', 'South'] });
 * card = recordRound(card, ['', '6-4 0-0', 17]);
 * console.log(totals(card), nextCenter(card)); // [0, 60, 17] 8
 * ```
 */
export function createScorecard(options: SetupOptions): Scorecard {
  return createScorecardIn(null, options);
}

/**
 * The number on the center of the round to be entered next, or `null` once the game is over. Under
 * `center: 'highest-held'` it is the highest that is left, and the table may find a lower one.
 */
export function nextCenter(card: Scorecard): number | null {
  const checked = readCard(card);
  const { next } = standingOf(checked);
  return next === null ? null : centersFor(checked, next)[0]!;
}
