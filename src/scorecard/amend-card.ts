// Changes to a scorecard other than its scores: who plays, under what rules, and for how long.

import { ChickenFootError } from '../core/base/errors.js';
import {
  invalid,
  isRecord,
  readChoice,
  readName,
  readRecord,
  readWhole,
} from '../core/base/input.js';
import { last } from '../core/base/lists.js';
import { counted } from '../core/base/text.js';
import { namingPlayer } from '../core/game/scoring/entries.js';
import { totalsOf } from '../core/game/scoring/totals.js';
import { readStartingTotal } from '../core/game/validate/read-setup.js';
import { checkVariant, type Hooks } from '../core/game/variant.js';
import { OPTION_NAMES } from '../core/rules/options.js';
import { readRules } from '../core/rules/resolve.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../core/rules/rules.js';
import { readRound, withAbsentSeats } from './record-round.js';
import {
  centersFor,
  readCard,
  rulesAsPlayed,
  type Scorecard,
  standingOf,
  storable,
} from './scorecard.js';
import { absentIn, type SeatChange } from './seating.js';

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

const KEYS: Record<CardChange['type'], string[]> = {
  join: ['name', 'total'],
  leave: ['seat'],
  return: ['seat', 'total'],
  rename: ['seat', 'name'],
  rules: ['rules'],
  skip: [],
  end: [],
  reopen: [],
};

type Given = Record<string, unknown>;

function readSeat({ names }: Scorecard, { seat }: Given): number {
  return readWhole(seat, 'change.seat', 0, names.length - 1);
}

function readTotal({ total }: Given, usual: number): number {
  return total === undefined ? usual : readStartingTotal(total, 'change.total');
}

function highestAtTable(card: Scorecard): number {
  const away = absentIn(card, Infinity);
  return Math.max(...totalsOf(standingOf(card)).filter((_, seat) => !away.includes(seat)));
}

function checkPlayerCount(count: number, remedy: string): void {
  if (count >= MIN_PLAYERS && count <= MAX_PLAYERS) return;
  const message = `A game is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, and that would make ${count}. ${remedy}`;
  throw new ChickenFootError('invalid-players', message, { field: 'players' });
}

/** The change applies from the round after the last one entered. */
function withSeatChange(card: Scorecard, change: Omit<SeatChange, 'round'>): Scorecard {
  const seatChanges = [...(card.seatChanges ?? []), { ...change, round: card.rounds.length }];
  return { ...card, seatChanges };
}

function join(card: Scorecard, given: Given): Scorecard {
  const seat = card.names.length;
  checkPlayerCount(seat + 1, 'Those who have left keep their seats.');
  const name = readName(given.name, 'change.name', 'invalid-players');
  const points = readTotal(given, highestAtTable(card));
  return {
    ...withSeatChange(card, { type: 'join', seat, points }),
    names: [...card.names, name],
    startingTotals: card.startingTotals && [...card.startingTotals, 0],
    rounds: card.rounds.map((round) => round && withAbsentSeats(round, seat + 1)),
  };
}

function leave(card: Scorecard, given: Given): Scorecard {
  const seat = readSeat(card, given);
  const away = absentIn(card, Infinity);
  if (away.includes(seat)) {
    namingPlayer(card, seat, () => {
      const facts = { type: 'not-at-table' } as const;
      throw invalid('invalid-argument', 'change.seat', seat, 'a seat that has not left', facts);
    });
  }
  checkPlayerCount(
    card.names.length - away.length - 1,
    'Have another join first, or end the game.',
  );
  return withSeatChange(card, { type: 'leave', seat, points: 0 });
}

function comeBack(card: Scorecard, given: Given): Scorecard {
  const seat = readSeat(card, given);
  if (!absentIn(card, Infinity).includes(seat)) {
    throw invalid('invalid-argument', 'change.seat', seat, 'a seat that has left');
  }
  const own = totalsOf(standingOf(card))[seat]!;
  const leaving = last(card.seatChanges!.filter((change) => change.seat === seat))!;
  const hasMissedRound = leaving.round < card.rounds.length;
  const total = readTotal(given, hasMissedRound ? Math.max(own, highestAtTable(card)) : own);
  return withSeatChange(card, { type: 'return', seat, points: total - own });
}

function rename(card: Scorecard, given: Given): Scorecard {
  const names = [...card.names];
  names[readSeat(card, given)] = readName(given.name, 'change.name', 'invalid-players');
  return { ...card, names };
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

/** Enters every round again, as it was entered, under the card's present rules. */
function rescored(hooks: Hooks, card: Scorecard): Scorecard {
  const planned = centersOf(rulesAsPlayed(card)).length;
  if (planned === 0) {
    const message = 'That would leave the game with no round. Change rules.rounds.';
    throw new ChickenFootError('invalid-rules', message, { field: 'rules.rounds' });
  }
  const rounds = card.rounds.map((round, index) => {
    if (!round) return null;
    if (index >= planned) throw contradiction(index, `they have ${counted(planned, 'round')}.`);
    const { center, wentOut, wentOutOnDouble, absent } = round;
    const entries = round.entries.map((entry, seat) => (absent?.includes(seat) ? null : entry));
    try {
      return readRound(hooks, card, index, entries, { center, wentOut, wentOutOnDouble });
    } catch (error) {
      if (!(error instanceof ChickenFootError) || error.code === 'invalid-variant') throw error;
      throw contradiction(index, error.message, error);
    }
  });
  return { ...card, rounds };
}

function changeRules(hooks: Hooks, card: Scorecard, given: Given): Scorecard {
  const changed = readRecord(given.rules, 'rules', OPTION_NAMES, 'invalid-rules');
  const defined = Object.entries(changed).filter(([, value]) => value !== undefined);
  const rules = readRules({ ...card.rules, ...Object.fromEntries(defined) }, card.names.length);
  return rescored(hooks, { ...card, rules });
}

/** If the next round is a gap that was taken back, the rounds after it move up by one. */
function skip(hooks: Hooks, card: Scorecard, next: number): Scorecard {
  const movedUp = <T extends { round: number }>(one: T) =>
    one.round > next ? { ...one, round: one.round - 1 } : one;
  return rescored(hooks, {
    ...card,
    skipped: [...(card.skipped ?? []), { round: next, center: centersFor(card, next)[0]! }],
    rounds: card.rounds.filter((_, index) => index !== next),
    seatChanges: card.seatChanges?.map(movedUp),
  });
}

function reopen(card: Scorecard): Scorecard {
  const reopened = { ...card, isEnded: undefined };
  if (standingOf(reopened).next === null) {
    const message = "The game is over by its rules. To play on, change 'rounds' or 'targetScore'.";
    throw new ChickenFootError('wrong-phase', message, { facts: { type: 'over-by-rules' } });
  }
  if (card.isEnded) return reopened;
  throw new ChickenFootError('wrong-phase', 'The game has not been ended, so it is open already.');
}

function amended(hooks: Hooks, card: Scorecard, type: CardChange['type'], given: Given): Scorecard {
  if (type === 'rename') return rename(card, given);
  if (type === 'rules') return changeRules(hooks, card, given);
  if (type === 'reopen') return reopen(card);
  const { next } = standingOf(card);
  if (next === null) {
    throw new ChickenFootError('wrong-phase', `The game is over, so '${type}' is not possible.`, {
      facts: { type: 'wrong-phase', phase: 'game-over' },
    });
  }
  switch (type) {
    case 'join':
      return join(card, given);
    case 'leave':
      return leave(card, given);
    case 'return':
      return comeBack(card, given);
    case 'skip':
      return skip(hooks, card, next);
    case 'end':
      return { ...card, isEnded: true };
  }
}

export function amendCardIn(hooks: Hooks, input: Scorecard, change: CardChange): Scorecard {
  const card = readCard(input);
  checkVariant(hooks, card.variant, 'scorecard');
  if (!isRecord(change))
    throw invalid('invalid-argument', 'change', change, "an object such as { type: 'end' }");
  const type = readChoice(change.type, 'change.type', Object.keys(KEYS) as CardChange['type'][]);
  const given = readRecord(change, 'change', ['type', ...KEYS[type]]);
  return storable(amended(hooks, card, type, given));
}

/**
 * The card after a change to its players, its rules or its length. The old card is never changed.
 *
 * @throws `invalid-rules`, with the round, for rules that an entered round contradicts. `wrong-phase`
 * for any change but a name or a rule once the game is over, and for reopening one that was not ended.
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
export function amendCard(card: Scorecard, change: CardChange): Scorecard {
  return amendCardIn(null, card, change);
}
