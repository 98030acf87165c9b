// What is known of the gap between two choices: the policy's prior, updated by their rollouts as in
// the normal model of Bayesian ranking and selection. The constants are in standard deviations of a
// round's score, and `npm run tune -- prior` prints them.

import type { Batch, Choice } from './choices.js';

/** How far a close call's true gap usually is from the policy's figure. */
const PRIOR_ERROR = 0.07;
/** ...and how much further, for each point of the gap that the policy sees. */
const PRIOR_ERROR_BY_GAP = 0.45;
/** The policy knows nothing of a variant's hooks, so there it is taken to be this much further out. */
const VARIANT_DOUBT = 2;
/** How much the gap usually varies from one guess to the next. */
const USUAL_NOISE = 0.8;
/** That counts as this many guesses, since a few can all agree by luck. */
const USUAL_NOISE_GUESSES = 24;

export type Measure = Exclude<keyof Batch, 'count'>;

export interface Sample {
  /** How many guesses it is from. With none, the rest are 0. */
  readonly count: number;
  readonly mean: number;
  /** The variance of that mean. */
  readonly variance: number;
  /** How many equal batches would tell as much about the variance. */
  readonly batches: number;
}

/**
 * A choice's mean, or with `other`, how far it is above that one's on the guesses that both met.
 * Successive guesses are correlated, as they come from a Markov chain, so errors are per batch.
 */
export function sampleOf(measure: Measure, choice: Choice, other?: Choice): Sample {
  let [count, total, squares, products, countSquares] = [0, 0, 0, 0, 0];
  choice.batches.forEach((batch, index) => {
    const paired = other?.batches[index];
    if (!batch || (other && paired?.count !== batch.count)) return;
    const sum = batch[measure] - (paired?.[measure] ?? 0);
    count += batch.count;
    total += sum;
    squares += sum * sum;
    products += sum * batch.count;
    countSquares += batch.count ** 2;
  });
  const mean = count && total / count;
  const residuals = Math.max(0, squares - 2 * mean * products + mean * mean * countSquares);
  const variance = residuals && residuals / (count * count - countSquares || 1);
  return { count, mean, variance, batches: count && (count * count) / countSquares };
}

/** What turns one search's rollouts and priors into the same units, which are points. */
export interface Scales {
  /** The standard deviation of a seat's score in a round. */
  readonly deviation: number;
  /** How much a point of lead adds to the chance of winning. */
  readonly chanceAPoint: number;
  readonly isVariant: boolean;
  /** Whether the rollouts are the whole truth. */
  readonly isExact: boolean;
}

export interface Gap {
  /** How far the leader is expected to be ahead. */
  readonly points: number;
  /**
   * What one more guess is worth, as the number of guesses after which a dead heat would be worth as
   * little. So the lower it is, the more the pair deserves rollouts.
   */
  readonly settled: number;
}

export function gapBetween(leader: Choice, other: Choice, scales: Scales): Gap {
  const { deviation, chanceAPoint } = scales;
  const { count, mean, variance } = sampleOf('chance', leader, other);
  if (scales.isExact) return { points: mean / chanceAPoint, settled: Infinity };
  const prior = leader.prior - other.prior;
  const priorVariance =
    ((PRIOR_ERROR * deviation) ** 2 + (PRIOR_ERROR_BY_GAP * prior) ** 2) *
    (scales.isVariant ? VARIANT_DOUBT ** 2 : 1);
  const usualNoise = (USUAL_NOISE * deviation) ** 2;
  const noise =
    (USUAL_NOISE_GUESSES * usualNoise + (count * count * variance) / chanceAPoint ** 2) /
    (USUAL_NOISE_GUESSES + count);
  const doubt = 1 / (1 / priorVariance + count / noise);
  const points = doubt * (prior / priorVariance + (count * mean) / chanceAPoint / noise);

  // Knowing the truth would gain the root of `doubt` times the normal loss function, which this curve
  // follows to within a third as far as z = 3. Finding it out takes about `guessesNeeded`.
  const z = Math.abs(points) / Math.sqrt(doubt);
  const gain = Math.sqrt(doubt) * Math.exp(-1.2 * z - 0.36 * z * z);
  const guessesNeeded = (noise / doubt) * (1 + z * z);
  // For a dead heat after n guesses, `gain / guessesNeeded` is the root of the noise over n to the 3/2.
  return { points, settled: ((Math.sqrt(usualNoise) * guessesNeeded) / gain) ** (2 / 3) };
}
