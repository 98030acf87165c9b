import { ChickenFootError } from '../../core/base/errors.js';
import { checkCallback, invalid, readList, readRecord } from '../../core/base/input.js';
import { messageOf, shown } from '../../core/base/text.js';
import { type Engine, readEngine } from '../../core/engine.js';
import { type Action, isHostType } from '../../core/game/actions.js';
import { createRandom } from '../../core/game/deal/random.js';
import type { GameOptions } from '../../core/game/reduce.js';
import type { GameState } from '../../core/game/state.js';
import { owned } from '../../core/game/validate/ownership.js';
import { readAnyState } from '../../core/game/validate/read-state.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/rules/rules.js';
import {
  decisionSeed,
  randomFor,
  readStrategy,
  type Strategy,
  synchronousDecision,
} from '../strategy.js';
import { letOthersRun, readSignal, reasonOf, unlessAborted } from './waiting.js';

/** What to play, and between whom. */
export interface PlayOptions extends Omit<GameOptions, 'players'> {
  /** One for each seat. */
  readonly strategies: readonly Strategy[];
  /** The players' names. The default is `Player 1`, `Player 2` and so on. */
  readonly names?: readonly string[] | undefined;
  /** The variant to play, from `createEngine`. */
  readonly engine?: Engine | undefined;
  /** A game to carry on with, in place of the names, the rules and all else that sets up a new one. */
  readonly state?: GameState | undefined;
}

/** As {@link PlayOptions}, with players that may take their time. */
export interface PlayAsyncOptions extends PlayOptions {
  /** Stops the game: at once while it waits for a player, and otherwise after the move in hand. */
  readonly signal?: AbortSignal | undefined;
  /**
   * Called with the first state and with each one after it. The game waits for a promise that it
   * returns, which is how to pace the moves or to pause between rounds.
   */
  readonly onState?: ((state: GameState) => unknown) | undefined;
}

const NEW_GAME_KEYS = ['names', 'rules', 'startingTotals', 'seed', 'deals'] as const;
const NEXT_ROUND = { type: 'next-round' } as const;

export function readStrategies(value: unknown, seats?: number) {
  const range = [seats ?? MIN_PLAYERS, seats ?? MAX_PLAYERS] as const;
  return readList(value, 'strategies', range, readStrategy, 'invalid-strategy');
}

function setUp(options: PlayAsyncOptions, ...more: string[]) {
  readRecord(options, 'options', ['strategies', ...NEW_GAME_KEYS, 'engine', 'state', ...more]);
  const { names, rules, startingTotals, seed, deals, state } = options;
  const engine = readEngine(options.engine);
  const players = readStrategies(options.strategies).length;
  for (const key of NEW_GAME_KEYS) {
    if (state !== undefined && options[key] !== undefined) {
      throw invalid('invalid-argument', key, options[key], 'either that or a state, not both');
    }
  }
  const start =
    state === undefined
      ? engine.createGame({
          players: names === undefined ? players : names,
          rules,
          startingTotals,
          seed,
          deals,
        })
      : owned(readAnyState(state));
  return { engine, start, strategies: readStrategies(options.strategies, start.names.length) };
}

function blame(
  code: 'strategy-failed' | 'illegal-strategy-action',
  { name }: { name: string },
  { round, step }: GameState,
  cause: unknown,
): ChickenFootError {
  const did = code === 'strategy-failed' ? 'failed' : 'chose an illegal action';
  return new ChickenFootError(
    code,
    `The strategy ${shown(name)} in seat ${round.turn} ${did} at step ${step}: ${messageOf(cause)}`,
    { field: `strategies[${round.turn}]`, cause },
  );
}

function apply(engine: Engine, state: GameState, action: Action, by: { name: string }): GameState {
  try {
    // `reduce` would take these, but they are not a seat's to make.
    const type: unknown = action?.type;
    if (isHostType(type)) {
      throw invalid('invalid-action', 'action.type', type, "one of the view's legal actions");
    }
    return engine.reduce(state, action);
  } catch (cause) {
    if (!(cause instanceof ChickenFootError) || cause.code === 'invalid-variant') throw cause;
    throw blame('illegal-strategy-action', by, state, cause);
  }
}

/** The state after the move of the strategy on turn, which is blamed if it fails or cheats. */
export async function askStrategy(
  engine: Engine,
  state: GameState,
  strategy: Strategy,
  signal: AbortSignal,
): Promise<GameState> {
  const view = engine.viewFor(state, state.round.turn);
  const seed = decisionSeed(state);
  let action;
  try {
    action = await unlessAborted(signal, () =>
      strategy.choose(view, createRandom(seed), { engine, signal, seed }),
    );
  } catch (cause) {
    throw signal.aborted ? reasonOf(signal) : blame('strategy-failed', strategy, state, cause);
  }
  return apply(engine, state, action, strategy);
}

/**
 * Plays a whole game between computer players, and returns its last state. The same seed plays the
 * same game.
 *
 * @throws `illegal-strategy-action` or `strategy-failed`, which name the strategy.
 * @example
 * ```ts
 * import { totals } from 'chickenfoot-dominoes';
 * import { easy, medium, playGame } from 'chickenfoot-dominoes/ai';
 *
 * console.log(totals(playGame({ strategies: [easy(), medium(), medium()], seed: 'picnic' })));
 * ```
 */
export function playGame(options: PlayOptions): GameState {
  const { engine, start, strategies } = setUp(options);
  const decision = synchronousDecision(engine);
  const act = (state: GameState) => {
    const strategy = strategies[state.round.turn]!;
    const view = engine.viewFor(state, state.round.turn);
    let action;
    try {
      action = strategy.choose(view, randomFor(state), decision);
    } catch (cause) {
      throw blame('strategy-failed', strategy, state, cause);
    }
    if (action instanceof Promise) {
      action.catch(() => {});
      throw blame('strategy-failed', strategy, state, new Error('It is async. Use playGameAsync.'));
    }
    return apply(engine, state, action, strategy);
  };
  let state = start;
  while (state.phase !== 'game-over') {
    state = state.phase === 'playing' ? act(state) : engine.reduce(state, NEXT_ROUND);
  }
  return state;
}

/**
 * As {@link playGame}, and it also waits for people, workers and sockets. With the same seed and
 * choices it plays the same game. A search thinks in slices, so the event loop keeps running. When `signal` fires it
 * rejects with the signal's reason, and a late answer is dropped.
 *
 * @example
 * ```ts
 * import { type AsyncStrategy, medium, playGameAsync } from 'chickenfoot-dominoes/ai';
 *
 * const person: AsyncStrategy = { name: 'You', choose: async (view) => view.legalActions[0] };
 * const last = await playGameAsync({ strategies: [person, medium()], rules: { rounds: 1 } });
 * console.log(last.results[0].scores);
 * ```
 */
export async function playGameAsync(options: PlayAsyncOptions): Promise<GameState> {
  const { engine, start, strategies } = setUp(options, 'signal', 'onState');
  const { onState } = options;
  checkCallback(onState, 'onState');
  const signal = readSignal(options.signal);
  for (let state = start; ;) {
    await unlessAborted(signal, () => onState?.(state));
    if (state.phase === 'game-over') return state;
    await letOthersRun();
    state =
      state.phase === 'playing'
        ? await askStrategy(engine, state, strategies[state.round.turn]!, signal)
        : engine.reduce(state, NEXT_ROUND);
  }
}
