// The scores of a game played with real tiles: what is stored, and what follows from it.

import { deepFreeze } from '../core/base/frozen.js';
import { invalid, isRecord, isWhole, readRecord, readWhole } from '../core/base/input.js';
import { limits } from '../core/base/limits.js';
import {
  checkShape,
  isCount,
  isFlag,
  isInteger,
  newerFormat,
  oneOf,
  optional,
  orNull,
  type Shape,
  testOf,
} from '../core/base/shape.js';
import type { Tile } from '../core/base/tile-type.js';
import { possibleCenters } from '../core/game/deal/deal.js';
import type { RoundScore } from '../core/game/scoring/score-types.js';
import { hasReachedTarget, type ScoredRounds } from '../core/game/scoring/totals.js';
import type { Table } from '../core/game/state.js';
import { frozenCopy } from '../core/game/validate/ownership.js';
import { readSetup, SETUP_KEYS, type SetupOptions } from '../core/game/validate/read-setup.js';
import { readStoredRules } from '../core/game/validate/read-state.js';
import { ROUND_SCORE, SETUP } from '../core/game/validate/state-shapes.js';
import type { Hooks } from '../core/game/variant.js';
import { centersOf, type Rules } from '../core/rules/rules.js';
import { isTile } from '../core/tiles/tile.js';
import { absentIn, pointsOnArrival, type SeatChange } from './seating.js';

const FORMAT = 'chickenfoot-scorecard';
/** Version 2 has `seatChanges`, `skipped` and `isEnded`. A card that uses none of them stays in version 1. */
const LATEST_VERSION = 2;

/** One round on a scorecard. A hand that was entered as points has no `tiles`, and those as `pips`. */
export interface CardRound extends RoundScore {
  /** The number on its center double. */
  readonly center: number;
  /** What was entered for each seat, to start a correction from: its tiles, or its points. */
  readonly entries: readonly (readonly Tile[] | number)[];
  /** Whether the seat that went out did so on a double. */
  readonly wentOutOnDouble: boolean;
  /** The seats that were not at the table, if any. Each has 0 for its entry and its score. */
  readonly absent?: readonly number[] | undefined;
}

/** A center that was left out of the game. */
export interface SkippedCenter {
  /** The round that would have had it, from 0. The next center took that round. */
  readonly round: number;
  /** The number on it. */
  readonly center: number;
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
  /** Who joined, left or came back, in order, if anyone did. */
  readonly seatChanges?: readonly SeatChange[] | undefined;
  /** The centers that were left out, if any. */
  readonly skipped?: readonly SkippedCenter[] | undefined;
  /** `true` if the game was ended before its rules would have ended it. */
  readonly isEnded?: boolean | undefined;
}

const ENTRY = testOf<readonly Tile[] | number>(
  (entry) => isCount(entry) || (Array.isArray(entry) && entry.every(isTile)),
);

const SHAPE: Shape<Scorecard> = {
  format: oneOf(FORMAT),
  version: oneOf(1, LATEST_VERSION),
  ...SETUP,
  rounds: [
    orNull({
      center: isCount,
      entries: [ENTRY],
      wentOutOnDouble: isFlag,
      absent: optional([isCount]),
      ...ROUND_SCORE,
    }),
  ],
  seatChanges: optional([
    { type: oneOf('join', 'leave', 'return'), seat: isCount, round: isCount, points: isInteger },
  ]),
  skipped: optional([{ round: isCount, center: isCount }]),
  isEnded: optional(isFlag),
};

export function isScorecard(value: unknown): value is Scorecard {
  return isRecord(value) && value.format === FORMAT;
}

/** Checks a card, and fills in the options that an earlier release did not store. */
export function readCard(card: Scorecard): Scorecard {
  if (isScorecard(card) && isWhole(card.version, LATEST_VERSION + 1, Infinity)) {
    throw newerFormat('scorecard', card.version);
  }
  const wanted = 'a whole scorecard, from createScorecard; JSON.parse one that was stored as text';
  checkShape(card, SHAPE, 'card', wanted);
  const { names, rounds, startingTotals = names } = card;
  const rules = readStoredRules(card, 'card', wanted);
  const planned = centersOf(rulesAsPlayed({ ...card, rules })).length;
  const perSeat = rounds.flatMap((round) => (round ? [round.scores, round.entries] : []));
  if (
    rounds.length > planned ||
    planned === 0 ||
    card.seatChanges?.some(({ seat }) => seat >= names.length) ||
    absentIn(card, Infinity).length === names.length ||
    [startingTotals, ...perSeat].some((list) => list.length !== names.length)
  ) {
    throw invalid('invalid-state', 'card', card, `one whose rounds suit its players and rules`);
  }
  return { ...card, rules };
}

/** A changed card as it is stored: frozen, in the oldest version that holds it, and with no `undefined`. */
export function storable(card: Scorecard): Scorecard {
  const version = card.seatChanges || card.skipped || card.isEnded ? LATEST_VERSION : 1;
  const defined = Object.entries({ ...card, version }).filter(([, value]) => value !== undefined);
  return frozenCopy(Object.fromEntries(defined) as unknown as Scorecard, 'card');
}

/** The card's rules, with any skipped centers taken out of `rounds`. */
export function rulesAsPlayed({ rules, skipped }: Scorecard): Rules {
  if (!skipped) return rules;
  const rounds = [...centersOf(rules)];
  for (const { round, center } of skipped) {
    // Under 'highest-held' the centers are a pool, in no order. A change of rules may have removed this one.
    const at = rounds.indexOf(center, rules.center === 'highest-held' ? 0 : round);
    if (at >= 0) rounds.splice(at, 1);
  }
  return { ...rules, rounds: Object.freeze(rounds) };
}

/** Where a card stands. Its `results` are the rounds that count, and the points given on arrival. */
export interface Standing extends ScoredRounds {
  /** How many rounds the game has: fewer than planned once it is ended or a total has reached the target. */
  readonly length: number;
  /** The first of those that has no entry, or `null` if the game is over. */
  readonly next: number | null;
}

export function standingOf(card: Scorecard): Standing {
  const { names, startingTotals, isEnded } = card;
  const rules = rulesAsPlayed(card);
  const results: { scores: readonly number[] }[] = [{ scores: pointsOnArrival(card, 0) }];
  const scored = { names, startingTotals, rules, results };
  let length = isEnded ? card.rounds.length : centersOf(rules).length;
  let next = null;
  for (let index = 0; index < length; index++) {
    const round = card.rounds[index];
    if (round) results.push(round);
    else if (!isEnded) next ??= index;
    if (round && hasReachedTarget(scored)) length = index + 1;
    results.push({ scores: pointsOnArrival(card, index + 1) });
  }
  return { ...scored, length, next };
}

/** The centers that a round may have, highest first. */
export function centersFor(card: Scorecard, index: number): number[] {
  const rules = rulesAsPlayed(card);
  if (rules.center !== 'highest-held') return [centersOf(rules)[index]!];
  const others = card.rounds.flatMap((round, at) => (round && at !== index ? [round] : []));
  return possibleCenters(rules, others);
}

export function createScorecardIn(hooks: Hooks, options: SetupOptions): Scorecard {
  const setup = readSetup(hooks, readRecord(options, 'options', SETUP_KEYS));
  return deepFreeze({ format: FORMAT, version: 1, ...setup, rounds: [] });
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

/**
 * The seats that are not at the table in a round, from 0, and so take `null` in `recordRound`. With no
 * round, those that have left and not come back.
 */
export function absentSeats(card: Scorecard, round?: number): number[] {
  const index = round === undefined ? Infinity : readWhole(round, 'round', 0, limits.rounds);
  return absentIn(readCard(card), index);
}
