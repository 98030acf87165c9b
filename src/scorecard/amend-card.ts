// Changes to a scorecard other than its scores: who plays, under what rules, and for how long.

import type { DoubtFacts } from '../core/base/error-facts.js';
import { ChickenFootError } from '../core/base/errors.js';
import {
  invalid,
  isRecord,
  readChoice,
  readName,
  readRecord,
  readWhole,
} from '../core/base/input.js';
import { counted } from '../core/base/text.js';
import { last } from '../core/base/values.js';
import { namingPlayer } from '../core/game/scoring/real-hands.js';
import { readStartingTotal } from '../core/game/validate/read-input.js';
import { type Hooks, usesHooks } from '../core/game/variant.js';
import { OPTION_NAMES } from '../core/rules/options.js';
import { readRules } from '../core/rules/resolve.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../core/rules/rules.js';
import {
  type AnywayOptions,
  doubtsOfEnding,
  doubtsOfRemoving,
  doubtsOfRules,
  doubtsOfTotal,
  refuseDoubts,
} from './doubts.js';
import {
  absentIn,
  centersFor,
  type Ledger,
  ledgerOf,
  rulesAsPlayed,
  tallyBefore,
  totalsAtTable,
  type Walk,
} from './ledger.js';
import {
  readEntered,
  readOwnCard,
  rescoringFrom,
  scored,
  withAbsentSeats,
} from './record-round.js';
import type { CardRound, Scorecard, SeatChange } from './scorecard.js';
import { withChangesMovedUp, writeCard } from './stored-card.js';

/** One change to a scorecard, for {@link amendCard}. */
export type CardChange =
  /** A player joins in the next seat. The default total is the highest at the table. */
  | { readonly type: 'join'; readonly name: string; readonly total?: number | undefined }
  /** A player leaves. Their scores stay, and they cannot win unless they come back. */
  | { readonly type: 'leave'; readonly seat: number }
  /**
   * A player comes back. The default total is their own if they have missed no round, and otherwise
   * the highest at the table, unless their own is higher.
   */
  | { readonly type: 'return'; readonly seat: number; readonly total?: number | undefined }
  /**
   * Corrects the total that a player last sat down with: at the start, on joining or on coming back.
   * With `round`, the last one up to that round. With no `total`, it becomes the default.
   */
  | {
      readonly type: 'total';
      readonly seat: number;
      readonly total?: number | undefined;
      readonly round?: number | undefined;
    }
  /** Takes a player who was added by mistake off the card. The later seats move up by one. */
  | { readonly type: 'remove'; readonly seat: number }
  /** Corrects a name. */
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  /** Changes these options, and scores every round again. `rounds` shortens or extends the game. */
  | { readonly type: 'rules'; readonly rules: RulesInput }
  /** Leaves the next center out of the game. */
  | { readonly type: 'skip' }
  /** Ends the game now, with the lowest total so far as the winner. */
  | { readonly type: 'end' }
  /** Takes back an `'end'`. */
  | { readonly type: 'reopen' };

type Given = Record<string, unknown>;

/** The card after a change, how to score it again, and what is doubtful about it. */
interface Amended extends Walk {
  readonly card: Scorecard;
  readonly doubts?: readonly DoubtFacts[];
}

function readSeat({ card }: Ledger, { seat }: Given): number {
  return readWhole(seat, 'change.seat', 0, card.names.length - 1);
}

function readTotal({ total }: Given): number | null {
  return total === undefined ? null : readStartingTotal(total, 'change.total');
}

function checkPlayerCount(count: number, remedy: string): void {
  if (count >= MIN_PLAYERS && count <= MAX_PLAYERS) return;
  const message = `A game is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, and that would make ${count}. ${remedy}`;
  throw new ChickenFootError('invalid-players', message, { field: 'players' });
}

function gameOver({ type }: Given): ChickenFootError {
  return new ChickenFootError('wrong-phase', `The game is over, so '${type}' is not possible.`, {
    facts: { type: 'wrong-phase', phase: 'game-over' },
  });
}

function nextRound({ next }: Ledger, given: Given): number {
  if (next === null) throw gameOver(given);
  return next;
}

/** The change comes after the last round entered. */
function withSeatChange(ledger: Ledger, given: Given, seat: number) {
  const card = withChangesMovedUp(ledger.card);
  const round = card.rounds.length;
  if (ledger.next === null || round > ledger.length) throw gameOver(given);
  const change = { type: given.type as SeatChange['type'], seat, round, total: readTotal(given) };
  return {
    card: { ...card, seatChanges: [...card.seatChanges, change] },
    doubts: doubtsOfTotal(last(ledger.tallies)!, seat, change.total, card.rules),
  };
}

function join(ledger: Ledger, given: Given): Amended {
  const seat = ledger.card.names.length;
  const { card, doubts } = withSeatChange(ledger, given, seat);
  checkPlayerCount(seat + 1, 'Those who have left keep their seats.');
  const names = [...card.names, readName(given.name, 'change.name', 'invalid-players')];
  const rounds = card.rounds.map((round) => round && withAbsentSeats(round, names.length));
  const starts = [...startsOf(card), 0];
  return { card: withStarts({ ...card, names, rounds }, starts), doubts };
}

function leave(ledger: Ledger, given: Given): Amended {
  const seat = readSeat(ledger, given);
  const amended = withSeatChange(ledger, given, seat);
  const now = last(ledger.tallies)!;
  if (absentIn(now).includes(seat)) {
    namingPlayer(ledger.card, seat, () => {
      const facts = { type: 'not-at-table' } as const;
      throw invalid('invalid-argument', 'change.seat', seat, 'a seat that has not left', facts);
    });
  }
  checkPlayerCount(totalsAtTable(now).length - 1, 'Have another join first, or end the game.');
  return amended;
}

function comeBack(ledger: Ledger, given: Given): Amended {
  const seat = readSeat(ledger, given);
  const amended = withSeatChange(ledger, given, seat);
  if (absentIn(last(ledger.tallies)!).includes(seat)) return amended;
  throw invalid('invalid-argument', 'change.seat', seat, 'a seat that has left');
}

function startsOf({ names, startingTotals }: Scorecard): number[] {
  return names.map((_, seat) => startingTotals?.[seat] ?? 0);
}

/** A card has `startingTotals` only if one of them is not 0. */
function withStarts(card: Scorecard, startingTotals: number[]): Scorecard {
  const changed: Scorecard & { startingTotals?: readonly number[] } = { ...card, startingTotals };
  if (startingTotals.every((total) => total === 0)) delete changed.startingTotals;
  return changed;
}

function correctTotal(ledger: Ledger, given: Given, hooks: Hooks): Amended {
  const { card, rules } = ledger;
  const seat = readSeat(ledger, given);
  const total = readTotal(given);
  const arrivals = card.seatChanges.filter((one) => one.seat === seat && one.type !== 'leave');
  const earliest = arrivals[0]?.type === 'join' ? arrivals[0].round : 0;
  const upTo =
    given.round === undefined
      ? Infinity
      : readWhole(given.round, 'change.round', earliest, card.rounds.length);
  const arrival = last(arrivals.filter(({ round }) => round <= upTo));
  const round = arrival?.round ?? 0;
  const seatChanges = card.seatChanges.map((one) => (one === arrival ? { ...one, total } : one));
  const starts = startsOf(card);
  if (!arrival) starts[seat] = total ?? 0;
  return {
    card: withStarts({ ...card, seatChanges }, starts),
    doubts: doubtsOfTotal(tallyBefore(ledger, round), seat, total, rules),
    rescore: rescoringFrom(hooks, rules, round),
  };
}

function remove(ledger: Ledger, given: Given, hooks: Hooks): Amended {
  const { card, rules, tallies } = ledger;
  const seat = readSeat(ledger, given);
  const others = <T>(bySeat: readonly T[]) => bySeat.filter((_, other) => other !== seat);
  for (const { awaySince } of tallies) {
    const count = others(awaySince).filter((away) => away === null).length;
    checkPlayerCount(count, 'Take back the rounds that needed this player, or add another.');
  }
  const movedUp = (other: number) => (other > seat ? other - 1 : other);
  const seatChanges = card.seatChanges
    .filter((change) => change.seat !== seat)
    .map((change) => ({ ...change, seat: movedUp(change.seat) }));
  const withoutSeat = (round: CardRound) => {
    const wentOut =
      round.wentOut === null || round.wentOut === seat ? null : movedUp(round.wentOut);
    const wentOutOnDouble = wentOut !== null && round.wentOutOnDouble;
    return { center: round.center, entries: others(round.entries), wentOut, wentOutOnDouble };
  };
  return {
    card: withStarts({ ...card, names: others(card.names), seatChanges }, others(startsOf(card))),
    doubts: doubtsOfRemoving(card, seat),
    rescore: (round, index, before) => scored(hooks, rules, withoutSeat(round), index, before),
  };
}

function rename(ledger: Ledger, given: Given): Amended {
  const names = [...ledger.card.names];
  names[readSeat(ledger, given)] = readName(given.name, 'change.name', 'invalid-players');
  return { card: { ...ledger.card, names } };
}

function contradiction(round: number, why: string, cause?: unknown): ChickenFootError {
  const message = `Round ${round + 1} could not have been played under those rules: ${why} Correct that round or take it back first.`;
  const facts = { type: 'round-contradicts', round } as const;
  return new ChickenFootError('invalid-rules', message, {
    field: `rounds[${round}]`,
    facts,
    cause,
  });
}

/** Has every round entered again, as it was entered, under the card's present rules. */
function enteredAgain(hooks: Hooks, card: Scorecard): Amended {
  const rules = rulesAsPlayed(card);
  const planned = centersOf(rules).length;
  if (planned === 0) {
    const message = 'That would leave the game with no round. Change rules.rounds.';
    throw new ChickenFootError('invalid-rules', message, { field: 'rules.rounds' });
  }
  const rescore: Walk['rescore'] = (round, index, before) => {
    if (index >= planned) throw contradiction(index, `they have ${counted(planned, 'round')}.`);
    const absent = absentIn(before);
    const entries = round.entries.map((entry, seat) => (absent.includes(seat) ? null : entry));
    let entered;
    try {
      entered = readEntered(hooks, { card, rules }, index, before, { ...round, entries });
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      throw contradiction(index, error.message, error);
    }
    return scored(hooks, rules, entered, index, before);
  };
  return { card, rescore };
}

function changeRules({ card }: Ledger, given: Given, hooks: Hooks): Amended {
  const changed = readRecord(given.rules, 'rules', OPTION_NAMES, 'invalid-rules');
  const defined = Object.entries(changed).filter(([, value]) => value !== undefined);
  const rules = readRules({ ...card.rules, ...Object.fromEntries(defined) }, card.names.length);
  return { ...enteredAgain(hooks, { ...card, rules }), doubts: doubtsOfRules(card, rules) };
}

/** If the next round is a gap that was taken back, the rounds after it move up by one. */
function skip(ledger: Ledger, given: Given, hooks: Hooks): Amended {
  const { card } = ledger;
  const next = nextRound(ledger, given);
  const movedUp = (change: SeatChange) =>
    change.round > next ? { ...change, round: change.round - 1 } : change;
  return enteredAgain(hooks, {
    ...card,
    skipped: [...card.skipped, { round: next, center: centersFor(ledger, next)[0]! }],
    rounds: card.rounds.filter((_, index) => index !== next),
    seatChanges: card.seatChanges.map(movedUp),
  });
}

function end(ledger: Ledger, given: Given): Amended {
  nextRound(ledger, given);
  return { card: { ...ledger.card, isEnded: true }, doubts: doubtsOfEnding(ledger.card) };
}

function reopen({ card }: Ledger): Amended {
  const reopened = { ...card, isEnded: false };
  if (ledgerOf(reopened).next === null) {
    const message = "The game is over by its rules. To play on, change 'rounds' or 'targetScore'.";
    throw new ChickenFootError('wrong-phase', message, { facts: { type: 'over-by-rules' } });
  }
  if (card.isEnded) return { card: reopened };
  throw new ChickenFootError('wrong-phase', 'The game has not been ended, so it is open already.');
}

/** For each type of change: what makes it, and its keys. */
const CHANGES: Record<
  CardChange['type'],
  [amend: (ledger: Ledger, given: Given, hooks: Hooks) => Amended, ...keys: string[]]
> = {
  join: [join, 'name', 'total'],
  leave: [leave, 'seat'],
  return: [comeBack, 'seat', 'total'],
  total: [correctTotal, 'seat', 'total', 'round'],
  remove: [remove, 'seat'],
  rename: [rename, 'seat', 'name'],
  rules: [changeRules, 'rules'],
  skip: [skip],
  end: [end],
  reopen: [reopen],
};

/**
 * The card after a change to its players, its rules or its length. The old card is never changed.
 *
 * @function
 * @throws `doubtful`, unless `anyway` is set. `invalid-rules`, with the round, for rules that an entered
 * round contradicts. `wrong-phase` for coming, going, skipping or ending once the game is over, and for
 * reopening one that was not ended.
 * @example
 * ```ts
 * import { amendCard, createScorecard, recordRound, totals, winners } from 'chickenfoot-dominoes';
 *
 * let card = recordRound(createScorecard({ players: ['North', 'East'] }), [0, 30]);
 * card = amendCard(card, { type: 'join', name: 'South' });
 * card = amendCard(card, { type: 'leave', seat: 0 });
 * card = amendCard(recordRound(card, [null, 12, 0]), { type: 'end' });
 * console.log(totals(card), winners(card)); // [0, 42, 30] [2]
 * ```
 */
export const amendCard = /* @__PURE__ */ usesHooks(
  (hooks, card: Scorecard, change: CardChange, options: AnywayOptions = {}): Scorecard => {
    const ledger = readOwnCard(hooks, card);
    const { anyway } = readRecord(options, 'options', ['anyway']);
    if (!isRecord(change)) {
      throw invalid('invalid-argument', 'change', change, "an object such as { type: 'end' }");
    }
    const types = Object.keys(CHANGES) as CardChange['type'][];
    const [amend, ...keys] = CHANGES[readChoice(change.type, 'change.type', types)];
    const amended = amend(ledger, readRecord(change, 'change', ['type', ...keys]), hooks);
    // What cannot be done at all is refused first, so that nobody is asked about it.
    const written = writeCard(amended.card, amended);
    const { names } = change.type === 'join' ? written : ledger.card;
    refuseDoubts(amended.doubts ?? [], names, anyway);
    return written;
  },
);
