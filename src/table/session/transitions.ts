// A session's state, and each change to it as a pure function. One that is refused throws, so a
// session is never left half changed. session.ts adds the timers and the listeners.

import { ChickenFootError } from '../../core/base/errors.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { callAfter, callIn, type CallState, checkNoCallIsOwed, NO_CALL } from './call.js';
import { nothingToCall, withCallMade } from './call.js';
import { notAtScreen } from './hints.js';
import { nextInGame } from './pacing.js';
import type { Player, WaitingFor } from './playable.js';
import type { CheckedPreferences } from './preferences.js';
import type { Settings } from './read-options.js';
import { advanced, lastChoiceOf, type TrackedGame, trackedAt, trackGame } from './undo-history.js';

export interface SessionState extends TrackedGame {
  /** Which game this is, from 0. */
  readonly game: number;
  readonly seats: readonly Player[];
  /** The seat whose person has the device, and whose hand the screen shows. */
  readonly holder: number | null;
  readonly call: CallState;
  readonly preferences: CheckedPreferences;
  readonly isPaused: boolean;
}

export function peopleIn(seats: readonly Player[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat] === 'person');
}

function mustCall({ callMs }: Settings, seats: readonly Player[]) {
  return (seat: number) => callMs !== undefined && seats[seat] === 'person';
}

/** The part of a session's state that starts afresh with each game. */
function opened(settings: Settings, state: GameState, seats: readonly Player[]) {
  const people = peopleIn(seats);
  return {
    ...trackGame(settings.engine, state),
    holder: people.length === 1 ? people[0]! : null,
    call: callIn(state, mustCall(settings, seats)),
  };
}

export function initialState(settings: Settings): SessionState {
  const { state, preferences } = settings;
  const seats = Object.freeze(settings.seats);
  return { ...opened(settings, state, seats), game: 0, seats, preferences, isPaused: false };
}

export function waitingForIn(session: SessionState): WaitingFor | null {
  const { state, call, seats, holder, forced, preferences } = session;
  const next = nextInGame(state, call, (seat) => seats[seat] === 'person');
  if (next?.type !== 'person') return next;
  if (preferences.skipForced && forced) return { ...next, type: 'forced' };
  return next.seat === holder ? next : { ...next, type: 'reveal' };
}

/**
 * Hides the hand if its owner may have passed the device on. Someone who plays alone keeps it. With
 * several people, it may be in anyone's hands as soon as a turn and its call are over.
 */
function withHolderChecked(session: SessionState): SessionState {
  const { holder, seats, state, call } = session;
  if (holder === null) return session;
  const isBusy = state.phase === 'playing' && (call.owedBy ?? state.round.turn) === holder;
  const keepsDevice = seats[holder] === 'person' && (isBusy || peopleIn(seats).length === 1);
  return keepsDevice ? session : { ...session, holder: null };
}

/** @param after - The state that one action leads to. */
export function afterMove(settings: Settings, session: SessionState, after: GameState) {
  return withHolderChecked({
    ...session,
    ...advanced(settings.engine, session, after),
    call: callAfter(session.call, session.state, after, mustCall(settings, session.seats)),
  });
}

export function afterAction(
  settings: Settings,
  session: SessionState,
  action: Action | HostAction,
): SessionState {
  const { state, call, holder } = session;
  const seat = (action as { seat?: unknown } | null)?.seat;
  if (seat !== undefined) checkNoCallIsOwed(call, state);
  // The reducer checks whose turn it is. Only the session knows who is at the screen.
  const isOnTurn = state.phase === 'playing' && seat === state.round.turn;
  if (isOnTurn && seat !== holder) throw notAtScreen(state);
  return afterMove(settings, session, settings.engine.reduce(state, action));
}

/** Whoever owes a call has the device, even if their hand is hidden, as it is after a reload. */
export function callerIn({ call, holder }: SessionState): number | null {
  return call.owedBy ?? holder;
}

export function afterCall({ callMs }: Settings, session: SessionState): SessionState {
  if (callMs === undefined) throw nothingToCall();
  const call = withCallMade(session.call, session.state, callerIn(session));
  return withHolderChecked({ ...session, call });
}

export function afterUndo({ engine }: Settings, session: SessionState): SessionState {
  const people = peopleIn(session.seats);
  const choice = lastChoiceOf(people, session);
  if (!choice) throw new ChickenFootError('nothing-to-undo', 'No person has made a choice yet.');
  return {
    ...session,
    ...trackedAt(engine, engine.stateAt(session.state, choice.step), choice.earlier),
    // Whoever asked for the undo need not be the one whose turn it goes back to.
    holder: people.length > 1 ? null : session.holder,
    // A move was made at that step, so any call before it had been settled.
    call: NO_CALL,
  };
}

export function afterSetSeat(session: SessionState, seat: number, who: Player): SessionState {
  // With no one else at the table, the person who takes a seat is the one at the screen.
  const isFirstPerson = who === 'person' && peopleIn(session.seats).length === 0;
  const isCallExcused = who !== 'person' && session.call.owedBy === seat;
  return withHolderChecked({
    ...session,
    seats: Object.freeze(session.seats.map((player, at) => (at === seat ? who : player))),
    holder: isFirstPerson ? seat : session.holder,
    call: isCallExcused ? NO_CALL : session.call,
  });
}

export function afterPlayAgain(settings: Settings, session: SessionState): SessionState {
  const { names: players, rules, startingTotals } = session.state;
  const state = settings.engine.createGame({ players, rules, startingTotals });
  return { ...session, ...opened(settings, state, session.seats), game: session.game + 1 };
}
