// Hard's options: how long to search, and which variant it is playing.

import { invalid, readRecord, readWhole } from '../../core/base/input.js';
import type { Engine } from '../../core/engine.js';
import { checkVariant, type Hooks, hooksOf } from '../../core/game/variant.js';
import type { Thinking } from '../strategy.js';

/** How long to think, and about which game. */
export interface HardOptions {
  /**
   * The most rounds to play out for one decision, over all its choices: from 1 to 1,000,000. The
   * default is 10,000 for Hard and 60,000 for Expert, or as many as fit in a fixed amount of work, so
   * that no decision takes long. With no `timeMs`, the same view and random source give the same answer.
   */
  readonly rollouts?: number | undefined;
  /** Stops sooner, after this many milliseconds. The answer then depends on the machine. */
  readonly timeMs?: number | undefined;
  /** The variant's engine, for a hint, a worker or a call of your own. A driver gives a player its own. */
  readonly engine?: Engine | undefined;
}

export interface Budget {
  readonly rollouts: number;
  /** The most work to do, by the kernel's count. It bounds the time, and is the same on any machine. */
  readonly work: number;
  readonly timeMs: number;
}

export interface SearchSettings extends Budget {
  /** A player gives up on a candidate once it is more `settled` than this many times `rollouts`. */
  readonly patience: number;
  /** `undefined` if no engine was given. */
  readonly hooks: Hooks | undefined;
}

const DEFAULT_ROLLOUTS = 10_000;
/**
 * The most work for one of Hard's decisions, which sets how long the slowest take. It is a trade of
 * strength for time: `npm run tune -- prior` shows what a search with no limit gains.
 */
const DEFAULT_WORK = 575_000;
const MAX_ROLLOUTS = 1e6;
/** About the work that one takes, with its share of a guess, early in a round of `standard`. */
export const WORK_PER_ROLLOUT = 170;

/** This many rollouts, or fewer where they are slower than at an ordinary table. */
export function boundedBudget(rollouts: number): Pick<Budget, 'rollouts' | 'work'> {
  return { rollouts, work: rollouts * WORK_PER_ROLLOUT };
}

/** Hard's default budget, or this many times its rollouts. */
export function defaultBudget(effort = 1): Pick<Budget, 'rollouts' | 'work'> {
  const { rollouts, work } = boundedBudget(Math.ceil(effort * DEFAULT_ROLLOUTS));
  return { rollouts, work: Math.min(work, Math.max(1, effort) * DEFAULT_WORK) };
}

/** How long a player thinks, where its options give no `rollouts`. */
export interface Level {
  /** Its budget, as a multiple of Hard's. */
  readonly effort: number;
  /** See {@link SearchSettings.patience}. */
  readonly patience: number;
}

export const HARD: Level = { effort: 1, patience: 1 };

/**
 * The effort keeps 99 decisions in 100 under 300 ms in `npm run bench -- thinking`. Time that Expert
 * saves by stopping early is only waited out, so it is also more patient. `npm run tune -- effort`
 * shows what both gain.
 */
export const EXPERT: Level = { effort: 6, patience: 6 };

function readHooks(engine: Engine | undefined): Hooks | undefined {
  return engine === undefined ? undefined : hooksOf(engine);
}

/** @param keys - Those that the options may have. */
export function readSettings(
  options: HardOptions,
  keys: readonly string[],
  level = HARD,
): SearchSettings {
  readRecord(options, 'options', keys);
  const { rollouts, timeMs = Infinity, engine } = options;
  if (typeof timeMs !== 'number' || !(timeMs >= 0)) {
    throw invalid('invalid-argument', 'timeMs', timeMs, '0 or more');
  }
  const budget =
    rollouts === undefined
      ? defaultBudget(level.effort)
      : { rollouts: readWhole(rollouts, 'rollouts', 1, MAX_ROLLOUTS), work: Infinity };
  const { patience } = rollouts === undefined ? level : HARD;
  return { ...budget, patience, timeMs, hooks: readHooks(engine) };
}

/**
 * The hooks to think with: those of the engine in the options, or else of the driver's.
 *
 * @throws `wrong-variant`, unless that is the engine of the view's own game.
 */
export function hooksFor(settings: SearchSettings, variant: string | null, driver?: Engine): Hooks {
  const hooks = settings.hooks === undefined ? (readHooks(driver) ?? null) : settings.hooks;
  checkVariant(hooks, variant, 'view');
  return hooks;
}

/** Starts the clock. The function that it returns runs a search until the work or the time is used up. */
export function startClock({ work, timeMs }: Budget): (thinking: Thinking) => Thinking {
  const deadline = timeMs < Infinity ? performance.now() + timeMs : null;
  let workLeft = work;
  return function* (thinking) {
    while (workLeft > 0 && (deadline === null || performance.now() < deadline)) {
      const step = thinking.next();
      if (step.done) return;
      workLeft -= step.value;
      yield step.value;
    }
  };
}
