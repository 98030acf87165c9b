// What a law is, and how it fails.

import type { Strategy } from '../../ai/strategy.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { isRecord } from '../../core/base/input.js';
import { messageOf, printable } from '../../core/base/text.js';
import type { Engine } from '../../core/engine.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { writeSave } from '../../core/record/save.js';
import { presets } from '../../core/rules/options.js';
import type { Rules } from '../../core/rules/rules.js';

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

// ---- Assertions ----
// Assertions for the laws. Each throws a plain error, which `lawBroken` wraps with the law's name.

export function fail(problem: string): never {
  throw new Error(problem);
}

export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

/** The first place where two JSON values differ, as the end of a sentence, or `null`. */
export function difference(actual: unknown, expected: unknown): string | null {
  if (Object.is(actual, expected)) return null;
  if (Array.isArray(actual) && Array.isArray(expected) && actual.length === expected.length) {
    for (let index = 0; index < actual.length; index++) {
      const found = difference(actual[index], expected[index]);
      if (found) return `[${index}]${found}`;
    }
    return null;
  }
  if (isRecord(actual) && isRecord(expected)) {
    for (const key of Object.keys(expected)) {
      const found = difference(actual[key], expected[key]);
      if (found) return `.${key}${found}`;
    }
    const extra = Object.keys(actual).find((key) => !(key in expected));
    return extra === undefined ? null : `.${extra} is there, and should not be.`;
  }
  return ` is ${brief(actual)}, and should be ${brief(expected)}.`;
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const found = difference(actual, expected);
  if (found) fail(what + found);
}

/** An unfrozen copy, as it would come off a socket. */
export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
