/** A measured mean. Its 95% interval runs from `mean - margin` to `mean + margin`. */
export interface Estimate {
  /** The mean over all the games. */
  readonly mean: number;
  /** Half the width of the interval, or `null` from a single seed. */
  readonly margin: number | null;
}

/**
 * A measured share, from 0 to 1. Its 95% interval runs from `low` to `high`, and is lopsided near
 * either end: ten wins in ten do not rule out a loss. `margin` reaches the farther of the two.
 */
export interface Share extends Estimate {
  /** The least that the true share is likely to be. It is never below 0. */
  readonly low: number;
  /** The most that it is likely to be. It is never above 1. */
  readonly high: number;
}

/**
 * Student's t for a 95% interval, by its series in 1 / freedom (Abramowitz and Stegun, 26.7.5). The
 * last coefficient is set so that one degree of freedom gives the exact 12.706.
 */
export function studentsT(freedom: number): number {
  return 1.96 + (2.372 + (2.823 + (2.556 + 2.995 / freedom) / freedom) / freedom) / freedom;
}

/** From the sum of some observations and of their squares. Each is `unit` times what is measured. */
export function estimate(total: number, squares: number, count: number, unit: number): Estimate {
  const freedom = count - 1;
  const variance = Math.max(0, squares - (total * total) / count) / freedom;
  return {
    mean: total / count / unit,
    margin: freedom ? (studentsT(freedom) * Math.sqrt(variance / count)) / unit : null,
  };
}

/** Agresti and Coull's "add two successes and two failures". */
const ADDED_EACH_WAY = 2;

/**
 * As {@link estimate}, for observations from 0 to `unit`. A run of equal results has no spread, so
 * the interval is taken with some extreme ones added. It is then widened by half an observation,
 * since results come in steps: without that it covers 94% at worst.
 */
export function estimateShare(total: number, squares: number, count: number, unit: number): Share {
  const mean = total / count / unit;
  const paddedCount = count + 2 * ADDED_EACH_WAY;
  const padded = estimate(
    total + ADDED_EACH_WAY * unit,
    squares + ADDED_EACH_WAY * unit ** 2,
    paddedCount,
    unit,
  );
  const reach = padded.margin! + 0.5 / paddedCount;
  const low = Math.max(0, padded.mean - reach);
  const high = Math.min(1, padded.mean + reach);
  return { mean, margin: count > 1 ? Math.max(mean - low, high - mean) : null, low, high };
}
