// Making, opening and writing cards. A card of an older version is made current here.

import { ChickenFootError } from '../core/base/errors.js';
import { invalid, isWhole, limits, readRecord } from '../core/base/input.js';
import { parseStored } from '../core/base/json.js';
import {
  checkShape,
  type Fields,
  isCount,
  isFlag,
  isInteger,
  newerFormat,
  oneOf,
  optional,
  orNull,
  testOf,
} from '../core/base/shape.js';
import { deepFreeze, last, sum } from '../core/base/values.js';
import { frozenCopy } from '../core/game/validate/ownership.js';
import {
  readNames,
  readSetup,
  SETUP_KEYS,
  type SetupOptions,
} from '../core/game/validate/read-input.js';
import { readStoredRules, ROUND_SCORE, SETUP } from '../core/game/validate/read-state.js';
import { usesHooks } from '../core/game/variant.js';
import { centersOf } from '../core/rules/rules.js';
import { isTile, type Tile } from '../core/tiles/tile.js';
import { absentNow, type Ledger, ledgerOf, type Walk } from './ledger.js';
import {
  CARD_FORMAT,
  CARD_VERSION,
  isScorecard,
  type Scorecard,
  type SeatChange,
} from './scorecard.js';

/** Version 2 stored what a change added to the total. */
type OldSeatChange = Omit<SeatChange, 'total'> & { readonly points: number };

/** A card of version 1 or 2. */
interface OldCard extends Omit<Scorecard, 'seatChanges' | 'skipped' | 'isEnded'> {
  readonly seatChanges?: readonly OldSeatChange[];
  readonly skipped?: Scorecard['skipped'];
  readonly isEnded?: boolean;
}

const ENTRY = testOf<readonly Tile[] | number>(
  (entry) => isCount(entry) || (Array.isArray(entry) && entry.every(isTile)),
);

const SEAT_CHANGE: Fields<Omit<SeatChange, 'total'>> = {
  type: oneOf('join', 'leave', 'return'),
  seat: isCount,
  round: testOf((round) => isWhole(round, 0, limits.rounds)),
};

const CARD: Fields<Scorecard> = {
  format: oneOf(CARD_FORMAT),
  version: oneOf(1, 2, CARD_VERSION),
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
  seatChanges: [{ ...SEAT_CHANGE, total: orNull(isInteger) }],
  skipped: [{ round: isCount, center: isCount }],
  isEnded: isFlag,
};

const OLD_CARD: Fields<OldCard> = {
  ...CARD,
  seatChanges: optional([{ ...SEAT_CHANGE, points: isInteger }]),
  skipped: optional(CARD.skipped),
  isEnded: optional(isFlag),
};

/**
 * One seat's changes on a card of version 2, each with the total that it led to. After a round was
 * taken back, those could be out of order, so they are made anew from who was there in each round.
 */
function upgradedChanges(card: OldCard, seat: number): SeatChange[] {
  const own = (card.seatChanges ?? []).filter((change) => change.seat === seat);
  const changes: SeatChange[] = [];
  let hasJoined = !own.some(({ type }) => type === 'join');
  let isHere = hasJoined;
  for (const round of [...new Set(own.map((change) => change.round))].sort((a, b) => a - b)) {
    const soFar = own.filter((change) => change.round <= round);
    const stays = last(soFar)!.type !== 'leave';
    const hasPoints = soFar.some((change) => change.round === round && change.points !== 0);
    if (hasPoints || !hasJoined || (stays && !isHere)) {
      const total =
        (card.startingTotals?.[seat] ?? 0) +
        sum(card.rounds.slice(0, round).map((played) => played?.scores[seat] ?? 0)) +
        sum(soFar.map(({ points }) => points));
      changes.push({ type: hasJoined ? 'return' : 'join', seat, round, total });
      hasJoined = isHere = true;
    }
    if (isHere && !stays) changes.push({ type: 'leave', seat, round, total: null });
    isHere = stays;
  }
  return changes;
}

/** Moves whoever came or went after rounds that were since taken back to just after the last round. */
export function withChangesMovedUp(card: Scorecard, upToRound = Infinity): Scorecard {
  const { length } = card.rounds;
  const movedUp = (change: SeatChange) =>
    change.round > length && change.round <= upToRound ? { ...change, round: length } : change;
  return { ...card, seatChanges: card.seatChanges.map(movedUp) };
}

function upgraded(old: OldCard): Scorecard {
  const { skipped = [], isEnded = false } = old;
  const seatChanges = old.names
    .flatMap((_, seat) => upgradedChanges(old, seat))
    .sort((a, b) => a.round - b.round);
  const card = { ...old, version: CARD_VERSION, seatChanges, skipped, isEnded };
  // A change after the end of the game did not count, and must not start to.
  return withChangesMovedUp(card, ledgerOf(card).length);
}

/** The cards that the library made. They are frozen, so they need no check and no new walk. */
const ledgers = new WeakMap<Scorecard, Ledger>();

function remembered(ledger: Ledger): Ledger {
  const { rounds, ...rest } = ledger.card;
  // Each round was frozen when it was scored, and a long card should not pay to visit them again.
  Object.freeze(rounds);
  deepFreeze(rest);
  ledgers.set(Object.freeze(ledger.card), ledger);
  return ledger;
}

const WANTED = 'a whole scorecard, from createScorecard; loadScorecard opens one that is text';

/** Checks a card of any version. */
export function readCard(input: Scorecard): Ledger {
  const known = ledgers.get(input);
  if (known) return known;
  if (isScorecard(input) && isWhole(input.version, CARD_VERSION + 1, Infinity)) {
    throw newerFormat('scorecard', input.version);
  }
  const isCurrent = input?.version === CARD_VERSION;
  if (isCurrent) checkShape(input, CARD, 'card', WANTED);
  else checkShape(input, OLD_CARD, 'card', WANTED);
  const unsuited = () =>
    invalid('invalid-state', 'card', input, 'one whose rounds suit its players and rules');
  const { names, rounds, startingTotals = names, seatChanges = [] } = input;
  readNames(names);
  const perSeat = rounds.flatMap((round) => (round ? [round.scores, round.entries] : []));
  if (
    rounds.length > limits.rounds ||
    seatChanges.some(({ seat }) => seat >= names.length) ||
    [startingTotals, ...perSeat].some((list) => list.length !== names.length)
  ) {
    throw unsuited();
  }

  const copy = frozenCopy({ ...input, rules: readStoredRules(input, 'card', WANTED) }, 'card');
  const ledger = ledgerOf(isCurrent ? copy : upgraded(copy as unknown as OldCard));
  const planned = centersOf(ledger.rules).length;
  if (rounds.length > planned || planned === 0) throw unsuited();
  if (ledger.card.seatChanges.some(({ round }) => round >= ledger.tallies.length)) throw unsuited();
  if (absentNow(ledger).length === names.length) throw unsuited();
  return remembered(ledger);
}

/** A card that has been changed, frozen. */
export function writeCard(card: Scorecard, walk?: Walk): Scorecard {
  const ledger = ledgerOf(card, walk);
  // Only a game of version 2 that has just been reopened has changes beyond its rounds.
  const hasStrayChanges = ledger.next !== null && ledger.tallies.length > card.rounds.length + 1;
  return remembered(hasStrayChanges ? ledgerOf(withChangesMovedUp(ledger.card)) : ledger).card;
}

/**
 * An empty scorecard, for a game played with real tiles. Fill it in with `recordRound`. `totals`,
 * `winners`, `roundCount`, `nextCenter` and `scoreSheet` read it.
 *
 * @function
 * @example
 * ```ts
 * import { createScorecard, nextCenter, recordRound, totals } from 'chickenfoot-dominoes';
 *
 * let card = createScorecard({ players: ['North', 'East', 'South'] });
 * card = recordRound(card, ['', '6-4 0-0', 17]);
 * console.log(totals(card), nextCenter(card)); // [0, 60, 17] 8
 * ```
 */
export const createScorecard = /* @__PURE__ */ usesHooks(
  (hooks, options: SetupOptions): Scorecard =>
    writeCard({
      format: CARD_FORMAT,
      version: CARD_VERSION,
      ...readSetup(hooks, readRecord(options, 'options', SETUP_KEYS)),
      rounds: [],
      seatChanges: [],
      skipped: [],
      isEnded: false,
    }),
);

/**
 * Opens a stored scorecard of any version and any variant. A byte order mark, line endings and
 * indentation make no difference.
 *
 * @param stored - The text of `JSON.stringify(card)`, or the object that a database has parsed it into.
 * @throws `invalid-save`, `newer-format` or `limit-exceeded`.
 */
export function loadScorecard(stored: string | object): Scorecard {
  const parsed = parseStored(stored, 'scorecard', 'JSON.stringify(card)');
  try {
    return readCard(parsed as Scorecard).card;
  } catch (cause) {
    if (!(cause instanceof ChickenFootError) || cause.code === 'newer-format') throw cause;
    const message = `The scorecard is damaged, or is something else: ${cause.message}`;
    throw new ChickenFootError('invalid-save', message, { field: cause.field, cause });
  }
}
