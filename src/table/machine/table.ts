// A table is a game and the people round it. This file has its data, and the questions that can be
// asked of it. It is plain JSON but for its `settings`, and holds times and never timers, so that a
// host can store it and go on after losing its memory.

import { ChickenFootError } from '../../core/base/errors.js';
import { readWhole } from '../../core/base/input.js';
import type { Engine } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';
import { resolveRules } from '../../core/rules/resolve.js';
import type { RulesInput } from '../../core/rules/rules.js';
import type { CallState } from './call.js';

export const DEFAULT_PACE_MS = 600;
export const DEFAULT_CALL_MS = 3000;

/** A timer of any longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function readTime(ms: unknown, field: string): number {
  return readWhole(typeof ms === 'number' ? Math.ceil(ms) : ms, field, 0, LONGEST_TIMER_MS);
}

export interface Settings {
  readonly engine: Engine;
  /** The least time that a computer's move takes. */
  readonly paceMs: number;
  /** The time for the last-tile call, or `null` if the table does not judge it. */
  readonly callMs: number | null;
  /** How long someone may hold the table up before the others can go on, or `null` for ever. */
  readonly awayMs: number | null;
}

/** The actions from step `from` up to, but not including, step `to`. */
export interface StepRange {
  readonly from: number;
  readonly to: number;
}

/** Whoever has a seat. */
export interface Participant {
  readonly name: string;
  /** Whether the seat is a person's. A computer plays any other. */
  readonly isPerson: boolean;
  /** Whether they are in charge, whenever the table is not going on without them. */
  readonly isOwner: boolean;
  readonly isHere: boolean;
  /** Whether they are ready for the next round or, between games, in for the next game. */
  readonly isReady: boolean;
  /** Whether the others are going on without them, with a computer as their stand-in. */
  readonly isExcused: boolean;
  /** Whether they came to this seat during the round, and so may not see or play its tiles. */
  readonly waitsForDeal: boolean;
  /** The steps in which a computer has moved for them since their own last move. */
  readonly playedFor: StepRange | null;
}

/** What the table is waiting for, and since when. It stays the same object for as long as it lasts. */
export interface Wait {
  readonly type: 'person' | 'computer' | 'call' | 'next-round' | 'next-game';
  /** The step of the game that it began at. */
  readonly step: number;
  readonly since: number;
  /** When its clock started, or `null` while that is stopped. A turn's clock runs on through a draw. */
  readonly clockFrom: number | null;
  /** Whether it has lasted `awayMs`. */
  readonly isOverdue: boolean;
}

export interface Table {
  readonly settings: Settings;
  /** Which game this is, from 0. */
  readonly game: number;
  /** `null` before the first game. */
  readonly state: GameState | null;
  /** In seat order. Between games, that is the order for the next one. */
  readonly players: readonly Participant[];
  /** The rules for the next game, and the totals that it starts from. */
  readonly rules: RulesInput;
  readonly startingTotals?: readonly number[] | undefined;
  /** The time for a turn, and for getting ready for a round, or `null` for no limit. */
  readonly turnMs: number | null;
  /** Whether the computer players and every clock are stopped. */
  readonly isPaused: boolean;
  readonly call: CallState;
  readonly wait: Wait | null;
}

export function newParticipant(name: string, isPerson: boolean): Participant {
  return {
    name,
    isPerson,
    isOwner: false,
    isHere: false,
    isReady: false,
    isExcused: false,
    waitsForDeal: false,
    playedFor: null,
  };
}

/** If nothing changes it is the same table, so that a host need not compare it to store it. */
export function withPlayer<T extends Table>(
  table: T,
  seat: number,
  changes: Partial<T['players'][number]>,
): T {
  const before = { ...table.players[seat] } as Record<string, unknown>;
  if (Object.entries(changes).every(([key, value]) => before[key] === value)) return table;
  const players = table.players.map((one, at) => (at === seat ? { ...one, ...changes } : one));
  return { ...table, players };
}

export function seatsWhere<T extends Table>(
  { players }: T,
  isWanted: (player: T['players'][number]) => boolean,
): number[] {
  return [...players.keys()].filter((seat) => isWanted(players[seat]!));
}

/** Whether the table waits for this person, to move and to be ready. */
export function isTakingPart({ isPerson, isExcused }: Participant): boolean {
  return isPerson && !isExcused;
}

export function playsOwnHand(player: Participant): boolean {
  return isTakingPart(player) && !player.waitsForDeal;
}

export function isAnyoneHere({ players }: Table): boolean {
  return players.some(({ isPerson, isHere }) => isPerson && isHere);
}

/** Before the first game or after any, when the seats and the rules may change. */
export function isBetweenGames({ state }: Table): boolean {
  return state === null || state.phase === 'game-over';
}

/** The owner's seat. While the table goes on without them, the first who is here takes their place. */
export function seatInCharge(table: Table): number | null {
  const seats = seatsWhere(table, isTakingPart);
  const { players } = table;
  const owner = seats.find((seat) => players[seat]!.isOwner);
  return owner ?? seats.find((seat) => players[seat]!.isHere) ?? seats[0] ?? null;
}

/** Whether the rules for the next game can be dealt to those who are seated. */
export function canDeal({ rules, players }: Table): boolean {
  try {
    resolveRules(rules, players.length);
    return true;
  } catch (error) {
    if (error instanceof ChickenFootError) return false;
    throw error;
  }
}

/** The seats of the people who have to do something before the table can go on. */
export function seatsWaitedFor(table: Table): number[] {
  const { state, call, players } = table;
  if (state?.phase === 'playing') {
    const seat = call.owedBy ?? state.round.turn;
    return playsOwnHand(players[seat]!) ? [seat] : [];
  }
  const unready = state ? seatsWhere(table, (one) => isTakingPart(one) && !one.isReady) : [];
  if (unready.length > 0 || !isBetweenGames(table)) return unready;
  // Only the owner starts the first game, and only they can mend a setup that cannot be dealt.
  const owner = seatInCharge(table);
  return owner === null ? [] : [owner];
}

/** The seats that have held the table up for so long that the others may go on without them. */
export function seatsHoldingUp(table: Table): number[] {
  return table.wait?.isOverdue ? seatsWaitedFor(table) : [];
}
