// The moves that a search chooses between, and the evidence on them.

import type { Action } from '../../core/game/actions.js';
import { itemise, scoringOf } from '../../core/game/scoring/count-points.js';
import type { Hooks } from '../../core/game/variant.js';
import type { Tile } from '../../core/tiles/tile.js';
import {
  encodeMove,
  expectedLead,
  type MoveCode,
  setCosts,
  type Simulation,
  wouldHoldBack,
} from '../kernel/index.js';
import type { ViewOnTurn } from '../strategy.js';

// ---- Before any rollout ----
// The moves that a search chooses between, ranked by the tuned policy before any rollout.

/** The sums over one batch of a candidate's rollouts. */
export interface Batch {
  count: number;
  /** The seat's chance of winning the game. */
  winChance: number;
  /** Its score in the round. */
  score: number;
  /** The other seats' mean score, less its own. */
  lead: number;
}

export interface Candidate {
  readonly action: Action;
  /** The same, as the kernel writes it. */
  readonly move: MoveCode;
  /** The lead that the policy expects of it, in points. Only differences between candidates mean anything. */
  prior: number;
  /** All candidates get the same guesses in the same batch. There is a hole for each batch that it skipped. */
  readonly batches: (Batch | undefined)[];
  /** How many points it is expected to trail the best candidate by. */
  behind: number;
  /**
   * How little one more rollout would tell about `behind`, as the number of rollouts after which a
   * tie would be as settled. The lower it is, the more the candidate deserves rollouts.
   */
  settled: number;
}

/**
 * The policy has weights for plays alone. A draw or a pass by choice is put this many points ahead of
 * the best play if a careful seat would make it, and as far behind if not. `npm run tune -- prior`
 * prints how far behind it turns out to be.
 */
const HOLDING_BACK_POINTS = 5;

export function bestFirst(a: Candidate, b: Candidate): number {
  return a.behind - b.behind;
}

/** A candidate for each action, best first. The simulation must be loaded from the view. */
export function rankCandidates(
  view: ViewOnTurn,
  actions: readonly Action[],
  sim: Simulation,
  hooks: Hooks,
): Candidate[] {
  const { rules, round, seat } = view;
  if (hooks?.scoreHand) {
    const scoring = scoringOf(view);
    const score = (tiles: Tile[]) => itemise(hooks, tiles, scoring, seat).total;
    setCosts(sim, rules, (tile) => score([tile]) - score([]));
  }
  const leaderSize = Math.min(...round.handSizes.filter((_, other) => other !== seat));

  let best = { move: 0, prior: -Infinity };
  const priorOf = (move: MoveCode) => {
    if (move >= 0) return expectedLead(sim, seat, move, leaderSize);
    // Plays come first in the list, so the best of them is known by now, if there is any.
    if (best.prior === -Infinity) return 0;
    const sign = wouldHoldBack(sim, seat, best.move, move) ? 1 : -1;
    return best.prior + sign * HOLDING_BACK_POINTS;
  };
  const candidates = Array.from(actions, (action): Candidate => {
    const move = encodeMove(action, round.board);
    const prior = priorOf(move);
    if (prior > best.prior) best = { move, prior };
    return { action, move, prior, batches: [], behind: 0, settled: 0 };
  });
  for (const candidate of candidates) candidate.behind = best.prior - candidate.prior;
  return candidates.sort(bestFirst);
}

// ---- After some ----
// Estimates the gap between two candidates: the policy's prior, updated by their rollouts as in the
// normal model of Bayesian ranking and selection. The errors and the noise are in standard deviations
// of a round's score. They are close to what `npm run tune -- prior` prints for the two presets.

/** How far the true gap between two close candidates usually is from the policy's figure. */
const PRIOR_ERROR = 0.13;
/** How much further, for each point of the gap that the policy sees. */
const PRIOR_ERROR_BY_GAP = 0.65;
/** The policy knows little of a variant's scoring, so there its error is this many times larger. A judgement. */
const VARIANT_ERROR_FACTOR = 2;

/** How much the gap usually varies from one guess to the next. */
const USUAL_NOISE = 1.2;
/** The usual noise is averaged in as this many guesses, since a few can all agree by luck. */
const USUAL_NOISE_GUESSES = 24;

/** The statistics of one measure over some rollouts. With no rollouts, all are 0. */
export interface Sample {
  readonly count: number;
  readonly mean: number;
  /** The variance of the mean. */
  readonly variance: number;
  /** The effective number of batches: how many of equal size would tell as much about the variance. */
  readonly batches: number;
}

/**
 * A candidate's mean, or with `other`, how far it is above that one's on the guesses that both had.
 * Successive guesses are correlated, as they come from a Markov chain, so the variance is from batch means.
 */
export function sampleOf(
  measure: Exclude<keyof Batch, 'count'>,
  candidate: Candidate,
  other?: Candidate,
): Sample {
  let count = 0;
  let total = 0;
  let squares = 0;
  let products = 0;
  let countSquares = 0;
  for (let index = 0; index < candidate.batches.length; index++) {
    const batch = candidate.batches[index];
    const paired = other?.batches[index];
    if (!batch || (other && paired?.count !== batch.count)) continue;
    const sum = batch[measure] - (paired?.[measure] ?? 0);
    count += batch.count;
    total += sum;
    squares += sum * sum;
    products += sum * batch.count;
    countSquares += batch.count * batch.count;
  }
  if (count === 0) return { count, mean: 0, variance: 0, batches: 0 };
  const mean = total / count;
  const residuals = Math.max(0, squares - 2 * mean * products + mean * mean * countSquares);
  const variance = residuals / (count * count - countSquares || 1);
  return { count, mean, variance, batches: (count * count) / countSquares };
}

/** What a search has found of its rollouts as a whole. */
export interface Scales {
  /** How much a point of lead adds to the chance of winning. It puts rollouts and priors in the same units. */
  chancePerPoint: number;
  /** Whether each candidate has been solved, so that its one rollout is the truth. */
  isExact: boolean;
}

/**
 * Sets how far `other` is `behind` the leader, and how `settled` that is.
 *
 * @param deviation - The standard deviation of a seat's score in a round.
 */
export function weighAgainst(
  leader: Candidate,
  other: Candidate,
  { chancePerPoint, isExact }: Scales,
  deviation: number,
  isRescored: boolean,
): void {
  const { count, mean, variance } = sampleOf('winChance', leader, other);
  const prior = leader.prior - other.prior;
  const priorVariance =
    ((PRIOR_ERROR * deviation) ** 2 + (PRIOR_ERROR_BY_GAP * prior) ** 2) *
    (isRescored ? VARIANT_ERROR_FACTOR ** 2 : 1);
  const usualNoise = (USUAL_NOISE * deviation) ** 2;
  const noise =
    (USUAL_NOISE_GUESSES * usualNoise + (count * count * variance) / chancePerPoint ** 2) /
    (USUAL_NOISE_GUESSES + count);
  const posteriorVariance = 1 / (1 / priorVariance + count / noise);
  const gap = mean / chancePerPoint;
  other.behind = isExact
    ? gap
    : posteriorVariance * (prior / priorVariance + (count * gap) / noise);

  // The value of perfect information is the posterior's deviation times the normal loss function,
  // which this curve follows to within a third as far as z = 3. Getting it takes about `guessesNeeded`.
  const z = Math.abs(other.behind) / Math.sqrt(posteriorVariance);
  const gain = Math.sqrt(posteriorVariance) * Math.exp(-1.2 * z - 0.36 * z * z);
  const guessesNeeded = (noise / posteriorVariance) * (1 + z * z);
  // For a tie after n guesses, `gain / guessesNeeded` is the root of the noise over n to the 3/2.
  other.settled = ((Math.sqrt(usualNoise) * guessesNeeded) / gain) ** (2 / 3);
}
