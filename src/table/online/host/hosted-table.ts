// What a host's table has on top of the machine's: who holds each seat, who is connected, and what
// is kept from game to game. All of it is stored, so a host that has lost its memory can go on.

import { last } from '../../../core/base/values.js';
import { digest } from '../../../core/record/commitment.js';
import { NO_CALL } from '../../machine/call.js';
import {
  newParticipant,
  type Participant,
  type Settings,
  type Table,
} from '../../machine/table.js';
import { staleRequest } from '../errors.js';
import { onlineLimits } from '../limits.js';
import type { Access, Chat, GameResult, NamedSeat, TableNotice } from '../protocol.js';

/** What a seat belongs to: the hash of a token, or an account. */
export type Key = string;

const ACCOUNT = 'account ';

export const keyOfToken = (token: string): Key => digest('chickenfoot-token-1', token);
export const keyOfAccount = (personId: string): Key => ACCOUNT + personId;

export function personIdOf(key: Key | null): string | null {
  return key?.startsWith(ACCOUNT) ? key.slice(ACCOUNT.length) : null;
}

/** A person, a computer player, or a free seat, which has neither a key nor a skill. */
export interface Member extends Participant {
  readonly key: Key | null;
  readonly skill: number | null;
  /** While the person is not connected: when they last were, and when they will count as away. */
  readonly absence: { readonly seenAt: number; readonly awayAt: number } | null;
  readonly isAway: boolean;
  /** The name of whoever last asked to go on without them. */
  readonly excusedBy: string | null;
  /** The key of a device that says "That's me". */
  readonly askedBy: Key | null;
  /** Between games: the seat that they had in the finished one. */
  readonly lastSeat: number | null;
}

/** A connection that has said hello. */
export interface Visitor {
  readonly id: string;
  /** `null` for someone who has not asked for any seat. */
  readonly key: Key | null;
  readonly access: Access;
}

/** Someone who wants a seat. */
export interface Newcomer {
  readonly key: Key;
  readonly name: string;
}

export interface HostSettings extends Settings {
  readonly awayMs: number;
  /** The clock of a new table. */
  readonly turnMs: number | null;
}

export interface HostedTable extends Table {
  readonly settings: HostSettings;
  readonly players: readonly Member[];
  readonly visitors: readonly Visitor[];
  /** Those who came during this game, and have a seat in the next. */
  readonly queue: readonly Newcomer[];
  /** The latest keys to lose their seats. Those do not sit down again by themselves. */
  readonly revoked: readonly Key[];
  readonly chat: Chat;
  readonly notices: readonly TableNotice[];
  readonly results: readonly GameResult[];
  /** How many games have been finished and entered in `results`. */
  readonly gamesFinished: number;
  readonly wins: readonly { readonly name: string; readonly count: number }[];
  /** Whether anyone has ever sat down. */
  readonly isUsed: boolean;
  /** When the table was made or, once it is used, last changed with someone connected. */
  readonly visitedAt: number;
}

/** A table as it is stored, beside its game. */
export type TableData = Omit<HostedTable, 'settings' | 'state' | 'startingTotals'>;

export function emptyTable(turnMs: number | null, now: number): TableData {
  return {
    game: 0,
    players: [],
    rules: {},
    turnMs,
    isPaused: false,
    call: NO_CALL,
    wait: null,
    visitors: [],
    queue: [],
    revoked: [],
    chat: { lines: [], count: 0 },
    notices: [],
    results: [],
    gamesFinished: 0,
    wins: [],
    isUsed: false,
    visitedAt: now,
  };
}

export function newMember(name: string, key: Key | null, skill: number | null = null): Member {
  return {
    ...newParticipant(name, key !== null),
    key,
    skill,
    absence: null,
    isAway: false,
    excusedBy: null,
    askedBy: null,
    lastSeat: null,
  };
}

export function isFree({ key, skill }: Member): boolean {
  return key === null && skill === null;
}

export function expiryOf({ isUsed, gamesFinished, visitedAt }: TableData): number {
  if (!isUsed) return visitedAt + onlineLimits.keepUnusedMs;
  return visitedAt + (gamesFinished > 0 ? onlineLimits.keepPlayedMs : onlineLimits.keepMs);
}

export function visitorOf({ visitors }: HostedTable, connection: string): Visitor | undefined {
  return visitors.find(({ id }) => id === connection);
}

export function isConnected({ visitors }: HostedTable, key: Key | null): boolean {
  return key !== null && visitors.some((visitor) => visitor.key === key);
}

function seatWith(table: HostedTable, member: 'key' | 'askedBy', key?: Key | null): number | null {
  const seat = key ? table.players.findIndex((one) => one[member] === key) : -1;
  return seat < 0 ? null : seat;
}

export const seatOfKey = (table: HostedTable, key?: Key | null) => seatWith(table, 'key', key);

export const seatAskedForBy = (table: HostedTable, key?: Key | null) =>
  seatWith(table, 'askedBy', key);

export function isQueued({ queue }: HostedTable, key?: Key | null): boolean {
  return queue.some((one) => one.key === key);
}

/** The seat of the game whose hand a key may see and play. */
export function handOfKey(table: HostedTable, key?: Key | null): number | null {
  const seat = seatOfKey(table, key);
  if (seat === null) return null;
  const { lastSeat, waitsForDeal } = table.players[seat]!;
  if (table.state?.phase === 'game-over') return lastSeat;
  return waitsForDeal && table.state?.phase === 'playing' ? null : seat;
}

/** Whoever a request names, if they still have that seat. */
export function memberAt(table: HostedTable, { seat, name }: NamedSeat): Member {
  const member = table.players[seat];
  if (member?.name !== name) throw staleRequest(table.state?.step ?? 0);
  return member;
}

/** Enough for whoever has missed an evening. */
const MOST_NOTICES = 10;

export function withNotice(table: HostedTable, notice: Omit<TableNotice, 'number'>): HostedTable {
  const number = (last(table.notices)?.number ?? 0) + 1;
  return { ...table, notices: [...table.notices, { number, ...notice }].slice(-MOST_NOTICES) };
}
