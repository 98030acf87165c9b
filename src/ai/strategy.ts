import { ChickenFootError } from '../core/base/errors.js';
import { invalid, readName } from '../core/base/input.js';
import type { Action } from '../core/game/actions.js';
import { createRandom, streamOf, takeKey } from '../core/game/deal/random.js';
import type { GameState } from '../core/game/state.js';
import { readAnyState } from '../core/game/validate/read-state.js';
import { distinctAmong } from '../core/view/choices.js';
import { type PlayerView, readView } from '../core/view/view.js';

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
  /** Picks one of `view.legalActions`. It is asked about forced moves too. */
  choose(view: PlayerView, random: () => number): Action;
}

/** What an {@link AsyncStrategy} is given for one decision. */
export interface Decision {
  /** The decision's own seed: `createRandom(seed)` is what a {@link Strategy} would be given. */
  readonly seed: string;
  /** Fires if the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

/** A player that takes its time: a person, a worker or a socket. */
export interface AsyncStrategy {
  /** What errors call it. */
  readonly name: string;
  /** Picks one of `view.legalActions`. It is asked about forced moves too. */
  choose(view: PlayerView, decision: Decision): Promise<Action>;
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

/** A `Strategy` takes a random source and an `AsyncStrategy` a `Decision`. They look alike, so this is both. */
export function randomAndDecision(seed: string, signal: AbortSignal): Decision & (() => number) {
  return Object.assign(createRandom(seed), { seed, signal });
}

export function readStrategy<T extends Strategy | AsyncStrategy>(value: unknown, field: string): T {
  const strategy = value as T | null | undefined;
  if (typeof strategy?.choose !== 'function') {
    throw invalid('invalid-strategy', field, value, 'an object with a name and a choose: medium()');
  }
  readName(strategy.name, `${field}.name`, 'invalid-strategy');
  return strategy;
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
