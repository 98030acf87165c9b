import { ChickenFootError } from '../base/errors.js';
import { deepFreeze } from '../base/frozen.js';
import type { Action, HostAction } from '../game/actions.js';
import { createGameIn } from '../game/create.js';
import { dealRound } from '../game/deal/deal.js';
import type { GameEvent } from '../game/events.js';
import { eventsSince } from '../game/log.js';
import { isOursFromStart, markOurs, owned } from '../game/validate/ownership.js';
import { readState } from '../game/validate/read-state.js';
import { endRoundIfOver, reduceIn } from '../game/reduce.js';
import type { GameState, Table } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { readWhole } from '../base/input.js';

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

/** Every action after a step, rebuilt from the log of events. */
export function actionsOf(table: Table, sinceStep = 0): (Action | HostAction)[] {
  return eventsSince(table, sinceStep).flatMap((event) => actionBehind(event) ?? []);
}

function firstDeal(hooks: Hooks, state: GameState): GameState {
  const { names: players, rules, startingTotals, seed, deals } = state;
  return createGameIn(hooks, { players, rules, startingTotals, seed, deals });
}

function playedOn(hooks: Hooks, start: GameState, actions: (Action | HostAction)[]): GameState {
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

/** The parts of a state that a replay must match. An app may rename players and sort hands. */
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

/** Checks a state whose log is about to be used. One that came from outside is replayed first. */
export function readRecorded(hooks: Hooks, input: GameState): GameState {
  const state = checkNotSampled(readState(hooks, input));
  if (isOursFromStart(state)) return state;
  let expected;
  try {
    expected = outcomeOf(playedOn(hooks, firstDeal(hooks, state), actionsOf(state)));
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

/** The state at the deal of the round that a step falls in. `state` is from `readRecorded`. */
function startOfRound(hooks: Hooks, state: GameState, step: number): GameState {
  const dealtAt = [...state.history, state.round.events].map((events) => events[0]!.step);
  const index = dealtAt.filter((dealt) => dealt <= step).length - 1;
  const first = firstDeal(hooks, state);
  if (index === 0) return first;
  const before = {
    ...first,
    phase: 'playing' as const,
    step: dealtAt[index]!,
    history: state.history.slice(0, index),
    results: state.results.slice(0, index),
  };
  const dealt = deepFreeze({ ...before, round: dealRound(before, before.step) });
  return markOurs(endRoundIfOver(hooks, dealt));
}

export function stateAtIn(hooks: Hooks, input: GameState, step: number): GameState {
  const state = owned(readRecorded(hooks, input));
  const start = startOfRound(hooks, state, readWhole(step, 'step', 0, state.step));
  return playedOn(hooks, start, actionsOf(state, start.step).slice(0, step - start.step));
}

/** The game after each action since a step, oldest first. */
export function statesSince(hooks: Hooks, state: GameState, step: number): GameState[] {
  // A host that sends news after every action needs no replay.
  if (step >= state.step - 1) return step < state.step ? [state] : [];
  let before = stateAtIn(hooks, state, step);
  return actionsOf(state, step).map((action) => (before = reduceIn(hooks, before, action)));
}

/** The game as it was after `step` actions, from 0 to `state.step`. It replays that round. */
export function stateAt(state: GameState, step: number): GameState {
  return stateAtIn(null, state, step);
}
