// Entering a round on a scorecard, correcting it and taking it back.

import { ChickenFootError } from '../core/base/errors.js';
import { invalid, readRecord, readWhole } from '../core/base/input.js';
import { last } from '../core/base/lists.js';
import { readCenter } from '../core/game/deal/fixed-deals.js';
import { type Leftover, scoreHands } from '../core/game/scoring/count-points.js';
import { type Entry, namingPlayer, readLeftovers } from '../core/game/scoring/entries.js';
import { readWentOutOnDouble } from '../core/game/scoring/real-hands.js';
import { checkVariant, type Hooks } from '../core/game/variant.js';
import {
  type CardRound,
  centersFor,
  readCard,
  rulesAsPlayed,
  type Scorecard,
  standingOf,
  storable,
} from './scorecard.js';
import { absentIn, seatsIn } from './seating.js';

/** What `recordRound` may need to know, besides the entries. */
export interface RecordOptions {
  /** The round to correct or to take back, from 0. The default is the next, or the last for `null`. */
  readonly round?: number | undefined;
  /**
   * The number on the center, under `center: 'highest-held'`. The default is the one that the round
   * had, or else the highest that is left.
   */
  readonly center?: number | undefined;
  /**
   * The seat that went out, or `null` for a blocked round. The default is the seat with the empty
   * hand or, if there is none, the only seat with 0 points.
   */
  readonly wentOut?: number | null | undefined;
  /** Whether it went out on a double. Any penalty for that is added, so leave it out of the entry. */
  readonly wentOutOnDouble?: boolean | undefined;
}

export const RECORD_KEYS = ['round', 'center', 'wentOut', 'wentOutOnDouble'];

const isEmptyHand = (left: Leftover) => typeof left !== 'number' && left.length === 0;

function readWentOut(
  hooks: Hooks,
  given: unknown,
  left: Leftover[],
  card: Scorecard,
  absent: number[],
) {
  const seats = [...left.keys()];
  const empty = seats.filter((seat) => isEmptyHand(left[seat]!));
  const zeros = seats.filter((seat) => left[seat] === 0 && !absent.includes(seat));
  const evident = empty[0] ?? (zeros.length === 1 ? zeros[0]! : null);
  const named = given === undefined ? evident : given;
  const wentOut = named === null ? null : readWhole(named, 'wentOut', 0, seats.length - 1);
  if (wentOut !== null && absent.includes(wentOut)) {
    namingPlayer(card, wentOut, () => {
      const facts = { type: 'not-at-table' } as const;
      throw invalid('invalid-argument', 'wentOut', wentOut, 'a seat that was at the table', facts);
    });
  }
  for (const [seat, held] of left.entries()) {
    // A variant may give an empty hand points.
    const couldBeOut = held === 0 || (typeof held === 'number' && Boolean(hooks?.scoreHand));
    if (seat === wentOut ? couldBeOut || isEmptyHand(held) : !isEmptyHand(held)) continue;
    const [wanted, type] =
      seat === wentOut
        ? (['an empty hand or 0, for the seat that went out', 'out-with-tiles'] as const)
        : (['its tiles: only the one seat that went out has none', 'not-out'] as const);
    namingPlayer(card, seat, () => {
      throw invalid('invalid-argument', `entries[${seat}]`, held, wanted, { type });
    });
  }
  return wentOut;
}

/** The round with more seats, for players who joined after it. */
export function withAbsentSeats(round: CardRound, seats: number): CardRound {
  const added = [...Array(seats).keys()].slice(round.scores.length);
  if (!added.length) return round;
  return {
    ...round,
    entries: [...round.entries, ...added.map(() => 0)],
    scores: [...round.scores, ...added.map(() => 0)],
    hands: [...round.hands, ...added.map(() => ({ tiles: [], pips: 0, penalties: [], total: 0 }))],
    absent: [...(round.absent ?? []), ...added],
  };
}

/** Checks and scores the entries for one round of a card that has been checked. */
export function readRound(
  hooks: Hooks,
  card: Scorecard,
  index: number,
  entries: unknown,
  given: Record<string, unknown>,
): CardRound {
  const rules = rulesAsPlayed(card);
  const centers = centersFor(card, index);
  const { center: named = card.rounds[index]?.center ?? centers[0] } = given;
  const center = readCenter(named, 'center', centers, 'invalid-argument');
  const allAbsent = absentIn(card, index);
  const all = readLeftovers(entries, 'entries', card, center, allAbsent);
  const wentOut = readWentOut(hooks, given.wentOut, all, card, allAbsent);
  const wentOutOnDouble = readWentOutOnDouble(given.wentOutOnDouble, wentOut !== null, rules);

  // A variant's hooks see only the seats that there were then, so a later join changes no score.
  const left = all.slice(0, seatsIn(card, index));
  const absent = allAbsent.filter((seat) => seat < left.length);
  const scoring = { rules, round: index, center };
  const score = scoreHands(hooks, left, scoring, wentOutOnDouble, wentOut, absent);
  const round = { center, entries: left, wentOutOnDouble, ...score };
  return withAbsentSeats(absent.length ? { ...round, absent } : round, all.length);
}

export function roundToEnter(card: Scorecard, given: unknown): number {
  const { next } = standingOf(card);
  if (given !== undefined) {
    return readWhole(given, 'round', 0, Math.max(card.rounds.length - 1, next ?? 0));
  }
  if (next !== null) return next;
  throw new ChickenFootError('wrong-phase', 'The game is over. To correct a round, give `round`.', {
    facts: { type: 'wrong-phase', phase: 'game-over' },
  });
}

function roundToTakeBack({ rounds }: Scorecard, given: unknown): number {
  if (rounds.length === 0) {
    throw new ChickenFootError('nothing-to-undo', 'No round has been entered on this card yet.');
  }
  return given === undefined ? rounds.length - 1 : readWhole(given, 'round', 0, rounds.length - 1);
}

export function recordRoundIn(
  hooks: Hooks,
  input: Scorecard,
  entries: readonly (Entry | null)[] | null,
  options: RecordOptions = {},
): Scorecard {
  const card = readCard(input);
  checkVariant(hooks, card.variant, 'scorecard');
  const given = readRecord(options, 'options', RECORD_KEYS);
  const rounds = [...card.rounds];
  if (entries === null) {
    rounds[roundToTakeBack(card, given.round)] = null;
  } else {
    const index = roundToEnter(card, given.round);
    rounds[index] = readRound(hooks, card, index, entries, given);
  }
  while (last(rounds) === null) rounds.pop();
  return storable({ ...card, rounds });
}

/**
 * The card with one more round on it, or with an earlier round corrected. The old card is never
 * changed.
 *
 * @param entries - For each seat, its leftover hand or its points, or `null` if it is not at the table.
 * `null` in place of the list takes the round back, and leaves the others where they are.
 * @throws An error that names the player, for an entry that cannot be read, or a tile that cannot be
 * in that hand. Any number of points is taken: {@link doubtsAbout} says which the set cannot give.
 * @example
 * ```ts
 * import { createScorecard, recordRound, totals } from 'chickenfoot-dominoes';
 *
 * let card = createScorecard({ players: ['North', 'East'] });
 * card = recordRound(card, ['', '6-4']);
 * card = recordRound(card, [23, 0]);
 * card = recordRound(card, ['', '6-5'], { round: 0 });
 * console.log(totals(card)); // [23, 11]
 * ```
 */
export function recordRound(
  card: Scorecard,
  entries: readonly (Entry | null)[] | null,
  options?: RecordOptions,
): Scorecard {
  return recordRoundIn(null, card, entries, options);
}
