import type { Action, HostAction } from '../game/actions.js';
import type { GameState } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import {
  OPTION_NAMES,
  type OptionName,
  OPTIONS,
  type OptionValue,
  saveVersionOf,
} from '../rules/options.js';
import { centersOf, type Rules } from '../rules/rules.js';
import { asciiJson } from '../base/text.js';
import { last } from '../base/lists.js';
import { scoreHands, scoringOutsideGame } from '../game/scoring/count-points.js';
import { isDouble, setSize } from '../tiles/tile.js';
import { actionsOf, readRecorded } from './replay.js';

export const SAVE_NAME = 'chickenfoot-dominoes';
export const NEWEST_SAVE_VERSION = 3;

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

/** The options that a save of this version stores. The rest have their `implied` values. */
export function optionsInSave(version: number): OptionName[] {
  return OPTION_NAMES.filter((name) => version > 1 || OPTIONS[name].implied === undefined);
}

/** Whether a variant has scored some round in a way that it would not without knowing the round. */
function scoresDependOnRound(hooks: Hooks, { rules, results, history, round }: GameState): boolean {
  if (!hooks?.scoreHand && !hooks?.scoreRound) return false;
  const logs = [...history, round.events];
  return results.some(({ hands, scores, wentOut }, index) => {
    const lastPlay = last(logs[index]?.filter((event) => event.type === 'played') ?? []);
    const isOnDouble = wentOut !== null && lastPlay !== undefined && isDouble(lastPlay.tile);
    const left = hands.map(({ tiles }) => tiles);
    try {
      const without = scoreHands(hooks, left, scoringOutsideGame(rules), isOnDouble, wentOut);
      return without.scores.join() !== scores.join();
    } catch {
      // A hook that fails without the round depends on it.
      return true;
    }
  });
}

/** The oldest version that can hold a game, so that as many releases as possible open its save. */
function versionFor(state: GameState, actions: Save['actions'], hooks: Hooks): number {
  if (hooks?.turnOrder || scoresDependOnRound(hooks, state)) return 3;
  const { rules, names, deals } = state;
  const dealsWholeSet =
    deals.length < centersOf(rules).length && names.length * rules.handSize === setSize(rules.set);
  const needsVersion2 =
    dealsWholeSet ||
    state.startingTotals ||
    deals.some((deal) => deal.board) ||
    actions.some(({ type }) => type === 'end-game') ||
    hooks?.nextSeat ||
    hooks?.scoreRound;
  const ofOptions = OPTION_NAMES.map((name) => saveVersionOf(name, rules[name] as OptionValue));
  return Math.max(needsVersion2 ? 2 : 1, ...ofOptions);
}

export function writeSave(state: GameState, actions: Save['actions'], hooks: Hooks = null): string {
  const version = versionFor(state, actions, hooks);
  const options = optionsInSave(version).map((name) => [name, state.rules[name]]);
  const save: Save = {
    format: SAVE_NAME,
    version,
    variant: state.variant,
    names: state.names,
    rules: Object.fromEntries(options) as Rules,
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

export function saveGameIn(hooks: Hooks, input: GameState): string {
  const state = readRecorded(hooks, input);
  return writeSave(state, actionsOf(state), hooks);
}

/**
 * The game as versioned JSON, in ASCII, that every later release opens. **A save holds the seed, and so every
 * hand and every later deal**: keep it from the players until the game is over.
 *
 * @throws `invalid-state` for a state that was edited, so that its own record does not lead to it.
 * @example
 * ```ts
 * import { createGame, loadGame, saveGame } from 'chickenfoot-dominoes';
 *
 * const text = saveGame(createGame({ players: 4 }));
 * console.log(loadGame(text).phase); // 'playing'
 * ```
 */
export function saveGame(state: GameState): string {
  return saveGameIn(null, state);
}
