// What a table on one device has on top of the machine: whose hand the screen shows, and undo. Each
// function returns a new table or throws the refusal, so a session is never left half changed.

import { ChickenFootError } from '../../core/base/errors.js';
import { last } from '../../core/base/values.js';
import type { Engine } from '../../core/engine.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { actionsOf } from '../../core/record/replay.js';
import { callIn, checkNoCallIsOwed, NO_CALL } from '../machine/call.js';
import { dueAt, type Input, step } from '../machine/step.js';
import {
  newParticipant,
  seatsWhere,
  type Settings,
  type Table,
  withPlayer,
} from '../machine/table.js';
import { notAtScreen } from '../seat/hints.js';
import type { Player, WaitingFor } from '../seat/playable.js';
import { forcedAmong } from '../seat/seat.js';

/** A play, or a draw or a pass where something else was allowed. `step` is the one it was made at. */
interface Choice {
  readonly step: number;
  readonly seat: number;
  readonly earlier: Choice | null;
}

/** What undo needs to know of a game so far. */
interface History {
  /** The one action of the seat on turn, if that is a draw or a pass. */
  readonly forced: Action | null;
  /** The latest choice of any seat. */
  readonly choice: Choice | null;
}

export interface DeviceTable extends Table {
  readonly state: GameState;
  readonly seats: readonly Player[];
  /** The seat whose person has the device, and whose hand the screen shows. */
  readonly holder: number | null;
  readonly history: History;
}

const peopleAt = (table: Table) => seatsWhere(table, ({ isPerson }) => isPerson);

function historyAt(engine: Engine, state: GameState, choice: Choice | null): History {
  return { forced: forcedAmong(engine.legalActions(state)), choice };
}

/** The history after one action, which led from `before` to `after`. */
function historyAfter(engine: Engine, history: History, before: GameState, after: GameState) {
  const wasChoice = !history.forced && 'seat' in last(actionsOf(after, before.step))!;
  const earlier = history.choice;
  const choice = wasChoice ? { step: before.step, seat: before.round.turn, earlier } : earlier;
  return historyAt(engine, after, choice);
}

/** Replays a game to find its choices, so that a loaded one can be undone like any other. */
function replayed(engine: Engine, game: GameState): Pick<DeviceTable, 'state' | 'history'> {
  let state = engine.stateAt(game, 0);
  let history = historyAt(engine, state, null);
  for (const action of actionsOf(game)) {
    const after = engine.reduce(state, action);
    history = historyAfter(engine, history, state, after);
    state = after;
  }
  return { state, history };
}

/** Someone who plays alone has the device from the start. Of several, no one has it until they say so. */
function firstHolder(table: Table): number | null {
  const people = peopleAt(table);
  return people.length === 1 ? people[0]! : null;
}

/**
 * Hides the hand if its owner may have passed the device on. Someone who plays alone keeps it. With
 * several people, it may be in anyone's hands as soon as a turn and its call are over.
 */
function withHolderChecked(table: DeviceTable): DeviceTable {
  const { holder, seats, state, call } = table;
  if (holder === null) return table;
  const isBusy = state.phase === 'playing' && (call.owedBy ?? state.round.turn) === holder;
  const keepsDevice = seats[holder] === 'person' && (isBusy || peopleAt(table).length === 1);
  return keepsDevice ? table : { ...table, holder: null };
}

export function openTable(
  settings: Settings,
  game: GameState,
  seats: readonly Player[],
  now: number,
): DeviceTable {
  const { state, history } = replayed(settings.engine, game);
  const { names, rules, startingTotals } = state;
  const players = names.map((name, seat) => ({
    ...newParticipant(name, seats[seat] === 'person'),
    isHere: true,
  }));
  const table = {
    ...{ settings, state, players, rules, startingTotals, seats, history },
    game: 0,
    turnMs: null,
    isPaused: false,
    call: settings.callMs === null ? NO_CALL : callIn(state),
    wait: null,
  };
  return step({ ...table, holder: firstHolder(table) }, { type: 'refresh' }, now).table;
}

export function afterInput(before: DeviceTable, input: Input, now: number): DeviceTable {
  const { engine } = before.settings;
  const { table } = step(before, input, now);
  if (table.game !== before.game) {
    return { ...table, holder: firstHolder(table), history: historyAt(engine, table.state, null) };
  }
  if (table.state === before.state) return input.type === 'call' ? withHolderChecked(table) : table;
  const history = historyAfter(engine, before.history, before.state, table.state);
  return withHolderChecked({ ...table, history });
}

/** The machine knows whose turn it is. Only the session knows who is at the screen. */
export function checkIsAtScreen(table: DeviceTable, action: Action | HostAction): void {
  const { state, call, holder } = table;
  const seat = (action as { seat?: unknown } | null)?.seat;
  if (state.phase !== 'playing' || seat !== state.round.turn || seat === holder) return;
  checkNoCallIsOwed(call, state);
  throw notAtScreen(state);
}

export function waitingForAt(table: DeviceTable): WaitingFor | null {
  const { waitingFor } = dueAt(table);
  const isAway = waitingFor?.type === 'person' && waitingFor.seat !== table.holder;
  return isAway ? { type: 'reveal', seat: waitingFor.seat } : waitingFor;
}

/** Whoever owes a call has the device, even if their hand is hidden, as it is after a reload. */
export function callerAt({ call, holder }: DeviceTable): number | null {
  return call.owedBy ?? holder;
}

/** The latest choice that a person made. */
export function lastChoiceAt({ history, seats }: DeviceTable): Choice | null {
  let { choice } = history;
  while (choice && seats[choice.seat] !== 'person') choice = choice.earlier;
  return choice;
}

export function afterUndo(table: DeviceTable, now: number): DeviceTable {
  const { engine } = table.settings;
  const choice = lastChoiceAt(table);
  if (!choice) throw new ChickenFootError('nothing-to-undo', 'No person has made a choice yet.');
  const state = engine.stateAt(table.state, choice.step);
  const undone = {
    ...table,
    state,
    history: historyAt(engine, state, choice.earlier),
    // Whoever asked for the undo need not be the one whose turn it goes back to.
    holder: peopleAt(table).length > 1 ? null : table.holder,
    // A move was made at that step, so any call before it had been settled.
    call: NO_CALL,
    wait: null,
  };
  return step(undone, { type: 'refresh' }, now).table;
}

export function afterSetSeat(table: DeviceTable, seat: number, who: Player, now: number) {
  const isPerson = who === 'person';
  const isMoving = table.state.round.turn === seat && table.wait?.type !== 'call';
  const changed = {
    ...withPlayer(table, seat, { isPerson }),
    seats: Object.freeze(table.seats.map((player, at) => (at === seat ? who : player))),
    // With no one else at the table, the person who takes a seat is the one at the screen.
    holder: isPerson && peopleAt(table).length === 0 ? seat : table.holder,
    // The new player starts the move afresh, even in place of another computer.
    wait: isMoving ? null : table.wait,
  };
  return withHolderChecked(step(changed, { type: 'refresh' }, now).table);
}
