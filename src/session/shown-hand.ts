// Who is at the screen, and so whose hand it may show.

import { ChickenFootError } from '../base/errors.js';
import type { Action, HostAction } from '../game/actions.js';
import { refusalOfTiming } from '../game/refusal.js';
import type { GameState, Table } from '../game/state.js';
import type { PlayerView } from '../view/view.js';
import type { Player } from './read-options.js';

export function peopleIn(seats: readonly Player[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat] === 'person');
}

/**
 * Who still has the device after a change. Someone who plays alone keeps it. With several people it
 * may be in anyone's hands as soon as a turn is over.
 */
export function holderAfter(
  holder: number | null,
  seats: readonly Player[],
  { phase, round }: GameState,
): number | null {
  if (holder === null || seats[holder] !== 'person') return null;
  const isOnTurn = phase === 'playing' && round.turn === holder;
  return isOnTurn || peopleIn(seats).length === 1 ? holder : null;
}

function notAtScreen({ round, names }: Table): ChickenFootError {
  const seat = round.turn;
  const message = `Seat ${seat} is on turn, and its person is not at the screen or it has none.`;
  const facts = { type: 'out-of-turn', seat, name: names[seat]! } as const;
  return new ChickenFootError('not-your-seat', message, { facts });
}

/** The reducer checks whose turn it is. Only the session knows who is at the screen. */
export function checkIsHolders(
  action: Action | HostAction,
  holder: number | null,
  state: GameState,
): void {
  const seat = (action as { seat?: unknown } | null)?.seat;
  const isOnTurn = state.phase === 'playing' && seat === state.round.turn;
  if (isOnTurn && seat !== holder) throw notAtScreen(state);
}

/** A view that has something to decide. */
export function onTurn(view: PlayerView): PlayerView {
  if (view.legalActions.length > 0) return view;
  throw refusalOfTiming(view, { type: 'play' }) ?? notAtScreen(view);
}
