// All that follows from a scorecard: one walk over what happened gives a tally before each round.
// The standings, the next round's form, the sheet and the winner all read those, so they agree.

import { last } from '../core/base/values.js';
import { possibleCenters } from '../core/game/deal/deal.js';
import { centersOf, type Rules } from '../core/rules/rules.js';
import type { CardRound, Scorecard, SeatChange } from './scorecard.js';

/** A player joining or coming back, and what that added to their total. */
export interface Arrival {
  readonly type: 'join' | 'return';
  readonly seat: number;
  readonly points: number;
}

/** How the game stands just before a round, once those who come or go then have done so. */
export interface Tally {
  readonly totals: readonly number[];
  /** By seat: `null` at the table, or else the first round that the player has missed. */
  readonly awaySince: readonly (number | 'yet-to-join' | null)[];
  /** Those who have arrived since the round before. */
  readonly arrivals: readonly Arrival[];
  /** The first earlier round that has no entry. */
  readonly firstGap: number | null;
  /** How many rounds it took for a total to reach the target, if one has. */
  readonly roundsToTarget: number | null;
}

/** A card that has been checked, and where it stands. */
export interface Ledger {
  readonly card: Scorecard;
  /** The card's rules, with any skipped centers taken out of `rounds`. */
  readonly rules: Rules;
  /** One before each round, and one after the last. */
  readonly tallies: readonly Tally[];
  /** How many rounds count: fewer than planned once the game is ended or has reached its target. */
  readonly length: number;
  /** The first of those that has no entry, or `null` if the game is over. */
  readonly next: number | null;
}

export function absentIn({ awaySince }: Tally): number[] {
  return [...awaySince.keys()].filter((seat) => awaySince[seat] !== null);
}

/** The totals of those who are at the table. */
export function totalsAtTable({ totals, awaySince }: Pick<Tally, 'totals' | 'awaySince'>) {
  return totals.filter((_, seat) => awaySince[seat] === null);
}

function openingTally({ names, startingTotals, seatChanges }: Scorecard): Tally {
  const joinsLater = (seat: number) =>
    seatChanges.some((change) => change.type === 'join' && change.seat === seat);
  return {
    totals: startingTotals ?? names.map(() => 0),
    awaySince: names.map((_, seat) => (joinsLater(seat) ? 'yet-to-join' : null)),
    arrivals: [],
    firstGap: null,
    roundsToTarget: null,
  };
}

function afterRound(tally: Tally, { rounds, rules }: Scorecard, index: number): Tally {
  const round = rounds[index];
  if (!round) return { ...tally, arrivals: [], firstGap: tally.firstGap ?? index };
  const totals = tally.totals.map((total, seat) => total + round.scores[seat]!);
  const isAtTarget = Math.max(...totals) >= (rules.targetScore ?? Infinity);
  const roundsToTarget = tally.roundsToTarget ?? (isAtTarget ? index + 1 : null);
  return { ...tally, totals, arrivals: [], roundsToTarget };
}

/** A joiner starts on the highest total at the table. So does one who missed a round, unless that is a gain. */
function defaultTotal(tally: Tally, { type, seat, round }: SeatChange): number {
  const own = tally.totals[seat]!;
  const others = totalsAtTable(tally);
  if (tally.awaySince[seat] === round || others.length === 0) return own;
  return type === 'join' ? Math.max(...others) : Math.max(own, ...others);
}

function afterSeatChange(tally: Tally, change: SeatChange): Tally {
  const { type, seat, round } = change;
  const awaySince = [...tally.awaySince];
  awaySince[seat] = type === 'leave' ? round : null;
  if (type === 'leave') return { ...tally, awaySince };
  const totals = [...tally.totals];
  totals[seat] = change.total ?? defaultTotal(tally, change);
  const arrival = { type, seat, points: totals[seat] - tally.totals[seat]! };
  return { ...tally, totals, awaySince, arrivals: [...tally.arrivals, arrival] };
}

export function rulesAsPlayed({ rules, skipped }: Scorecard): Rules {
  if (skipped.length === 0) return rules;
  const rounds = [...centersOf(rules)];
  for (const { round, center } of skipped) {
    // Under 'highest-held' the centers are a pool, in no order. A change of rules may have removed this one.
    const at = rounds.indexOf(center, rules.center === 'highest-held' ? 0 : round);
    if (at >= 0) rounds.splice(at, 1);
  }
  return Object.freeze({ ...rules, rounds: Object.freeze(rounds) });
}

/** How to walk a card that has just been changed. */
export interface Walk {
  /** The tallies that the change has left alone. The walk starts after them. */
  readonly known?: readonly Tally[];
  /** Gives each round that the walk passes its new score. */
  readonly rescore?: ((round: CardRound, index: number, before: Tally) => CardRound) | undefined;
}

export function ledgerOf(given: Scorecard, { known = [], rescore }: Walk = {}): Ledger {
  const rounds = [...given.rounds];
  const card = { ...given, rounds };
  const tallies = [...known];
  const end = Math.max(rounds.length, last(card.seatChanges)?.round ?? 0);
  for (let index = tallies.length; index <= end; index++) {
    const start = index ? afterRound(tallies[index - 1]!, card, index - 1) : openingTally(card);
    const changes = card.seatChanges.filter((change) => change.round === index);
    const tally = changes.reduce(afterSeatChange, start);
    tallies.push(tally);
    if (rescore && rounds[index]) rounds[index] = rescore(rounds[index]!, index, tally);
  }

  const rules = rulesAsPlayed(card);
  const { firstGap, roundsToTarget } = last(tallies)!;
  const length = roundsToTarget ?? (card.isEnded ? rounds.length : centersOf(rules).length);
  const unentered = firstGap ?? rounds.length;
  const next = unentered < length && !card.isEnded ? unentered : null;
  return { card, rules, tallies, length, next };
}

export function tallyBefore({ tallies }: Ledger, round: number): Tally {
  return tallies[round] ?? last(tallies)!;
}

export function totalsNow(ledger: Ledger): number[] {
  return [...tallyBefore(ledger, ledger.length).totals];
}

/**
 * The seats that cannot win. A correction may move the end of the game to before someone came or
 * went. Then neither one who came after it nor one who has left since is at the table, unless that
 * would leave nobody.
 */
export function absentNow(ledger: Ledger): number[] {
  const atEnd = absentIn(tallyBefore(ledger, ledger.length));
  const either = new Set([...atEnd, ...absentIn(last(ledger.tallies)!)]);
  return either.size < ledger.card.names.length ? [...either].sort((a, b) => a - b) : atEnd;
}

/** The centers that a round may have, highest first. */
export function centersFor({ card, rules }: Pick<Ledger, 'card' | 'rules'>, index: number) {
  if (rules.center !== 'highest-held') return [centersOf(rules)[index]!];
  const others = card.rounds.filter((round, at): round is CardRound => !!round && at !== index);
  return possibleCenters(rules, others);
}
