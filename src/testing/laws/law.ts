import type { Strategy } from '../../ai/strategy.js';
import type { Engine } from '../../core/engine.js';
import { ChickenFootError } from '../../core/base/errors.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { writeSave } from '../../core/record/save.js';
import { presets } from '../../core/rules/presets.js';
import type { Rules } from '../../core/rules/rules.js';
import { messageOf, printable } from '../../core/base/text.js';

/** A point in a game, as a law is shown it. */
export interface Moment {
  /** The state to check. */
  readonly state: GameState;
  /** The state before it, or `null` at the start of the game. */
  readonly before: GameState | null;
  /** The action that led from the one to the other, a seat's or the host's, or `null` at the start. */
  readonly action: Action | HostAction | null;
  /** The engine under test. */
  readonly engine: Engine;
  /** The strategy under test, if there is one. */
  readonly strategy: Strategy | null;
}

/** Steps until the costly laws are checked again. It grows, so that a long game does not cost the square of its length. */
export function gapAfter(step: number): number {
  return 5 + Math.ceil(step / 8);
}

/** Something that is true all through every game. It is broken if it throws or returns `false`. */
export type Law = (moment: Moment) => boolean | void;

/** A law did not hold. Its `code` is `'law-broken'`, and its `cause` is what the law threw. */
export class LawBrokenError extends ChickenFootError {
  /** The law's name: its key in `laws`. */
  readonly law: string;
  /** The game up to the state that breaks the law. `checkLaws({ save })` checks it again. */
  readonly save: string;

  /** Only the kit needs to make one. */
  constructor(message: string, details: { law: string; save: string; cause: unknown }) {
    super('law-broken', message, { cause: details.cause });
    this.law = details.law;
    this.save = details.save;
  }
}

/**
 * The save is written from the start and the actions as they were given, and not by the engine,
 * whose log and `saveGame` are among the things in doubt.
 */
export function lawBroken(
  law: string,
  cause: unknown,
  start: GameState,
  actions: readonly (Action | HostAction)[],
  results: GameState['results'],
): LawBrokenError {
  const unusual = Object.entries(start.rules).filter(
    ([option, value]) => value !== presets.standard[option as keyof Rules],
  );
  const message =
    `The law ${printable(law)} is broken at step ${actions.length}: ${messageOf(cause)}\n` +
    `The game has ${start.names.length} players, and the rules ` +
    `${JSON.stringify(Object.fromEntries(unusual))}.\n` +
    "To see it again, call checkLaws with the same options and this error's save.";
  const save = writeSave({ ...start, step: actions.length, results }, actions);
  return new LawBrokenError(message, { law, save, cause });
}
