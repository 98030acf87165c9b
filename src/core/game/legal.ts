import type { Action } from './actions.js';
import { readState } from './validate/read-state.js';
import type { GameState, Round } from './state.js';
import { actionsOnTurn } from './turn.js';
import { type Hooks, usesHooks } from './variant.js';

export function handSizesOf(round: Round): number[] {
  return [...round.hands].map((hand) => hand.length);
}

/** The legal actions of a state that has been checked. */
export function actionsOfState(hooks: Hooks, state: GameState): Action[] {
  const { phase, round } = state;
  if (phase !== 'playing') return phase === 'round-over' ? [{ type: 'next-round' }] : [];
  return actionsOnTurn(hooks, state, round.hands[round.turn]!, round.boneyard.length);
}

/**
 * The actions that `reduce` would accept, plays first. It never lists a {@link HostAction}, and is
 * empty only when the game is over. A tile is listed once for each end that it fits;
 * `distinctActions` counts ends that show the same number once.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, legalActions, reduce, totals } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 4, seed: 'picnic' });
 * while (state.phase !== 'game-over') state = reduce(state, legalActions(state)[0]);
 * console.log(totals(state));
 * ```
 */
export const legalActions = /* @__PURE__ */ usesHooks((hooks, state: GameState): Action[] => {
  return actionsOfState(hooks, readState(hooks, state));
});
