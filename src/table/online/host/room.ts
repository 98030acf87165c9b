// All that a host knows of its table, and the questions that it asks of that. Everything here is
// stored, so a host that has lost its memory can go on. Deadlines are times, never timers.

import type { GameState } from '../../../core/game/state.js';
import { defaultName } from '../../../core/game/validate/read-setup.js';
import type { RulesInput } from '../../../core/rules/rules.js';
import { type CallState, NO_CALL } from '../../session/call.js';
import { nextInGame } from '../../session/pacing.js';
import type { WaitingFor } from '../../session/playable.js';

/** A seat that a person has, or had. */
export interface Person {
  readonly name: string;
  /** The hash of the seat's token, or `null` while the seat is free. */
  readonly tokenHash: string | null;
  /** While the person is not connected and others are: when they will count as away. */
  readonly awayAt: number | null;
  /** Whether they have been gone for `awayMs`. */
  readonly isAway: boolean;
  /** Whether they took the seat over in this round, and so see no tiles until the next deal. */
  readonly waitsForDeal: boolean;
  readonly isReady: boolean;
}

/** A connection that has said hello. */
export interface Visitor {
  readonly id: string;
  /** `null` for a watcher. */
  readonly tokenHash: string | null;
}

/** What the host will do by itself, and when. */
export interface Timer {
  readonly type: WaitingFor['type'];
  /** The step of the game that it is for. */
  readonly step: number;
  readonly endsAt: number;
}

/** The table, apart from its game. */
export interface Room {
  /** Which game this is, from 0. */
  readonly game: number;
  /** In the order that they came. They have the first seats. */
  readonly people: readonly Person[];
  /** The skills of the computer players, which have the seats after the people. */
  readonly computers: readonly number[];
  readonly rules: RulesInput;
  readonly visitors: readonly Visitor[];
  /** The hashes of the latest tokens to lose their seats. Those may not sit down again. */
  readonly revoked: readonly string[];
  readonly call: CallState;
  readonly timer: Timer | null;
  readonly expiresAt: number;
}

export interface HostedTable {
  readonly room: Room;
  /** `null` before the start. */
  readonly state: GameState | null;
}

export function emptyTable(expiresAt: number): HostedTable {
  const lists = { people: [], computers: [], visitors: [], revoked: [] };
  const room = { game: 0, ...lists, rules: {}, call: NO_CALL, timer: null, expiresAt };
  return { room, state: null };
}

export function isSameTable(a: HostedTable, b: HostedTable): boolean {
  return a.state === b.state && JSON.stringify(a.room) === JSON.stringify(b.room);
}

export function withRoom(table: HostedTable, changes: Partial<Room>): HostedTable {
  return { ...table, room: { ...table.room, ...changes } };
}

export function withPerson(table: HostedTable, seat: number, changes: Partial<Person>) {
  const people = table.room.people.map((one, at) => (at === seat ? { ...one, ...changes } : one));
  return withRoom(table, { people });
}

export function namesOf({ people, computers }: Room): string[] {
  const ofComputers = computers.map((_, index) => defaultName(people.length + index));
  return [...people.map(({ name }) => name), ...ofComputers];
}

export function seatOfToken({ people }: Room, tokenHash: string | null): number | null {
  const seat = people.findIndex((person) => tokenHash !== null && person.tokenHash === tokenHash);
  return seat < 0 ? null : seat;
}

export function seatOfConnection(room: Room, connection: string): number | null {
  return seatOfToken(room, room.visitors.find(({ id }) => id === connection)?.tokenHash ?? null);
}

/** The seat whose hand a connection sees and plays. */
export function handOfConnection(room: Room, connection: string): number | null {
  const seat = seatOfConnection(room, connection);
  return seat === null || room.people[seat]!.waitsForDeal ? null : seat;
}

export function isHere({ visitors }: Room, { tokenHash }: Person): boolean {
  return tokenHash !== null && visitors.some((visitor) => visitor.tokenHash === tokenHash);
}

export function peopleHere(room: Room): Person[] {
  return room.people.filter((person) => isHere(room, person));
}

/** The owner is the first person who is connected. */
export function ownerOf(room: Room): Person | undefined {
  return peopleHere(room)[0];
}

export function needsStandIn({ tokenHash, isAway, waitsForDeal }: Person): boolean {
  return tokenHash === null || isAway || waitsForDeal;
}

export function isPlayedByPerson({ people }: Room, seat: number): boolean {
  const person = people[seat];
  return person !== undefined && !needsStandIn(person);
}

export function waitingForAt({ room, state }: HostedTable): WaitingFor | null {
  return state && nextInGame(state, room.call, (seat) => isPlayedByPerson(room, seat));
}
