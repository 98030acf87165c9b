// What a computer player is, and what the players and their drivers share.

import { ChickenFootError } from '../core/base/errors.js';
import { invalid, isRecord, readName } from '../core/base/input.js';
import type { Engine } from '../core/engine.js';
import type { Action } from '../core/game/actions.js';
import { createRandom, streamOf, takeKey } from '../core/game/deal/random.js';
import type { GameState } from '../core/game/state.js';
import { readAnyState } from '../core/game/validate/read-state.js';
import { distinctAmong } from '../core/view/choices.js';
import { type PlayerView, readView } from '../core/view/view.js';

/** What a driver tells a strategy about one decision. A strategy that wraps another passes it on. */
export interface Decision {
  /** The game that is being played: a variant's engine, or else the package's own functions as one. */
  readonly engine: Engine;
  /** Fires if the answer is no longer wanted. */
  readonly signal: AbortSignal;
  /** From a driver that can wait: `createRandom(seed)` repeats `random`, in a worker or on a server. */
  readonly seed?: string | undefined;
}

/**
 * A computer player. It sees only its seat's view, and takes all its chance from `random`.
 *
 * @example
 * ```ts
 * import { playGame, type Strategy } from 'chickenfoot-dominoes/ai';
 *
 * const first: Strategy = { name: 'first', choose: (view) => view.legalActions[0] };
 * console.log(playGame({ strategies: [first, first], seed: 1 }).phase);
 * ```
 */
export interface Strategy {
  /** What errors and results call it. */
  readonly name: string;
  /**
   * Picks one of `view.legalActions`. It is asked about forced moves too. `playGameAsync` and a
   * session wait for a promise. `playGame`, `arena` and `checkLaws` cannot.
   */
  choose(view: PlayerView, random: () => number, decision: Decision): Action | Promise<Action>;
}

/** A player that always takes its time: a person, a worker or a socket. */
export interface AsyncStrategy extends Strategy {
  /** Picks one of `view.legalActions`. */
  choose(view: PlayerView, random: () => number, decision: Decision): Promise<Action>;
}

/** One of the library's own players, which you can also ask for a move yourself. */
export interface BuiltInStrategy extends Strategy {
  /** Answers at once. A search needs the `engine` for a variant's view. */
  choose(
    view: PlayerView,
    random: () => number,
    decision?: { readonly engine?: Engine | undefined; readonly signal?: undefined },
  ): Action;
  /** With a `signal`, a search thinks in slices that leave the thread free, and returns a promise. */
  choose(
    view: PlayerView,
    random: () => number,
    decision: Partial<Decision>,
  ): Action | Promise<Action>;
}

/**
 * The seed that the drivers use for the decision at this step. It does not give the game's seed
 * away, so it can go to a worker or a client. With it, a loop of your own plays the same game as
 * `playGame`, even across a reload.
 */
export function decisionSeed(state: GameState): string {
  const { seed, step } = readAnyState(state);
  return takeKey(streamOf(seed, 'decision', step));
}

/** For a player that has no options, so that any meant for another are not dropped in silence. */
export function checkNoOptions(name: string, [options]: unknown[]): void {
  if (!isRecord(options) || Object.keys(options).length === 0) return;
  const message = `${name}() takes no options. For a strength or a budget, use computer or hard.`;
  throw new ChickenFootError('unknown-option', message, { field: 'options' });
}

export function readStrategy(value: unknown, field: string): Strategy {
  const strategy = value as Strategy | null | undefined;
  if (typeof strategy?.choose !== 'function') {
    throw invalid('invalid-strategy', field, value, 'an object with a name and a choose: medium()');
  }
  readName(strategy.name, `${field}.name`, 'invalid-strategy');
  return strategy;
}

/** Marks the signal of a driver that cannot wait. It is registered, so the ESM and CommonJS builds agree. */
const CANNOT_WAIT = /* @__PURE__ */ Symbol.for('chickenfoot-dominoes.cannot-wait');

/** The decision of a synchronous driver. Its signal never fires, and tells a search to answer at once. */
export function synchronousDecision(engine: Engine): Decision {
  return { engine, signal: Object.assign(new AbortController().signal, { [CANNOT_WAIT]: true }) };
}

/** Whether the driver that made this signal takes a promise for an answer. */
export function canWait(signal: AbortSignal): boolean {
  return !(CANNOT_WAIT in signal);
}

/** The random source for the decision at this step. Most moves use none, so it is made on demand. */
export function randomFor(state: GameState): () => number {
  let random: (() => number) | undefined;
  return () => (random ??= createRandom(decisionSeed(state)))();
}

/** The view of a seat that has something to decide. */
export type ViewOnTurn = PlayerView & { readonly seat: number };

export function readViewOnTurn(input: PlayerView): ViewOnTurn {
  const view = readView(input);
  if (view.seat !== null && view.legalActions.length) return view as ViewOnTurn;
  throw view.phase === 'playing'
    ? new ChickenFootError('out-of-turn', `It is seat ${view.round.turn}'s turn. Use its view.`)
    : new ChickenFootError('wrong-phase', 'The round is over, so there is nothing to choose.');
}

/** The moves that are really different, plays first. With only one, the move is forced. */
export function movesOnTurn({ legalActions, round }: ViewOnTurn): Action[] {
  return distinctAmong(legalActions, round.board);
}

/** Takes one number from a caller's random source, and checks it. */
export function nextRandom(random: () => number): number {
  const number: unknown = typeof random === 'function' ? random() : random;
  if (typeof random === 'function' && typeof number === 'number' && number >= 0 && number < 1) {
    return number;
  }
  throw invalid('invalid-argument', 'random', number, 'a function such as createRandom(seed)');
}

// ---- Searches ----
// A search is written as a generator, so that the caller can pause it between steps. The same one runs
// synchronously, under a time limit or in slices that share the thread, and so makes the same move.

/** It pauses every fraction of a millisecond, and yields the kernel's count of work since the last pause. */
export type Thinking<Result = void> = Generator<number, Result, void>;

export function runToEnd<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
