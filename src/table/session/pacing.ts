// What a game waits for, and for how long. A session and an online host both go by this.

import { readWhole } from '../../core/base/input.js';
import type { GameState } from '../../core/game/state.js';
import type { CallState } from './call.js';
import type { WaitingFor } from './playable.js';

export const DEFAULT_PACE_MS = 600;

/** A timer of any longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function readTime(ms: unknown, field: string): number {
  return readWhole(typeof ms === 'number' ? Math.ceil(ms) : ms, field, 0, LONGEST_TIMER_MS);
}

/** The next round, a call, or the move of a person or a computer; `null` once the game is over. */
export function nextInGame(
  { phase, round }: GameState,
  { owedBy }: CallState,
  isPerson: (seat: number) => boolean,
): WaitingFor | null {
  if (phase !== 'playing') return phase === 'round-over' ? { type: 'next-round' } : null;
  if (owedBy !== null) return { type: 'call', seat: owedBy };
  return { type: isPerson(round.turn) ? 'person' : 'computer', seat: round.turn };
}

export interface Timing {
  readonly paceMs: number;
  readonly callMs?: number | undefined;
  readonly turnMs?: number | undefined;
}

/** How long until the game goes on by itself, or `null` if it waits for a person without limit. */
export function waitMsFor(waitingFor: WaitingFor | null, timing: Timing): number | null {
  switch (waitingFor?.type) {
    case 'computer':
    case 'forced':
      return timing.paceMs;
    case 'call':
      return timing.callMs ?? null;
    case 'person':
      return timing.turnMs ?? null;
    default:
      return null;
  }
}
