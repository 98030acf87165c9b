// The operations that the search needs on a hand or a turn. They take seat numbers, not offsets.

import type { PlayCode } from './bits.js';
import { prefersNotToPlay } from './careful.js';
import { addToHand, listPlays, playableNumbers, removeFromHand } from './move-tiles.js';
import { At, HandAt, type NoPlay, type Simulation } from './offsets.js';
import { bestPlay } from './policy.js';
import { handOf } from './simulation.js';
import { Cap, Tuned } from './tuned-terms.js';
import { tunedMerit } from './tuned.js';

export function giveTile(sim: Simulation, seat: number, tile: PlayCode): void {
  addToHand(sim, handOf(seat), tile);
}

export function takeTileBack(sim: Simulation, seat: number, tile: PlayCode): void {
  removeFromHand(sim, handOf(seat), tile);
}

export function clearHand(sim: Simulation, seat: number): void {
  const hand = handOf(seat);
  // The style, and all after it, belongs to the seat and not to its tiles.
  for (let field = 0; field < HandAt.style; field++) sim[hand + field] = 0;
}

export function seatOnTurn(sim: Simulation): number {
  return (sim[At.turn]! - At.hands) / HandAt.length;
}

export function setTurn(sim: Simulation, seat: number): void {
  sim[At.turn] = handOf(seat);
}

/** The plays of the seat on turn, which must have at least one. */
export function playsOnTurn(sim: Simulation): PlayCode[] {
  const hand = sim[At.turn]!;
  const count = listPlays(sim, hand, playableNumbers(sim, hand, At.table));
  return [...sim.subarray(At.plays, At.plays + count)];
}

/** The one of these plays that the seat would pick, by its style. */
export function pickPlay(sim: Simulation, seat: number, plays: readonly PlayCode[]): PlayCode {
  plays.forEach((play, index) => (sim[At.plays + index] = play));
  return bestPlay(sim, handOf(seat), plays.length);
}

/**
 * The lead that the tuned policy expects of a play, in points. Only differences mean anything.
 *
 * @param leaderSize - How many tiles the shortest other hand holds.
 */
export function expectedLead(
  sim: Simulation,
  seat: number,
  play: PlayCode,
  leaderSize: number,
): number {
  return tunedMerit(sim, handOf(seat), play, Math.min(leaderSize, Cap.handSize)) / Tuned.point;
}

/** Whether a careful seat, whose best play is this, would draw or pass by choice instead. */
export function wouldHoldBack(
  sim: Simulation,
  seat: number,
  play: PlayCode,
  instead: NoPlay,
): boolean {
  return prefersNotToPlay(sim, handOf(seat), play, instead);
}
