// The last-tile call: who owes one, and when it has been made.

import { ChickenFootError } from '../../core/base/errors.js';
import { last } from '../../core/base/values.js';
import { handSizesOf } from '../../core/game/legal.js';
import type { GameState } from '../../core/game/state.js';
import { seatToCall } from '../../core/game/turn.js';

/** Where the call stands, as plain JSON. */
export interface CallState {
  /** The seat that has just played down to one tile, and has yet to call. */
  readonly owedBy: number | null;
  /** Whether the seat on turn has called ahead of its play. */
  readonly isMadeAhead: boolean;
}

export const NO_CALL: CallState = { owedBy: null, isMadeAhead: false };

/** The call in a game of which only the state is known, such as one that has just been loaded. */
export function callIn(state: GameState): CallState {
  const owedBy = state.phase === 'playing' ? seatToCall(state, handSizesOf(state.round)) : null;
  return owedBy === null ? NO_CALL : { owedBy, isMadeAhead: false };
}

/**
 * The call after one action, which led from `before` to `after`.
 *
 * @param mustCall - Whether the action's seat has to call, if it is left with one tile.
 */
export function callAfter(
  call: CallState,
  before: GameState,
  after: GameState,
  mustCall: boolean,
): CallState {
  if (!call.isMadeAhead) return mustCall ? callIn(after) : NO_CALL;
  // A call that was made ahead is used up by the play that it announced, and lapses with the turn.
  const isUsedUp = callIn(after).owedBy !== null;
  const isSameTurn =
    after.phase === 'playing' &&
    after.round.turn === before.round.turn &&
    last(after.round.events)!.type !== 'passed';
  return isSameTurn && !isUsedUp ? call : NO_CALL;
}

/** A snapshot's `call`, for one seat. */
export function callStatus(
  { owedBy, isMadeAhead }: CallState,
  { phase, round, rules }: GameState,
  seat: number | null,
): 'possible' | 'made' | null {
  if (owedBy !== null) return owedBy === seat ? 'possible' : null;
  if (!rules.missedCall || phase !== 'playing' || seat !== round.turn) return null;
  if (isMadeAhead) return 'made';
  return round.hands[seat]!.length === 2 ? 'possible' : null;
}

export function nothingToCall(): ChickenFootError {
  const message =
    'There is no last tile to call. It needs rules.missedCall, and a callMs that is not null.';
  return new ChickenFootError('no-missed-call', message, { facts: { type: 'no-missed-call' } });
}

/** The call once a seat has announced its last tile. Calling twice in a turn is calling once. */
export function withCallMade(call: CallState, state: GameState, seat: number | null): CallState {
  if (callStatus(call, state, seat) === null) throw nothingToCall();
  return { owedBy: null, isMadeAhead: call.owedBy === null };
}

/** No seat may move while a call is owed, or the penalty could be dodged by a quick next move. */
export function checkNoCallIsOwed({ owedBy }: CallState, { names }: GameState): void {
  if (owedBy === null) return;
  throw new ChickenFootError(
    'wrong-phase',
    `Seat ${owedBy} has time to call its last tile. Wait.`,
    {
      facts: { type: 'call-pending', seat: owedBy, name: names[owedBy]! },
    },
  );
}
