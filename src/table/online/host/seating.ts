// Who sits where: sitting down, leaving, and getting a seat back. Each function returns a new table,
// or throws the refusal.

import type { GameState } from '../../../core/game/state.js';
import { markFollowing } from '../../../core/game/validate/ownership.js';
import { MAX_PLAYERS } from '../../../core/rules/rules.js';
import { isBetweenGames, seatsWhere, withPlayer } from '../../machine/table.js';
import { tableError } from '../errors.js';
import type { NamedSeat } from '../protocol.js';
import { type HostedTable, isConnected, isFree, type Key } from './hosted-table.js';
import { type Member, memberAt, type Newcomer, newMember, personIdOf } from './hosted-table.js';
import { seatAskedForBy, seatOfKey, withNotice } from './hosted-table.js';
import { isSameName, withComputersNamed } from './names.js';

/** Far more than leave one table in an evening. It only keeps the list from growing without end. */
const MOST_REVOKED = 50;

/** Between games: the table with other seats. Whoever it waits for gets time to see the change. */
export function withSeats(table: HostedTable, players: readonly Member[]): HostedTable {
  return { ...table, players: withComputersNamed(players), wait: null };
}

/** The seats with one more person, after the last. So computers come last, unless they are moved. */
export function withPersonAdded(players: readonly Member[], person: Member): Member[] {
  const at = players.map(({ isPerson }) => isPerson).lastIndexOf(true) + 1;
  return [...players.slice(0, at), person, ...players.slice(at)];
}

/** The same game under other names. It needs no replay, since no rule depends on a name. */
export function renamed(state: GameState, names: readonly string[]): GameState {
  return markFollowing(state, Object.freeze({ ...state, names: Object.freeze([...names]) }));
}

/** The names that a newcomer cannot have. Between games, a computer gives way. */
export function namesTaken(table: HostedTable): string[] {
  const keepsName = (one: Member) => one.isPerson || (!isFree(one) && !isBetweenGames(table));
  return [...table.players.filter(keepsName), ...table.queue].map(({ name }) => name);
}

/** A computer plays the rest of the round, so that no one can see a hand by taking its seat. */
function withFreeSeatTaken(table: HostedTable, free: number[], person: Member): HostedTable {
  const seat = free.find((at) => isSameName(table.players[at]!.name, person.name)) ?? free[0]!;
  const seated = withPlayer(table, seat, { ...person, waitsForDeal: true });
  const names = seated.players.map(({ name }) => name);
  return { ...seated, state: renamed(table.state!, names) };
}

/** The table with a place for someone who has none: a seat or, if they can wait, one in the queue. */
export function withNewcomer(
  given: HostedTable,
  newcomer: Newcomer,
  canWait: boolean,
): HostedTable {
  const { key, name } = newcomer;
  const revoked = given.revoked.filter((other) => other !== key);
  const table = { ...given, revoked, isUsed: true };
  if (namesTaken(table).some((other) => isSameName(other, name))) throw tableError('name-taken');
  const free = seatsWhere(table, isFree);
  if (table.players.length - free.length + table.queue.length >= MAX_PLAYERS) {
    throw tableError('table-full');
  }
  const person = newMember(name, key);
  if (isBetweenGames(table)) return withSeats(table, withPersonAdded(table.players, person));
  if (free.length > 0) return withFreeSeatTaken(table, free, person);
  if (!canWait) throw tableError('game-started');
  return { ...table, queue: [...table.queue, newcomer] };
}

/** From now on the key opens nothing, and its connections only watch. */
function withKeyRevoked(table: HostedTable, key: Key): HostedTable {
  return {
    ...table,
    revoked: [...table.revoked, key].slice(-MOST_REVOKED),
    visitors: table.visitors.map((one) => (one.key === key ? { ...one, key: null } : one)),
  };
}

/** Between games the seat goes. In a game it is free to take, and a computer plays it. */
export function withPlaceGivenUp(given: HostedTable, key: Key): HostedTable {
  const table = withKeyRevoked(withoutAnyRequestOf(given, key), key);
  const seat = seatOfKey(table, key);
  if (seat === null) return table;
  const others = table.players.filter((_, at) => at !== seat);
  if (isBetweenGames(table)) return withSeats(table, others);
  return withPlayer(table, seat, newMember(table.players[seat]!.name, null));
}

export function withSeatFreed(table: HostedTable, named: NamedSeat, by: string): HostedTable {
  const member = memberAt(table, named);
  if (isFree(member)) return table;
  if (member.key === null || !member.isAway) throw tableError('seat-in-use');
  const notice = { type: 'seat-freed', name: member.name, by } as const;
  return withNotice(withPlaceGivenUp(table, member.key), notice);
}

/** The table with a key neither asking for someone's seat, nor waiting for the next game. */
export function withoutAnyRequestOf(given: HostedTable, key: Key): HostedTable {
  const table = { ...given, queue: given.queue.filter((one) => one.key !== key) };
  const seat = seatAskedForBy(table, key);
  return seat === null ? table : withPlayer(table, seat, { askedBy: null });
}

/**
 * "That's me." The request outlives its connection, since people leave the page to ask a relative
 * to let them in. While it has no connection, another may take its place.
 */
export function withSeatAskedFor(table: HostedTable, named: NamedSeat, key: Key): HostedTable {
  if (seatOfKey(table, key) !== null) throw tableError('already-seated');
  if (table.revoked.includes(key)) throw tableError('turned-away');
  const member = memberAt(table, named);
  if (member.key === null) throw tableError('seat-in-use');
  if (personIdOf(member.key) !== null) throw tableError('has-account');
  if (member.askedBy !== key && isConnected(table, member.askedBy)) {
    throw tableError('already-asked');
  }
  return withPlayer(withoutAnyRequestOf(table, key), named.seat, { askedBy: key });
}

/**
 * Gives a seat to the device that asked for it. That may be another player's second browser, so it
 * sees no tiles until the next deal.
 *
 * @param by - Who let it in, or `null` if nobody could be asked.
 */
export function withAskerLetIn(table: HostedTable, seat: number, by: string | null): HostedTable {
  const { name, key, askedBy } = table.players[seat]!;
  if (key === null || askedBy === null) throw tableError('not-asked');
  const changes = { key: askedBy, askedBy: null, waitsForDeal: true, isExcused: false };
  const seated = withPlayer(withKeyRevoked(table, key), seat, { ...changes, playedFor: null });
  return withNotice(seated, { type: 'let-in', name, by });
}

export function withAskerTurnedAway(table: HostedTable, named: NamedSeat): HostedTable {
  const { askedBy } = memberAt(table, named);
  if (askedBy === null) throw tableError('not-asked');
  return withKeyRevoked(withPlayer(table, named.seat, { askedBy: null }), askedBy);
}
