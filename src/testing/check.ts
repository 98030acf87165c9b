import { type Arbitrary, assert, property } from 'fast-check';
import { readStrategy, type Strategy } from '../ai/strategy.js';
import { ChickenFootError } from '../core/base/errors.js';
import { invalid, isRecord, readRecord, readWhole } from '../core/base/input.js';
import { printable } from '../core/base/text.js';
import { last } from '../core/base/values.js';
import { type Engine, readEngine } from '../core/engine.js';
import { createRandom, type Seed } from '../core/game/deal/random.js';
import { readAction } from '../core/game/validate/read-input.js';
import { checkVariant, hooksOf } from '../core/game/variant.js';
import { inconsistent, readSave, startOf } from '../core/record/save.js';
import { arbitraryGameSpec, GAME_KEYS, type GameConstraints } from './arbitraries/games.js';
import { busiestSetup, extremeSetups } from './arbitraries/setups.js';
import { type Laws, laws, planFor } from './laws/all.js';
import { fail, gapAfter, type Law } from './laws/law.js';
import { answersRepeat } from './laws/record-laws.js';
import {
  advance,
  brokenAt,
  type GameSpec,
  playGameSpec,
  type Playthrough,
  startPlaythrough,
} from './playthrough.js';
import { watchForHookState } from './stateful-hooks.js';

/** What to check, and on which games. */
export interface CheckOptions extends GameConstraints {
  /** A strategy to hold to its three laws. It is asked for a move at every turn. */
  readonly strategy?: Strategy | undefined;
  /** The laws, by name. The default is `laws`; spread that to add your own. */
  readonly laws?: Laws | Readonly<Record<string, Law>> | undefined;
  /** How many games to play. The default is 30, of which six go to the ends of the options' ranges. */
  readonly games?: number | undefined;
  /** Picks the games. With the same seed, or with none, each run plays the same ones. */
  readonly seed?: Seed | undefined;
  /** One saved game to check, in place of random ones: a failure's `save`, or any other. */
  readonly save?: string | undefined;
}

/** How much was checked. */
export interface CheckSummary {
  /** The number of games. */
  readonly games: number;
  /** The number of states in them. */
  readonly states: number;
}

/** One game in so many is played under extreme rules, until each of those has had its game. */
const GAMES_PER_EXTREME = 5;

function readLaws(given: unknown) {
  if (!isRecord(given) || Object.keys(given).length === 0) {
    throw invalid('invalid-argument', 'laws', given, 'laws by name, such as { ...laws, myLaw }');
  }
  return Object.entries(given).map(([name, law]) => {
    if (typeof law === 'function') return { name, ...planFor(law as Law) };
    throw invalid('invalid-argument', `laws.${printable(name)}`, law, 'a function');
  });
}

/** Checks each state of a game, and gives their number. `lastStep` is checked in full. */
function checkGame(
  game: Iterable<Playthrough>,
  plans: ReturnType<typeof readLaws>,
  strategy: Strategy | null,
  lastStep?: number,
): number {
  let states = 0;
  let costlyDue = 0;
  for (const run of game) {
    const { state, before, engine, actions } = run;
    const step = states++;
    const isThorough = step >= costlyDue || step === lastStep || state?.phase !== 'playing';
    if (isThorough) costlyDue = step + gapAfter(step);
    const action = last(actions) ?? null;
    const moment = Object.freeze({ state, before, action, engine, strategy });
    for (const { name, check, isCostly } of plans) {
      if (isCostly && !isThorough) continue;
      let answer: unknown;
      try {
        answer = check(moment);
        if (answer === false) fail('It returned false.');
      } catch (cause) {
        throw brokenAt(run, name, cause);
      }
      if (answer instanceof Promise) {
        answer.catch(() => {});
        const field = `laws.${printable(name)}`;
        throw invalid('invalid-argument', field, check, 'one that is not async');
      }
    }
  }
  return states;
}

/** Unlike `loadGame`, this leaves the scores to the laws. */
function* replay(engine: Engine, save: ReturnType<typeof readSave>): Generator<Playthrough> {
  checkVariant(hooksOf(engine), save.variant, 'save');
  const run = startPlaythrough(engine, startOf(engine.createGame, save));
  yield run;
  for (const [index, given] of save.actions.entries()) {
    try {
      advance(run, readAction(given, run.state));
    } catch (cause) {
      if (!(cause instanceof ChickenFootError) || cause.code === 'invalid-variant') throw cause;
      throw inconsistent(`actions[${index}]`, cause.message, cause);
    }
    yield run;
  }
}

/** Rejects with what `check` threw for the smallest failing spec, and not with fast-check's report. */
async function checkAll(
  specs: Arbitrary<GameSpec>,
  check: (spec: GameSpec) => void,
  runs: { numRuns: number; seed: number },
): Promise<void> {
  // fast-check keeps only a game that fails as it shrinks, so the last failure is the smallest.
  let failure: unknown;
  const holds = property(specs, (spec) => {
    try {
      check(spec);
    } catch (error) {
      throw (failure = error);
    }
  });
  try {
    // It is synchronous in fast-check 4, and returns a promise in 5.
    await Promise.resolve(assert(holds, runs));
  } catch (error) {
    throw failure ?? error;
  }
}

/**
 * Plays random games under random rules, and checks the laws all through them. After a failure it
 * looks for a smaller game that fails too. Give it an `engine` to check a variant, and a `strategy`
 * to check a computer player.
 *
 * @throws A {@link LawBrokenError}, as a rejection, with the name of the law and a saved game.
 * @example
 * ```ts
 * import { createEngine } from 'chickenfoot-dominoes';
 * import { medium } from 'chickenfoot-dominoes/ai';
 * import { checkLaws } from 'chickenfoot-dominoes/testing';
 *
 * const engine = createEngine({ name: 'no-0-0', allows: ({ tile }) => tile !== '0-0' });
 * await checkLaws({ engine, strategy: medium(), games: 5 });
 * ```
 */
export async function checkLaws(options: CheckOptions = {}): Promise<CheckSummary> {
  readRecord(options, 'options', [...GAME_KEYS, 'strategy', 'laws', 'games', 'seed', 'save']);
  const { laws: named = laws, games = 30, seed = 0, strategy: given, save } = options;
  const engine = readEngine(options.engine);
  const strategy = given === undefined ? null : readStrategy(given, 'strategy');
  const plans = readLaws(named);
  const constraints = { players: options.players, rules: options.rules };
  const specs = arbitraryGameSpec(constraints);
  const count = readWhole(games, 'games', 1, 1_000_000);
  const runSeed = Math.floor(createRandom(seed)() * 2 ** 31);
  if (save !== undefined) {
    const saved = readSave(save);
    const states = checkGame(replay(engine, saved), plans, strategy, saved.actions.length);
    return { games: 1, states };
  }

  const hooks = hooksOf(engine);
  const mayKeepState = hooks && plans.some(({ check }) => check === answersRepeat);
  const checkHookState = mayKeepState ? watchForHookState(hooks, busiestSetup(constraints)) : null;
  // The first questions usually fill a hook's state already, so this can fail before any game.
  checkHookState?.();
  const summary = { games: 0, states: 0 };
  const check = (spec: GameSpec) => {
    summary.states += checkGame(playGameSpec(engine, spec), plans, strategy);
    summary.games++;
  };
  // The random games come first, since only their failures can be shrunk.
  const extremes = extremeSetups(constraints).slice(0, Math.floor(count / GAMES_PER_EXTREME));
  await checkAll(specs, check, { numRuns: count - extremes.length, seed: runSeed });
  for (const setup of extremes) check({ setup, seed: runSeed, style: runSeed });
  checkHookState?.();
  return summary;
}
