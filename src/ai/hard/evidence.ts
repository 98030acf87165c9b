// What is known of the gap between two choices: the policy's prior, updated by their rollouts as in
// the normal model of Bayesian ranking and selection. The errors and the noise are in standard
// deviations of a round's score. They lie between what `npm run tune -- prior` prints for two presets.

import { type Choice, Sum } from './choices.js';

const enum Prior {
  /** How far a close call's true gap usually is from the policy's figure. */
  error = 0.13,
  /** ...and how much further, for each point of the gap that the policy sees. */
  errorByGap = 0.65,
  /** The policy knows little of a variant's scoring, so there it is taken to be this much further out. A judgement. */
  variantDoubt = 2,
}

const enum Noise {
  /** How much the gap usually varies from one guess to the next. */
  usual = 1.2,
  /** That counts as this many guesses, since a few can all agree by luck. */
  usualGuesses = 24,
}

/**
 * How many guesses it is from, their mean, that mean's variance, and how many equal batches would tell
 * as much about the variance. With no guesses, all are 0.
 */
export type Sample = readonly [count: number, mean: number, variance: number, batches: number];

/**
 * A choice's mean, or with `other`, how far it is above that one's on the guesses that both met.
 * Successive guesses are correlated, as they come from a Markov chain, so errors are per batch.
 */
export function sampleOf(measure: Sum, choice: Choice, other?: Choice): Sample {
  let count = 0;
  let total = 0;
  let squares = 0;
  let products = 0;
  let countSquares = 0;
  for (let index = 0; index < choice.batches.length; index++) {
    const batch = choice.batches[index];
    const paired = other?.batches[index];
    if (!batch || (other && paired?.[Sum.count] !== batch[Sum.count])) continue;
    const sum = batch[measure] - (paired?.[measure] ?? 0);
    const size = batch[Sum.count];
    count += size;
    total += sum;
    squares += sum * sum;
    products += sum * size;
    countSquares += size * size;
  }
  const mean = count && total / count;
  const residuals = Math.max(0, squares - 2 * mean * products + mean * mean * countSquares);
  const variance = residuals && residuals / (count * count - countSquares || 1);
  return [count, mean, variance, count && (count * count) / countSquares];
}

/** What a search has found of its rollouts as a whole. */
export interface Scales {
  /** How much a point of lead adds to the chance of winning. It puts rollouts and priors in the same units. */
  chanceAPoint: number;
  /** Whether each choice has been solved, so that its one rollout is the truth. */
  isExact: boolean;
}

/**
 * Sets how far `other` is `behind` the leader, and how `settled` that is.
 *
 * @param deviation - The standard deviation of a seat's score in a round.
 */
export function weighAgainst(
  leader: Choice,
  other: Choice,
  { chanceAPoint, isExact }: Scales,
  deviation: number,
  isRescored: boolean,
): void {
  const [count, mean, variance] = sampleOf(Sum.chance, leader, other);
  const prior = leader.prior - other.prior;
  const priorVariance =
    ((Prior.error * deviation) ** 2 + (Prior.errorByGap * prior) ** 2) *
    (isRescored ? Prior.variantDoubt ** 2 : 1);
  const usualNoise = (Noise.usual * deviation) ** 2;
  const noise =
    (Noise.usualGuesses * usualNoise + (count * count * variance) / chanceAPoint ** 2) /
    (Noise.usualGuesses + count);
  const doubt = 1 / (1 / priorVariance + count / noise);
  const gap = mean / chanceAPoint;
  other.behind = isExact ? gap : doubt * (prior / priorVariance + (count * gap) / noise);

  // Knowing the truth would gain the root of `doubt` times the normal loss function, which this curve
  // follows to within a third as far as z = 3. Finding it out takes about `guessesNeeded`.
  const z = Math.abs(other.behind) / Math.sqrt(doubt);
  const gain = Math.sqrt(doubt) * Math.exp(-1.2 * z - 0.36 * z * z);
  const guessesNeeded = (noise / doubt) * (1 + z * z);
  // For a dead heat after n guesses, `gain / guessesNeeded` is the root of the noise over n to the 3/2.
  other.settled = ((Math.sqrt(usualNoise) * guessesNeeded) / gain) ** (2 / 3);
}
