// The course of a game: its rounds, who wins, and how it can stop.

import type { GameState } from '../../core/game/state.js';
import type { Rules } from '../../core/rules/rules.js';

/** The numbers from 0 to `count - 1`. */
export function upTo(count: number): number[] {
  return [...Array<undefined>(count).keys()];
}

/** One center for each round that the rules provide for. */
export function plannedCenters({ set, rounds }: Rules): number[] {
  if (typeof rounds === 'object') return [...rounds];
  const all = upTo(set + 1).reverse();
  return rounds === 'all' ? all : all.slice(0, rounds);
}

export function lowestSeats(scores: readonly number[]): number[] {
  return upTo(scores.length).filter((seat) => scores.every((other) => scores[seat]! <= other));
}

/** Whether the host has ended the game. */
export function wasStopped({ round }: GameState): boolean {
  return round.events.some(({ type }) => type === 'game-ended');
}

/** Whether the round was played to its end, so that it has a result and its hands are face up. */
export function isRoundFinished(state: GameState): boolean {
  if (!wasStopped(state)) return state.phase !== 'playing';
  return state.round.events.some(({ type }) => type === 'scored');
}

/** The seat that has laid its last tile, or `null`. */
export function seatThatIsOut({ round }: GameState): number | null {
  const seat = round.hands.findIndex((hand) => hand.length === 0);
  return seat < 0 ? null : seat;
}

/** Each seat's total after so many rounds. */
export function totalsAfter(
  { names, startingTotals, results }: GameState,
  rounds: number,
): number[] {
  const played = results.slice(0, rounds);
  return names.map((_, seat) =>
    played.reduce((total, { scores }) => total + scores[seat]!, startingTotals?.[seat] ?? 0),
  );
}

/** The round as the scoring hooks are told of it. */
export function roundOf(state: GameState) {
  const { index, center } = state.round;
  return { round: index, center, totals: totalsAfter(state, index) };
}
