// Plays a seat's choices out against the same guesses at the hidden tiles: Monte Carlo search with
// common random numbers. A search owns all that it changes, so it can be put down at any pause and
// taken up later, while others run, or be dropped there with an answer ready.

import type { Action } from '../../game/actions.js';
import type { Hooks } from '../../game/variant.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import { boundedBudget, type Budget } from './budget.js';
import { type Choice, rankChoices } from './choices.js';
import { solveEndgame } from './endgame.js';
import { type Gap, gapBetween } from './evidence.js';
import { startGuessing } from './guesses/guesser.js';
import { loadRound } from './guesses/replay.js';
import { takeWork } from './kernel/position.js';
import { rolloutsFor, type Scores } from './rollouts.js';
import { leadOf, usualScore, winChanceFor } from './win-chance.js';

export interface Plan extends Budget {
  readonly hooks: Hooks;
  /** From 0 up to 1. */
  readonly seed: number;
  /** See {@link winChanceFor}. */
  readonly edge: number;
  /** Picks the choices that meet the next batch of guesses. With none, the search is over. */
  readonly pickRacers: (search: Search, batch: number) => readonly Choice[];
}

export interface Search {
  /** In the policy's order. */
  readonly choices: readonly Choice[];
  /** The best so far. */
  leader: Choice;
  /** How far each choice is behind it. */
  gaps: Gap[];
  rolloutsLeft: number;
  /** How much a point of lead adds to the chance of winning. */
  chanceAPoint: number;
  /** Whether each choice has been solved, so that its one rollout is the truth. */
  isExact: boolean;
}

/** A batch adds this share to the guesses so far. Larger ones would put off decisions, and smaller ones cost time. */
const BATCH_GROWTH = 1 / 8;

/** The most of a budget that goes on guesses which are thrown away. */
const WARM_UP_SHARE = 1 / 3;
const NO_GAP: Gap = { points: 0, settled: Infinity };

/** A running standard deviation, times the root of the count, by Welford's method. */
function createSpread() {
  let [count, mean, squares] = [0, 0, 0];
  return {
    add(value: number) {
      const surprise = value - mean;
      mean += surprise / ++count;
      squares += surprise * (value - mean);
    },
    size: () => Math.sqrt(squares),
  };
}

/** Returns the search, with the policy's answer, and the thinking that improves on it. */
export function startSearch(
  view: ViewOnTurn,
  actions: readonly Action[],
  plan: Plan,
): [Search, Thinking] {
  const { seat } = view;
  const { hooks } = plan;
  const round = loadRound(view);
  const choices = rankChoices(view, actions, round, hooks);
  const leader = choices[0]!;
  const gaps = choices.map(({ prior }) => ({ points: leader.prior - prior, settled: 0 }));
  const search = {
    choices,
    leader,
    gaps,
    rolloutsLeft: plan.rollouts,
    chanceAPoint: 0,
    isExact: false,
  };

  function* think(): Thinking {
    const usual = yield* usualScore(view, hooks);
    const winChance = winChanceFor(view, usual, plan.edge);
    const [chances, leads] = [createSpread(), createSpread()];

    const record = (choice: Choice, index: number, scores: Scores) => {
      const batch = (choice.batches[index] ??= { count: 0, chance: 0, score: 0, lead: 0 });
      const chance = winChance(scores);
      const lead = leadOf(scores, seat);
      batch.count++;
      batch.chance += chance;
      batch.score += scores[seat]!;
      batch.lead += lead;
      chances.add(chance);
      leads.add(lead);
    };
    const judge = () => {
      // While every ending has been alike, any scale will do.
      const chanceAPoint = (search.chanceAPoint =
        chances.size() / (leads.size() || 1) || Number.EPSILON);
      const scales = { ...usual, chanceAPoint, isVariant: hooks !== null, isExact: search.isExact };
      const gapsTo = (best: Choice) =>
        choices.map((other) => (other === best ? NO_GAP : gapBetween(best, other, scales)));
      const points = (search.gaps = gapsTo(search.leader)).map((gap) => gap.points);
      const least = Math.min(...points);
      if (least < 0) search.gaps = gapsTo((search.leader = choices[points.indexOf(least)]!));
    };

    const endings = yield* solveEndgame(view, choices, round.position, hooks, winChance);
    endings?.forEach((scores, index) => record(choices[index]!, 0, scores));
    search.isExact = endings !== null;
    judge();
    if (search.isExact || !plan.pickRacers(search, 0).length) return;

    const warmUp = WARM_UP_SHARE * boundedBudget(plan.rollouts).work;
    const guesser = yield* startGuessing(view, round, { seed: plan.seed, warmUp, forgives: true });
    const rollouts = rolloutsFor(view, guesser, hooks);
    for (let batch = 0, guesses = 0; ; batch++) {
      const racers = plan.pickRacers(search, batch);
      if (!racers.length) return;
      const affordable = Math.floor(search.rolloutsLeft / racers.length);
      const size = Math.max(1, Math.min(Math.ceil(guesses * BATCH_GROWTH), affordable));
      for (let guess = 0; guess < size; guess++, guesses++) {
        rollouts.nextGuess();
        for (const choice of racers) {
          record(choice, batch, yield* rollouts.play(choice));
          yield takeWork(round.position);
        }
      }
      search.rolloutsLeft -= size * racers.length;
      judge();
    }
  }
  return [search, think()];
}
