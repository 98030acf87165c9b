// The game at a table: its start, people's moves, and the moves that the host makes by itself. Each
// function returns a new table, or throws the refusal.

import { ChickenFootError } from '../../../core/base/errors.js';
import { refusalOfTiming } from '../../../core/game/refusal.js';
import type { GameState } from '../../../core/game/state.js';
import { readAction } from '../../../core/game/validate/read-action.js';
import { callAfter, checkNoCallIsOwed, NO_CALL, withCallMade } from '../../session/call.js';
import type { RequestDetails, Stamp } from '../protocol.js';
import { staleRequest, tableError } from '../table-errors.js';
import type { HostSettings } from './host-options.js';
import { type HostedTable, namesOf, withPerson, withRoom } from './room.js';

/** The table once a round has been dealt: everyone has a hand, and no one is ready for the next. */
function withDeal(table: HostedTable, state: GameState): HostedTable {
  const people = table.room.people.map((one) => ({ ...one, isReady: false, waitsForDeal: false }));
  return withRoom({ ...table, state }, { people, call: NO_CALL, timer: null });
}

function withNewGame({ engine }: HostSettings, table: HostedTable): HostedTable {
  const { room } = table;
  return withDeal(table, engine.createGame({ players: namesOf(room), rules: room.rules }));
}

export function afterStart(settings: HostSettings, table: HostedTable): HostedTable {
  // A second tap on Start is not a mistake.
  return table.state ? table : withNewGame(settings, table);
}

export function afterPlayAgain(settings: HostSettings, table: HostedTable, game: number) {
  const { room, state } = table;
  if (!state) throw tableError('not-started');
  // Someone else asked first, and this person has what they wanted.
  if (game < room.game) return table;
  if (state.phase !== 'game-over') {
    const facts = { type: 'game-not-over' } as const;
    throw new ChickenFootError('wrong-phase', 'The game is not over yet.', { facts });
  }
  return withNewGame(settings, withRoom(table, { game: room.game + 1 }));
}

/** The game, if it is still at the moment that a request was made for. */
function gameAt({ room, state }: HostedTable, { game, step }: Stamp): GameState {
  if (!state) throw tableError('not-started');
  if (game !== room.game || step !== state.step) throw staleRequest(state.step);
  return state;
}

/** @param isByPerson - Whether the move was a person's own. A computer never forgets to call. */
function withMove(table: HostedTable, state: GameState, isByPerson: boolean): HostedTable {
  const call = callAfter(table.room.call, table.state!, state, () => isByPerson);
  return withRoom({ ...table, state }, { call });
}

export function afterAct(
  { engine }: HostSettings,
  table: HostedTable,
  seat: number,
  request: RequestDetails['act'],
): HostedTable {
  const state = gameAt(table, request);
  const action = readAction(request.action, state);
  if (action.type === 'next-round') {
    const mistimed = refusalOfTiming(state, action);
    if (mistimed) throw mistimed;
    return withPerson(table, seat, { isReady: true });
  }
  // The host's own actions have no seat, so this keeps them out too.
  if (!('seat' in action) || action.seat !== seat) {
    const message = `This connection may only play, draw and pass for seat ${seat}.`;
    throw new ChickenFootError('not-your-seat', message, { field: 'action.seat' });
  }
  // Any other refusal could tell a newcomer what the hand holds.
  if (table.room.people[seat]!.waitsForDeal) throw tableError('only-watching');
  checkNoCallIsOwed(table.room.call, state);
  return withMove(table, engine.reduce(state, action), true);
}

export function afterCall(table: HostedTable, hand: number | null, stamp: Stamp): HostedTable {
  return withRoom(table, { call: withCallMade(table.room.call, gameAt(table, stamp), hand) });
}

/** The table once its timer has run out. */
export async function afterTimer({ engine }: HostSettings, table: HostedTable) {
  const { room } = table;
  const state = table.state!;
  switch (room.timer!.type) {
    case 'next-round':
      return withDeal(table, engine.reduce(state, { type: 'next-round' }));
    case 'call':
      return withMove(table, engine.reduce(state, { type: 'missed-call' }), false);
    default: {
      // Imported only now, so that a bundler can keep the search out of a page that only joins.
      const { moveFor } = await import('./computers.js');
      const skill = room.computers[state.round.turn - room.people.length];
      return withMove(table, await moveFor(engine, state, skill), false);
    }
  }
}
