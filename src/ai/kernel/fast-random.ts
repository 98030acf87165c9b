// A simulation's own random numbers, from a linear congruential generator. Only its high bits are used,
// which are good enough to shuffle by, and a step is one multiplication.

import { At, type Simulation } from './offsets.js';

const enum Lcg {
  /** From Steele and Vigna, "Computationally easy, spectrally good multipliers" (2022). */
  multiplier = 0x915f77f5 | 0,
  /** Enough for any choice here, and few enough that 512 times a result fits in 31 bits. */
  resultBits = 22,
}

/** `fraction` is from 0 up to 1, as `Math.random` gives. */
export function seedRandom(sim: Simulation, fraction: number): void {
  sim[At.random] = fraction * 2 ** 32;
}

/** A whole number from 0 up to, but not including, a `limit` of at most 512. */
export function randomBelow(sim: Simulation, limit: number): number {
  const state = (sim[At.random] = (Math.imul(sim[At.random]!, Lcg.multiplier) + 1) | 0);
  return Math.imul(state >>> (32 - Lcg.resultBits), limit) >> Lcg.resultBits;
}

/** A number between 0 and 1, and never either. */
export function nextFraction(sim: Simulation): number {
  randomBelow(sim, 1);
  return ((sim[At.random]! >>> 0) + 0.5) / 2 ** 32;
}

/**
 * A number from 0 up to 1 for one moment of a rollout, which is named by a hand and any other number.
 * It is a hash of those and the generator's state, and leaves the state alone. So two rollouts of one
 * guess have the same luck at the same moment, however differently they got there.
 */
export function luckOf(sim: Simulation, hand: number, moment: number): number {
  const mixed = Math.imul(sim[At.random]! ^ ((hand << 16) + moment), Lcg.multiplier);
  return (Math.imul(mixed ^ (mixed >>> 15), Lcg.multiplier) >>> 0) / 2 ** 32;
}
