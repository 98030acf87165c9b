// A position's own random numbers, from a linear congruential generator. Only its high bits are used,
// which are good enough to shuffle by, and a step is one multiplication.

import { At, type Position } from './layout.js';

const enum Generator {
  /** From Steele and Vigna, "Computationally easy, spectrally good multipliers" (2022). */
  multiplier = 0x915f77f5 | 0,
  /** Enough for any choice here, and few enough that 512 times a result fits in 31 bits. */
  resultBits = 22,
}

/** `fraction` is from 0 up to 1, as `Math.random` gives. */
export function seedRandom(position: Position, fraction: number): void {
  position[At.random] = fraction * 2 ** 32;
}

/** A whole number from 0 up to, but not including, a `limit` of at most 512. */
export function below(position: Position, limit: number): number {
  const state = (position[At.random] =
    (Math.imul(position[At.random]!, Generator.multiplier) + 1) | 0);
  return Math.imul(state >>> (32 - Generator.resultBits), limit) >> Generator.resultBits;
}

/** A number between 0 and 1, and never either. */
export function nextFraction(position: Position): number {
  below(position, 1);
  return ((position[At.random]! >>> 0) + 0.5) / 2 ** 32;
}

/** Returns a function that winds the numbers back to here, so that several choices meet the same luck. */
export function markRandom(position: Position): () => void {
  const state = position[At.random]!;
  return () => (position[At.random] = state);
}
