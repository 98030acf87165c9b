import type { Action, HostAction } from '../game/actions.js';
import type { GameState } from '../game/state.js';
import { usesHooks } from '../game/variant.js';
import type { Rules } from '../rules/rules.js';
import { asciiJson } from '../base/text.js';
import { actionsOf, readRecorded } from './replay.js';

export const SAVE_NAME = 'chickenfoot-dominoes';
export const SAVE_VERSION = 4;

export interface Save extends Pick<GameState, 'variant' | 'names' | 'startingTotals'> {
  readonly format: typeof SAVE_NAME;
  readonly version: number;
  readonly rules: Rules;
  readonly seed: string;
  readonly deals: GameState['deals'];
  readonly step: number;
  readonly actions: readonly (Action | HostAction)[];
  readonly scores: readonly (readonly number[])[];
}

export function writeSave(state: GameState, actions: Save['actions']): string {
  const save: Save = {
    format: SAVE_NAME,
    version: SAVE_VERSION,
    variant: state.variant,
    names: state.names,
    rules: state.rules,
    startingTotals: state.startingTotals,
    seed: state.seed,
    deals: state.deals,
    step: state.step,
    actions,
    scores: state.results.map((result) => result.scores),
  };
  // An editor that normalised or re-encoded the seed would change every deal. ASCII survives both.
  return asciiJson(save);
}

/**
 * The game as versioned JSON, in ASCII, that every later release opens. **A save holds the seed, and so every
 * hand and every later deal**: keep it from the players until the game is over.
 *
 * @function
 * @throws `invalid-state` for a state that was edited, so that its own record does not lead to it.
 * @example
 * ```ts
 * import { createGame, loadGame, saveGame } from 'chickenfoot-dominoes';
 *
 * const text = saveGame(createGame({ players: 4 }));
 * console.log(loadGame(text).phase); // 'playing'
 * ```
 */
export const saveGame = /* @__PURE__ */ usesHooks((hooks, state: GameState): string => {
  const game = readRecorded(hooks, state);
  return writeSave(game, actionsOf(game));
});
