// A game as text, and back.

import { ChickenFootError } from '../base/errors.js';
import { invalid, isRecord, isWhole } from '../base/input.js';
import { parseStored } from '../base/json.js';
import { newerFormat } from '../base/shape.js';
import { asciiJson, shown } from '../base/text.js';
import type { Action, HostAction } from '../game/actions.js';
import { createGame, type GameOptions, reduce } from '../game/reduce.js';
import type { GameState } from '../game/state.js';
import { checkVariant, type Hooks, usesHooks, withHooks } from '../game/variant.js';
import { OPTION_NAMES, OPTIONS, withImpliedOptions } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import { actionsOf, hasScoresOf, readRecorded, replayStep } from './replay.js';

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

// ---- Opening a save ----

export function readSave(text: unknown): Save {
  const save = parseStored(text, 'save', 'saveGame');
  const expect = (isRight: boolean, field: string, value: unknown, what: string) => {
    if (!isRight) throw invalid('invalid-save', field, value, `a save from saveGame, with ${what}`);
  };
  if (!isRecord(save)) throw invalid('invalid-save', 'The save', save, 'one from saveGame');
  const { format, version, variant, rules, seed, step } = save;
  expect(format === SAVE_NAME, 'format', format, `'${SAVE_NAME}' there`);
  if (isWhole(version, SAVE_VERSION + 1, Infinity)) throw newerFormat('save', version);
  expect(isWhole(version, 1, SAVE_VERSION), 'version', version, 'its version');
  expect(variant === null || typeof variant === 'string', 'variant', variant, 'a name or null');
  expect(typeof seed === 'string', 'seed', seed, 'its seed');
  expect(isWhole(step, 0, Infinity), 'step', step, 'its count of actions');
  for (const key of ['names', 'deals', 'actions', 'scores']) {
    expect(Array.isArray(save[key]), key, save[key], `its list of ${key}`);
  }
  for (const option of OPTION_NAMES.filter(
    (name) => (OPTIONS[name].added?.inSave ?? 1) <= (version as number),
  )) {
    expect(
      isRecord(rules) && rules[option] !== undefined,
      `rules.${option}`,
      undefined,
      'every option',
    );
  }
  return { ...save, rules: withImpliedOptions(rules as object) } as unknown as Save;
}

export function inconsistent(field: string, problem: string, cause?: unknown): ChickenFootError {
  const message = `The save does not replay at ${field}: ${problem} Use an unedited copy.`;
  return new ChickenFootError('inconsistent-save', message, { field, cause });
}

export function startOf(create: (options: GameOptions) => GameState, save: Save): GameState {
  const { names: players, rules, startingTotals, seed, deals } = save;
  try {
    return create({ players, rules, startingTotals, seed, deals });
  } catch (cause) {
    if (!(cause instanceof ChickenFootError)) throw cause;
    if (cause.code === 'limit-exceeded' || cause.code === 'invalid-variant') throw cause;
    const details = { field: cause.field, cause };
    throw new ChickenFootError('invalid-save', `The save is damaged: ${cause.message}`, details);
  }
}

/** Checks the scores of a round that has just ended, which an edited option would change. */
function checkScores(table: GameState, save: Save): void {
  if (hasScoresOf(table, save.scores)) return;
  const { results, step } = table;
  const round = results.length - 1;
  const { scores } = results[round]!;
  const saved: unknown = save.scores[round];
  const isList = Array.isArray(saved) && saved.length === scores.length;
  throw inconsistent(
    `scores[${round}]`,
    `round ${round + 1} ends after ${step} actions and scores ${scores.join(', ')}, ` +
      `and the save has ${isList ? saved.map(shown).join(', ') : shown(saved)}.`,
  );
}

function replayed(hooks: Hooks, save: Save): GameState {
  checkVariant(hooks, save.variant, 'save');
  let state = startOf(
    (options) => replayStep(hooks, save.scores, (told) => withHooks(told, createGame)(options)),
    save,
  );
  checkScores(state, save);
  for (const [index, action] of save.actions.entries()) {
    try {
      state = replayStep(hooks, save.scores, (told) => withHooks(told, reduce)(state, action));
    } catch (cause) {
      if (!(cause instanceof ChickenFootError) || cause.code === 'invalid-variant') throw cause;
      throw inconsistent(`actions[${index}]`, cause.message, cause);
    }
    checkScores(state, save);
  }
  if (state.step !== save.step) {
    throw inconsistent('actions', `there are ${state.step}, and its step says ${save.step}.`);
  }
  if (state.results.length !== save.scores.length) {
    const counts = `there are ${save.scores.length}, and its actions finish ${state.results.length}.`;
    throw inconsistent('scores', counts);
  }
  return state;
}

/**
 * Opens a save by replaying it, which also checks it. A byte order mark, line endings and
 * indentation make no difference.
 *
 * @function
 * @param save - The text that `saveGame` gave, or the object that a database has parsed it into.
 * @throws `invalid-save`, `newer-format`, `wrong-variant`, `limit-exceeded`, or
 * `inconsistent-save`, whose `field` names the action or the scores at which the replay fails.
 */
export const loadGame = /* @__PURE__ */ usesHooks((hooks, save: string | object): GameState => {
  return replayed(hooks, readSave(save));
});
