// Entering a round on a scorecard, correcting it and taking it back.

import type { DoubtFacts } from '../core/base/error-facts.js';
import { ChickenFootError } from '../core/base/errors.js';
import { invalid, readRecord, readWhole } from '../core/base/input.js';
import { deepFreeze, last } from '../core/base/values.js';
import { readCenter } from '../core/game/deal/fixed-deals.js';
import { type Leftover, scoreHands, type Scoring } from '../core/game/scoring/count-points.js';
import {
  type Entry,
  namingPlayer,
  readLeftovers,
  readWentOutOnDouble,
} from '../core/game/scoring/real-hands.js';
import { changesScores, checkVariant, type Hooks, usesHooks } from '../core/game/variant.js';
import type { Rules } from '../core/rules/rules.js';
import { sayDoubt } from '../words/describe-error.js';
import { readWords, type WordsOptions } from '../words/say.js';
import { type AnywayOptions, doubtsOfEnding, doubtsOfRound, refuseDoubts } from './doubts.js';
import { absentIn, centersFor, type Ledger, type Tally, tallyBefore, type Walk } from './ledger.js';
import type { CardRound, Scorecard } from './scorecard.js';
import { readCard, withChangesMovedUp, writeCard } from './stored-card.js';

/** What `recordRound` may need to know, besides the entries. A correction keeps whatever is left out. */
export interface RecordOptions extends AnywayOptions {
  /** The round to correct or to take back, from 0. The default is the next, or the last for `null`. */
  readonly round?: number | undefined;
  /** The number on the center, under `center: 'highest-held'`. The default is the highest that is left. */
  readonly center?: number | undefined;
  /**
   * The seat that went out, or `null` for a blocked round. The default is the seat with the empty
   * hand or, if there is none, the only seat with 0 points.
   */
  readonly wentOut?: number | null | undefined;
  /** Whether it went out on a double. Any penalty for that is added, so leave it out of the entry. */
  readonly wentOutOnDouble?: boolean | undefined;
}

const KEYS = ['round', 'center', 'wentOut', 'wentOutOnDouble', 'anyway'];

type Given = Record<string, unknown>;

/** A round as it was entered. Its scores follow from this. */
type Entered = Pick<CardRound, 'center' | 'entries' | 'wentOut' | 'wentOutOnDouble'>;

const isEmptyHand = (left: Leftover) => typeof left !== 'number' && left.length === 0;

/** Who went out, when the caller does not say. */
function evidentlyOut(left: Leftover[], absent: number[], old?: CardRound | null): number | null {
  const empty = left.findIndex(isEmptyHand);
  if (empty >= 0) return empty;
  const zeros = [...left.keys()].filter((seat) => left[seat] === 0 && !absent.includes(seat));
  const onlyZero = zeros.length === 1 ? zeros[0]! : null;
  if (!old) return onlyZero;
  // A correction keeps how the round ended, unless its entries say otherwise.
  const { wentOut, entries } = old;
  if (wentOut === null) return onlyZero !== null && entries[onlyZero] === 0 ? null : onlyZero;
  return left[wentOut] === 0 || left[wentOut] === entries[wentOut] ? wentOut : onlyZero;
}

function readWentOut(
  hooks: Hooks,
  named: unknown,
  left: Leftover[],
  card: Scorecard,
  absent: number[],
): number | null {
  const wentOut = named === null ? null : readWhole(named, 'wentOut', 0, left.length - 1);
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

/** Checks the entries for one round. */
export function readEntered(
  hooks: Hooks,
  ledger: Pick<Ledger, 'card' | 'rules'>,
  index: number,
  before: Tally,
  given: Given,
): Entered {
  const { card, rules } = ledger;
  const old = card.rounds[index];
  const centers = centersFor(ledger, index);
  const { center: namedCenter = old?.center ?? centers[0] } = given;
  const center = readCenter(namedCenter, 'center', centers, 'invalid-argument');
  const absent = absentIn(before);
  const entries = readLeftovers(given.entries, 'entries', card, center, absent);
  const { wentOut: namedSeat = evidentlyOut(entries, absent, old) } = given;
  const wentOut = readWentOut(hooks, namedSeat, entries, card, absent);
  const { wentOutOnDouble: onDouble = wentOut !== null && old?.wentOutOnDouble } = given;
  const wentOutOnDouble = readWentOutOnDouble(onDouble, wentOut !== null, rules);
  return { center, entries, wentOut, wentOutOnDouble };
}

/** The round with more seats, for players who joined after it. */
export function withAbsentSeats(round: CardRound, seats: number): CardRound {
  const added = [...Array(seats).keys()].slice(round.scores.length);
  if (!added.length) return deepFreeze(round);
  return deepFreeze({
    ...round,
    entries: [...round.entries, ...added.map(() => 0)],
    scores: [...round.scores, ...added.map(() => 0)],
    hands: [...round.hands, ...added.map(() => ({ tiles: [], pips: 0, penalties: [], total: 0 }))],
    absent: [...(round.absent ?? []), ...added],
  });
}

/** A variant's hooks see only the seats that there were then, so a later join changes no score. */
function scoringIn(rules: Rules, round: number, center: number, before: Tally) {
  const seats = before.awaySince.map((away) => away !== 'yet-to-join').lastIndexOf(true) + 1;
  const totals = Object.freeze(before.totals.slice(0, seats));
  return { rules, round, center, totals } satisfies Scoring;
}

export function scored(
  hooks: Hooks,
  rules: Rules,
  { center, entries: all, wentOut, wentOutOnDouble }: Entered,
  index: number,
  before: Tally,
): CardRound {
  const scoring = scoringIn(rules, index, center, before);
  const entries = all.slice(0, scoring.totals.length);
  const absent = absentIn(before).filter((seat) => seat < entries.length);
  const score = scoreHands(hooks, entries, scoring, wentOutOnDouble, wentOut, absent);
  const round = { center, entries, wentOutOnDouble, ...score };
  return withAbsentSeats(absent.length ? { ...round, absent } : round, all.length);
}

/** A variant may score by the totals, so a change to those scores every round from there again. */
export function rescoringFrom(hooks: Hooks, rules: Rules, first: number): Walk['rescore'] {
  if (!changesScores(hooks)) return undefined;
  return (round, index, before) =>
    index < first ? round : scored(hooks, rules, round, index, before);
}

function roundToEnter({ card, next }: Ledger, given: unknown): number {
  const latest = Math.max(card.rounds.length - 1, next ?? -1);
  if (given !== undefined && latest >= 0) return readWhole(given, 'round', 0, latest);
  if (next !== null) return next;
  throw new ChickenFootError('wrong-phase', 'The game is over. To correct a round, give `round`.', {
    facts: { type: 'wrong-phase', phase: 'game-over' },
  });
}

/** Whether two doubts are about the same figures. */
function isSameDoubt(one: DoubtFacts, other: DoubtFacts): boolean {
  // What the tiles left are worth moves with the other entries.
  return JSON.stringify({ ...one, most: 0 }) === JSON.stringify({ ...other, most: 0 });
}

/** The round that these entries make, and the doubts that it does not share with the one it corrects. */
function newRound(hooks: Hooks, ledger: Ledger, given: Given) {
  const { card, rules } = ledger;
  const index = roundToEnter(ledger, given.round);
  const before = tallyBefore(ledger, index);
  const entered = readEntered(hooks, ledger, index, before, given);
  const round = scored(hooks, rules, entered, index, before);
  const doubtsOf = (one: CardRound) =>
    doubtsOfRound(hooks, scoringIn(rules, index, one.center, before), one, isBlocked(one));
  const isBlocked = (one: CardRound) => one.wentOut === null && given.wentOut === null;
  const accepted = card.rounds[index] ? doubtsOf(card.rounds[index]) : [];
  const doubts = doubtsOf(round).filter((one) => !accepted.some((old) => isSameDoubt(old, one)));
  return { index, round, doubts };
}

function takeBack(hooks: Hooks, { card, rules }: Ledger, options: RecordOptions): Scorecard {
  const { round, anyway } = readRecord(options, 'options', ['round', 'anyway']);
  const latest = card.rounds.length - 1;
  if (latest < 0) {
    throw new ChickenFootError('nothing-to-undo', 'No round has been entered on this card yet.');
  }
  const index = round === undefined ? latest : readWhole(round, 'round', 0, latest);
  const rounds = [...card.rounds];
  rounds[index] = null;
  while (last(rounds) === null) rounds.pop();
  const changed = withChangesMovedUp({ ...card, rounds });
  const leavesGap = card.isEnded && index < latest;
  refuseDoubts(leavesGap ? doubtsOfEnding(changed) : [], card.names, anyway);
  return writeCard(changed, { rescore: rescoringFrom(hooks, rules, index) });
}

/** Checks a card, and that it is of this engine's variant. */
export function readOwnCard(hooks: Hooks, card: Scorecard): Ledger {
  const ledger = readCard(card);
  checkVariant(hooks, ledger.card.variant, 'scorecard');
  return ledger;
}

/**
 * The card with one more round on it, or with an earlier round corrected. The old card is never
 * changed.
 *
 * @function
 * @param entries - For each seat, its leftover hand or its points, or `null` if it is not at the table.
 * `null` in place of the list takes the round back, and leaves the others where they are.
 * @throws An error that names the player, for an entry that cannot be read, or a tile that cannot be
 * in that hand. `doubtful`, for points that the set cannot give, unless `anyway` is set.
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
export const recordRound = /* @__PURE__ */ usesHooks(
  (
    hooks,
    card: Scorecard,
    entries: readonly (Entry | null)[] | null,
    options: RecordOptions = {},
  ): Scorecard => {
    const ledger = readOwnCard(hooks, card);
    if (entries === null) return takeBack(hooks, ledger, options);
    const given = readRecord(options, 'options', KEYS);
    const { index, round, doubts } = newRound(hooks, ledger, { ...given, entries });
    refuseDoubts(doubts, ledger.card.names, given.anyway);
    const rounds = [...ledger.card.rounds];
    rounds[index] = round;
    const known = ledger.tallies.slice(0, index + 1);
    const rescore = rescoringFrom(hooks, ledger.rules, index + 1);
    return writeCard({ ...ledger.card, rounds }, { known, rescore });
  },
);

/** Something that is more likely a slip than meant. */
export type Doubt = DoubtFacts & {
  /** A sentence for the players. */
  readonly message: string;
};

/** Those of `recordRound`, and a language. */
export interface DoubtOptions extends RecordOptions, WordsOptions {}

/**
 * The doubts that `recordRound` would refuse these entries with, for a form to show as people type.
 *
 * @function
 * @throws Whatever else `recordRound` would throw for them.
 * @example
 * ```ts
 * import { createScorecard, doubtsAbout } from 'chickenfoot-dominoes';
 *
 * const card = createScorecard({ players: ['North', 'East', 'South'] });
 * for (const { seat, message } of doubtsAbout(card, ['', 1717, 5])) console.log(seat, message);
 * ```
 */
export const doubtsAbout = /* @__PURE__ */ usesHooks(
  (
    hooks,
    card: Scorecard,
    entries: readonly (Entry | null)[],
    options: DoubtOptions = {},
  ): Doubt[] => {
    const ledger = readOwnCard(hooks, card);
    const given = readRecord(options, 'options', [...KEYS, 'words']);
    const say = readWords(given.words);
    return newRound(hooks, ledger, { ...given, entries }).doubts.map((doubt) => ({
      ...doubt,
      message: sayDoubt(doubt, ledger.card.names, say),
    }));
  },
);
