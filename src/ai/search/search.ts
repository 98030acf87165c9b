// Monte Carlo search with common random numbers: each of a seat's candidate moves is played out
// against the same guesses at the hidden tiles. A search shares no mutable state, so it can be paused
// while others run, or stopped at any pause with its best answer so far.

import type { Action } from '../../core/game/actions.js';
import { scoringOf } from '../../core/game/scoring/count-points.js';
import { owned } from '../../core/game/validate/ownership.js';
import { changesPlay, changesScores, type Hooks } from '../../core/game/variant.js';
import {
  Checkpoint,
  loadView,
  playOn,
  restoreRound,
  saveRound,
  seedRandom,
  takeWork,
  workDone,
} from '../kernel/index.js';
import type { Thinking, ViewOnTurn } from '../strategy.js';
import { type Budget, WORK_PER_ROLLOUT } from './budget.js';
import {
  bestFirst,
  type Candidate,
  rankCandidates,
  type Scales,
  weighAgainst,
} from './candidates.js';
import { startGuessing } from './guesses/guesser.js';
import { playWithHooks, type Scores, scoresOf, solveEndgame, WORK_PER_PAUSE } from './rollouts.js';
import { leadOf, usualScore, winChanceFor } from './win-chance.js';

export interface Plan extends Budget {
  readonly hooks: Hooks;
  /** From 0 up to 1. */
  readonly seed: number;
  /** See {@link winChanceFor}. */
  readonly edge: number;
  /** Picks the candidates to play out in the next batch. With none, the search is over. */
  readonly pick: (
    candidates: Candidate[],
    rolloutsLeft: number,
    batch: number,
  ) => readonly Candidate[];
}

export interface Search extends Scales {
  /** The best so far is first. */
  readonly candidates: readonly Candidate[];
}

export interface StartedSearch {
  /** It starts with the policy's answer. */
  readonly search: Search;
  /** Running this improves that answer, in place. */
  readonly thinking: Thinking;
}

/** A batch adds this share to the guesses so far. Larger ones would stop late, and smaller ones cost time. */
const BATCH_GROWTH = 1 / 8;
/** At most this share of a budget goes on guesses that are thrown away. */
const WARM_UP_SHARE = 1 / 3;
/** Where hooks change play, this share of the budget first goes to the kernel, up to the maximum. */
const KERNEL_FIRST = { share: 1 / 4, maxRollouts: 3000 };
/** Stands for `chancePerPoint` while every rollout has ended alike. Any positive number would do. */
const UNKNOWN_CHANCE_PER_POINT = 1e-9;

/** A running mean, and the sum of squared deviations from it. */
interface Spread {
  count: number;
  mean: number;
  squares: number;
}

/** Welford's method. */
function addTo(spread: Spread, value: number): void {
  const surprise = value - spread.mean;
  spread.count++;
  spread.mean += surprise / spread.count;
  spread.squares += surprise * (value - spread.mean);
}

/** @param isKernelOnly - Whether to stay in the kernel, even in a variant that changes play. */
export function startSearch(
  given: ViewOnTurn,
  actions: readonly Action[],
  plan: Plan,
  isKernelOnly = false,
): StartedSearch {
  const { hooks } = plan;
  const needsHooks = changesPlay(hooks) && !isKernelOnly;
  // Hooks are given frozen data, so a caller's own view is copied.
  const view = needsHooks ? owned(given) : given;
  const { seat } = view;
  const sim = loadView(view);
  const candidates = rankCandidates(view, actions, sim, hooks);
  const search = { candidates, chancePerPoint: UNKNOWN_CHANCE_PER_POINT, isExact: false };

  /** Few rollouts with hooks fit in a budget, so their priors come from a search by the options. */
  function* setPriorsInKernel(rollouts: number): Thinking {
    const inKernel = startSearch(view, actions, { ...plan, rollouts }, true);
    yield* inKernel.thinking;
    for (const { move, behind } of inKernel.search.candidates) {
      candidates.find((one) => one.move === move)!.prior = -behind;
    }
  }

  function* think(): Thinking {
    const budgetInRollouts = Math.min(plan.rollouts, plan.work / WORK_PER_ROLLOUT);
    let rolloutsLeft = plan.rollouts;
    if (needsHooks) {
      const rollouts = Math.min(budgetInRollouts * KERNEL_FIRST.share, KERNEL_FIRST.maxRollouts);
      yield* setPriorsInKernel(rollouts);
      rolloutsLeft -= rollouts;
    }
    const usual = yield* usualScore(view, hooks);
    const scoring = scoringOf(view);
    const winChanceOf = winChanceFor(view, usual, plan.edge);
    const chances: Spread = { count: 0, mean: 0, squares: 0 };
    const leads: Spread = { count: 0, mean: 0, squares: 0 };

    const record = ({ batches }: Candidate, index: number, scores: Scores) => {
      const batch = (batches[index] ??= { count: 0, winChance: 0, score: 0, lead: 0 });
      const winChance = winChanceOf(scores);
      const lead = leadOf(scores, seat);
      batch.count++;
      batch.winChance += winChance;
      batch.score += scores[seat]!;
      batch.lead += lead;
      addTo(chances, winChance);
      addTo(leads, lead);
    };
    const weighAgainstFirst = () => {
      for (const other of candidates) {
        weighAgainst(candidates[0]!, other, search, usual.deviation, changesScores(hooks));
      }
    };
    const rerank = () => {
      search.chancePerPoint =
        Math.sqrt(chances.squares / (leads.squares || 1)) || UNKNOWN_CHANCE_PER_POINT;
      weighAgainstFirst();
      candidates.sort(bestFirst);
      const hasNewLeader = candidates[0]!.behind < 0;
      if (hasNewLeader) weighAgainstFirst();
    };

    const endings = yield* solveEndgame(view, candidates, sim, hooks, winChanceOf);
    endings?.forEach((scores, index) => record(candidates[index]!, 0, scores));
    search.isExact = endings !== null;
    rerank();
    if (endings || !plan.pick(candidates, rolloutsLeft, 0).length) return;

    seedRandom(sim, plan.seed);
    const warmUp = WORK_PER_ROLLOUT * budgetInRollouts * WARM_UP_SHARE;
    const guesser = yield* startGuessing(view, sim, warmUp, true);
    for (let batch = 0, guesses = 0; ; batch++) {
      const picked = plan.pick(candidates, rolloutsLeft, batch);
      if (!picked.length) return;
      const affordable = Math.floor(rolloutsLeft / picked.length);
      const size = Math.max(1, Math.min(Math.ceil(guesses * BATCH_GROWTH), affordable));
      for (let guess = 0; guess < size; guess++, guesses++) {
        guesser.next();
        saveRound(sim, Checkpoint.guessed);
        for (const candidate of picked) {
          // Every candidate gets the same tiles and the same luck.
          restoreRound(sim, Checkpoint.guessed);
          const scores = needsHooks
            ? yield* playWithHooks(view, candidate.action, sim, hooks)
            : scoresOf(sim, playOn(sim, candidate.move), hooks, scoring);
          record(candidate, batch, scores);
          if (workDone(sim) > WORK_PER_PAUSE) yield takeWork(sim);
        }
      }
      rolloutsLeft -= size * picked.length;
      rerank();
    }
  }
  return { search, thinking: think() };
}
