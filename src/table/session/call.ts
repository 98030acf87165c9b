// Judges the last-tile call, for a session and for an online host alike. It keeps no time: whoever
// uses it sends the reducer `'missed-call'` when the time for an owed call is up.

import { ChickenFootError } from '../../core/base/errors.js';
import { last } from '../../core/base/lists.js';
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

/** Whether a seat has to call. Only a person does, since computer players never forget. */
type MustCall = (seat: number) => boolean;

/** The call in a game of which only the state is known, such as one that has just been loaded. */
export function callIn(state: GameState, mustCall: MustCall): CallState {
  const seat = state.phase === 'playing' ? seatToCall(state, handSizesOf(state.round)) : null;
  return seat !== null && mustCall(seat) ? { owedBy: seat, isMadeAhead: false } : NO_CALL;
}

/** The call after one action, which led from `before` to `after`. */
export function callAfter(
  call: CallState,
  before: GameState,
  after: GameState,
  mustCall: MustCall,
): CallState {
  if (!call.isMadeAhead) return callIn(after, mustCall);
  // A call that was made ahead is used up by the play that it announced, and lapses with the turn.
  const isUsedUp = callIn(after, mustCall).owedBy !== null;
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
  const message = 'There is no last tile to call. It needs callMs and rules.missedCall.';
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
