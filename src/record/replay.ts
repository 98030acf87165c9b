import { ChickenFootError } from '../errors.js';
import type { Action, HostAction } from '../game/actions.js';
import { createGameIn } from '../game/create.js';
import type { GameEvent } from '../game/events.js';
import { eventsSince } from '../game/log.js';
import { isOursFromStart } from '../game/ownership.js';
import { readState } from '../game/read-state.js';
import { reduceIn } from '../game/reduce.js';
import type { GameState, Table } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { readWhole } from '../input.js';

export function checkNotSampled(state: GameState): GameState {
  if (!state.sampled) return state;
  throw new ChickenFootError(
    'sampled-state',
    'This state is a guess from sampleState, so its past cannot be replayed. Use the real state.',
  );
}

/** The action that caused an event. Each action logs exactly one event that gives an answer here. */
export function actionBehind(event: GameEvent): Action | HostAction | null {
  switch (event.type) {
    case 'played':
      return { type: 'play', seat: event.seat, tile: event.tile, end: event.end };
    case 'drew':
      return { type: 'draw', seat: event.seat };
    case 'passed':
      return { type: 'pass', seat: event.seat };
    case 'missed-call':
      return { type: 'missed-call' };
    case 'dealt':
      return { type: 'next-round' };
    case 'game-ended':
      return { type: 'end-game' };
    default:
      return null;
  }
}

/** Every action after a step. The log is the record. */
export function actionsOf(table: Table, sinceStep = 0): (Action | HostAction)[] {
  return eventsSince(table, sinceStep).flatMap((event) => actionBehind(event) ?? []);
}

function replayed(hooks: Hooks, state: GameState, steps: number): GameState {
  const { names: players, rules, startingTotals, seed, deals } = state;
  const start = createGameIn(hooks, { players, rules, startingTotals, seed, deals });
  const actions = actionsOf(state).slice(0, steps);
  return actions.reduce((before, action) => reduceIn(hooks, before, action), start);
}

/** Whether `found` has all that `expected` has. A store may reorder keys, or add some of its own. */
function matches(found: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || !expected) return found === expected;
  if (typeof found !== 'object' || !found) return false;
  if (Array.isArray(expected) && (found as unknown[]).length !== expected.length) return false;
  const parts = found as Record<string, unknown>;
  return Object.entries(expected).every(([key, part]) => matches(parts[key], part));
}

/** All that the record decides. A host may rename the players, and sort their hands. */
function outcomeOf({ phase, step, round, history, results }: GameState) {
  const hands = round.hands.map((hand) => [...hand].sort());
  return { phase, step, round: { ...round, hands }, history, results };
}

export function editedState(field: string, cause?: unknown): ChickenFootError {
  const message =
    `${field} is not what this game's seed, deals and actions lead to, so its record is of ` +
    'another game. Use an unedited state. To set up a position, give createGame a fixed deal.';
  return new ChickenFootError('invalid-state', message, { field, cause });
}

/** A state whose record is to be relied on. One that came from outside is replayed to make sure. */
export function readRecorded(hooks: Hooks, input: GameState): GameState {
  const state = checkNotSampled(readState(hooks, input));
  if (isOursFromStart(state)) return state;
  let expected;
  try {
    expected = outcomeOf(replayed(hooks, state, Infinity));
  } catch (cause) {
    if (!(cause instanceof ChickenFootError) || cause.code === 'invalid-variant') throw cause;
    throw editedState('state', cause);
  }
  const found = outcomeOf(state);
  const parts = Object.keys(found) as (keyof typeof found)[];
  const edited = parts.find((part) => !matches(found[part], expected[part]));
  if (edited) throw editedState(`state.${edited}`);
  return state;
}

export function stateAtIn(hooks: Hooks, input: GameState, step: number): GameState {
  const state = readRecorded(hooks, input);
  return replayed(hooks, state, readWhole(step, 'step', 0, state.step));
}

/** The game as it was after `step` actions, from 0 to `state.step`. It replays from the start. */
export function stateAt(state: GameState, step: number): GameState {
  return stateAtIn(null, state, step);
}
