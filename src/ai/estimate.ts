/** A measured mean. Its 95% interval runs from `mean - margin` to `mean + margin`. */
export interface Estimate {
  /** The mean over all the games. */
  readonly mean: number;
  /** Half the width of the interval, or `null` from a single seed. */
  readonly margin: number | null;
}

/** From the sum of some observations and of their squares. Each is `unit` times what is measured. */
export function estimate(total: number, squares: number, count: number, unit: number): Estimate {
  const freedom = count - 1;
  // Student's t for 95%, by its series.
  const t = 1.96 + (2.372 + (2.823 + (2.556 + 2.995 / freedom) / freedom) / freedom) / freedom;
  const variance = Math.max(0, squares - (total * total) / count) / freedom;
  return {
    mean: total / count / unit,
    margin: freedom ? (t * Math.sqrt(variance / count)) / unit : null,
  };
}
