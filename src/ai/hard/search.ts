// Plays a seat's choices out against the same guesses at the hidden tiles: Monte Carlo search with
// common random numbers. A search owns all that it changes, so it can be put down at any pause and
// taken up later, while others run, or be dropped there with an answer ready.

import type { Action } from '../../game/actions.js';
import { owned } from '../../game/validate/ownership.js';
import type { Hooks } from '../../game/variant.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import { type Budget, Rollouts } from './budget.js';
import { bestFirst, type Choice, rankChoices, Sum } from './choices.js';
import { solveEndgame } from './endgame.js';
import { type Scales, weighAgainst } from './evidence.js';
import { startGuessing } from './guesses/guesser.js';
import { At, Copy } from './kernel/layout.js';
import { loadView } from './kernel/load.js';
import { restoreRound, saveRound, takeWork } from './kernel/position.js';
import { markRandom, seedRandom } from './kernel/random.js';
import { playOn } from './kernel/rollout.js';
import { changesPlay, isRescored, playByReducer, type Scores, scoresOf } from './rollouts.js';
import { leadOf, usualScore, winChanceFor } from './win-chance.js';

export interface Plan extends Budget {
  readonly hooks: Hooks;
  /** From 0 up to 1. */
  readonly seed: number;
  /** See {@link winChanceFor}. */
  readonly edge: number;
  /** Picks the choices that meet the next batch of guesses. With none, the search is over. */
  readonly pick: (choices: Choice[], rolloutsLeft: number, batch: number) => readonly Choice[];
}

export interface Search extends Scales {
  /** The best so far is first. */
  readonly choices: readonly Choice[];
}

const enum Pace {
  /** A batch adds this share to the guesses so far. Larger ones would put off decisions, and smaller ones cost time. */
  batchGrowth = 1 / 8,
  /** At most one part in this many of a budget goes on guesses which are thrown away. */
  warmUpParts = 3,
  /** A pause takes time too, so there is one only after this much work: some 50 microseconds. */
  workAPause = 1000,
  /** Before the reducer is used, a quarter of the rollouts go to the kernel, up to this many. */
  mostRough = 3000,
}

const enum Slope {
  /** The chance that a point is taken to be worth while every ending has been alike. Any would do. */
  unknown = 1e-9,
}

/** The mean of some values, and the sum of their squared deviations from it. */
type Spread = [mean: number, squares: number];

/** Welford's method. Returns the new sum. */
function addTo(spread: Spread, value: number, count: number): number {
  const surprise = value - spread[0];
  spread[0] += surprise / count;
  return (spread[1] += surprise * (value - spread[0]));
}

/**
 * Returns the search, with the policy's answer, and the thinking that improves on it.
 *
 * @param isRough - Whether to stay in the kernel, even in a variant that changes play.
 */
export function startSearch(
  given: ViewOnTurn,
  actions: readonly Action[],
  plan: Plan,
  isRough = false,
): [Search, Thinking] {
  const { hooks } = plan;
  const usesReducer = changesPlay(hooks) && !isRough;
  // The reducer freezes what it is given, so a caller's own view is copied.
  const view = usesReducer ? owned(given) : given;
  const { seat } = view;
  const position = loadView(view);
  const choices = rankChoices(view, actions, position, hooks);
  const search = {
    choices,
    chanceAPoint: Slope.unknown,
    isExact: false,
  };

  function* think(): Thinking {
    let rolloutsLeft = plan.rollouts;
    if (usesReducer) {
      // The reducer affords few rollouts, so they start from a search in the kernel, by the options.
      const rollouts = Math.min(rolloutsLeft / 4, Pace.mostRough);
      const [rough, thinking] = startSearch(view, actions, { ...plan, rollouts }, true);
      yield* thinking;
      for (const { move, behind } of rough.choices)
        choices.find((one) => one.move === move)!.prior = -behind;
      rolloutsLeft -= rollouts;
    }
    const usual = yield* usualScore(view, hooks);
    const [, deviation] = usual;
    const winChance = winChanceFor(view, usual, plan.edge);
    const chances: Spread = [0, 0];
    const leads: Spread = [0, 0];
    let count = 0;

    const record = ({ batches }: Choice, index: number, scores: Scores) => {
      const batch = (batches[index] = batches[index] ?? [0, 0, 0, 0]);
      const chance = winChance(scores);
      const lead = leadOf(scores, seat);
      batch[Sum.count]++;
      batch[Sum.chance] += chance;
      batch[Sum.score] += scores[seat]!;
      batch[Sum.lead] += lead;
      search.chanceAPoint =
        Math.sqrt(addTo(chances, chance, ++count) / (addTo(leads, lead, count) || 1)) ||
        Slope.unknown;
    };
    const weighAll = () => {
      for (const other of choices)
        weighAgainst(choices[0]!, other, search, deviation, isRescored(hooks));
    };
    const judge = () => {
      weighAll();
      if (choices.sort(bestFirst)[0]!.behind < 0) weighAll();
    };

    const endings = yield* solveEndgame(view, choices, position, hooks, winChance);
    endings?.forEach((scores, index) => record(choices[index]!, 0, scores));
    search.isExact = !!endings;
    judge();
    if (endings || !plan.pick(choices, rolloutsLeft, 0).length) return;

    seedRandom(position, plan.seed);
    const warmUp = (Rollouts.workEach * plan.rollouts) / Pace.warmUpParts;
    const { next } = yield* startGuessing(view, position, warmUp, true);
    for (let batch = 0, guesses = 0; ; batch++) {
      const racers = plan.pick(choices, rolloutsLeft, batch);
      if (!racers.length) return;
      const affordable = Math.floor(rolloutsLeft / racers.length);
      const size = Math.max(1, Math.min(Math.ceil(guesses * Pace.batchGrowth), affordable));
      for (let guess = 0; guess < size; guess++, guesses++) {
        next();
        saveRound(position, Copy.guessed);
        const rewindRandom = markRandom(position);
        for (const choice of racers) {
          // Every choice meets the same tiles and the same luck.
          restoreRound(position, Copy.guessed);
          rewindRandom();
          const scores = usesReducer
            ? yield* playByReducer(view, choice.action, position, hooks)
            : scoresOf(position, playOn(position, choice.move), view, hooks);
          record(choice, batch, scores);
          if (position[At.work]! > Pace.workAPause) yield takeWork(position);
        }
      }
      rolloutsLeft -= size * racers.length;
      judge();
    }
  }
  return [search, think()];
}
