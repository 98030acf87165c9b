// A game as a session follows it: the state, and the choices that an undo can go back to.

import type { Engine } from '../../core/engine.js';
import type { Action } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { last } from '../../core/base/lists.js';
import { actionsOf } from '../../core/record/replay.js';

/** A play, or a draw or a pass where something else was allowed. `step` is the one it was made at. */
export interface Choice {
  readonly step: number;
  readonly seat: number;
  readonly earlier: Choice | null;
}

export interface TrackedGame {
  readonly state: GameState;
  /** The one action of the seat on turn, if that is a draw or a pass. */
  readonly forced: Action | null;
  /** The latest choice of any seat. */
  readonly choice: Choice | null;
}

/** It asks the variant's hooks, so one that throws does so before the session has changed. */
export function trackedAt(engine: Engine, state: GameState, choice: Choice | null): TrackedGame {
  const [first, second] = engine.legalActions(state);
  const isForced = !second && (first?.type === 'draw' || first?.type === 'pass');
  return { state, forced: isForced ? first : null, choice };
}

/** @param after - The state that one action leads to. */
export function advanced(engine: Engine, before: TrackedGame, after: GameState): TrackedGame {
  const { step, round } = before.state;
  const wasChoice = !before.forced && 'seat' in last(actionsOf(after, step))!;
  const choice = wasChoice ? { step, seat: round.turn, earlier: before.choice } : before.choice;
  return trackedAt(engine, after, choice);
}

/** Replays a game to find its choices, so that a loaded one can be undone like any other. */
export function trackGame(engine: Engine, state: GameState): TrackedGame {
  let tracked = trackedAt(engine, engine.stateAt(state, 0), null);
  for (const action of actionsOf(state)) {
    tracked = advanced(engine, tracked, engine.reduce(tracked.state, action));
  }
  return tracked;
}

export function lastChoiceOf(seats: readonly number[], { choice }: TrackedGame): Choice | null {
  while (choice && !seats.includes(choice.seat)) choice = choice.earlier;
  return choice;
}
