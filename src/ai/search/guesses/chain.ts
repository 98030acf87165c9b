// Samples the hidden hands by Markov chain Monte Carlo. Each guess comes from the last by a few trades
// of tiles between slots, and each trade is accepted or undone by the Metropolis rule.
//
// No guess contradicts a draw or a pass. Among the rest, a guess is less likely if a seat's past
// moves would have been poor ones with the hand that the guess gives it.

import {
  addWork,
  clearHand,
  encodeTile,
  giveTile,
  type MoveCode,
  nextFraction,
  NoPlay,
  randomBelow,
  Regret,
  regretOf,
  setBoneyardSize,
  shuffleIn,
  type Simulation,
  takeTileBack,
  workDone,
} from '../../kernel/index.js';
import { BONEYARD, type Hidden } from './slots.js';

/** One past move of a seat, to be judged with a guess at its hand. */
export interface PastMove {
  readonly move: MoveCode;
  /** The index under which the simulation saved the table as it stood before the move. */
  readonly table: number;
  /** How many tiles it brought into the hand. */
  readonly taken: number;
}

/** Only huge hands reach this, which is about ten times the usual work. */
const MAX_WORK_PER_GUESS = 8000;
/**
 * One trade in this many rotates three tiles. Three seats can each hold a tile that only the next may
 * take, and no swap of two would ever move those.
 */
const TRADES_PER_ROTATION = 8;

/**
 * Returns a function that makes the next guess, and deals it into the boneyard and the other seats'
 * hands, which must be empty.
 *
 * @param guess - For each slot, the index of the tile that it holds. It is changed in place.
 * @param pasts - By seat, the moves to judge a guess by, from the last back.
 */
export function createChain(
  sim: Simulation,
  { tiles, unseenCount, slots }: Hidden,
  guess: number[],
  pasts: readonly (readonly PastMove[])[],
): () => void {
  const codes = tiles.map((tile) => encodeTile(tile));
  const seats = slots.map(({ seat }) => seat);
  const firstSlots = pasts.map((_, seat) => seats.indexOf(seat));
  const handSlots = seats.filter((seat) => seat !== BONEYARD).length;

  /** Gives a seat the tiles that the guess says it still holds. The viewer has no slots. */
  function fillHand(seat: number): void {
    for (let slot = firstSlots[seat]!; slot >= 0 && seats[slot] === seat; slot++) {
      if (guess[slot]! < unseenCount) giveTile(sim, seat, codes[guess[slot]!]!);
      addWork(sim, 1);
    }
  }

  /** Takes a seat's moves back one by one and adds up their regrets, stopping once past a limit. */
  function regretOfSeat(seat: number, limit: number): number {
    const past = pasts[seat]!;
    if (!past.length) return 0;
    let lastDrawn = firstSlots[seat]!;
    let total = 0;
    fillHand(seat);
    for (let index = 0; index < past.length && total <= limit; index++) {
      const { move, table, taken } = past[index]!;
      if (move >= 0) giveTile(sim, seat, move);
      for (let count = 0; count < taken; count++)
        takeTileBack(sim, seat, codes[guess[lastDrawn++]!]!);
      if (move !== NoPlay.none) total += regretOf(sim, seat, move, table);
    }
    addWork(sim, past.length);
    clearHand(sim, seat);
    return total;
  }

  const regrets = pasts.map((_, seat) => regretOfSeat(seat, Infinity));
  const trialRegrets = [...regrets];

  /** The Metropolis rule, for a trade that has just changed these seats' hands. */
  function isAccepted(changed: readonly number[]): boolean {
    // The acceptable rise in regret is drawn first, so that the sum can stop as soon as it is too high.
    let slack = Math.floor(-Regret.clear * Math.log(nextFraction(sim)));
    for (const seat of changed) slack += regrets[seat]!;
    for (const seat of changed) {
      trialRegrets[seat] = regretOfSeat(seat, slack);
      slack -= trialRegrets[seat];
      if (slack < 0) return false;
    }
    for (const seat of changed) regrets[seat] = trialRegrets[seat]!;
    return true;
  }

  /** Tries giving slot `a` the tile of `b`, `b` that of `c`, and `c` that of `a`. If `c` is `b`, it is a swap. */
  function tryTrade(a: number, b: number, c: number): void {
    const tileA = guess[a]!;
    const tileB = guess[b]!;
    const tileC = guess[c]!;
    if (slots[a]!.allows === slots[b]!.allows || a === c) return;
    if (!slots[a]!.allows[tileB] || !slots[b]!.allows[tileC] || !slots[c]!.allows[tileA]) return;
    guess[a] = tileB;
    guess[b] = tileC;
    guess[c] = tileA;
    const changed = [seats[a]!];
    if (b < handSlots && seats[b] !== seats[a]) changed.push(seats[b]!);
    if (c < handSlots && seats[c] !== seats[a] && seats[c] !== seats[b]) changed.push(seats[c]!);
    if (isAccepted(changed)) return;
    guess[a] = tileA;
    guess[b] = tileB;
    guess[c] = tileC;
  }

  return () => {
    const workLimit = workDone(sim) + MAX_WORK_PER_GUESS;
    for (let left = handSlots; left > 0 && workDone(sim) < workLimit; left--) {
      const a = randomBelow(sim, handSlots);
      const b = randomBelow(sim, slots.length);
      tryTrade(a, b, randomBelow(sim, TRADES_PER_ROTATION) ? b : randomBelow(sim, slots.length));
    }
    for (let seat = 0; seat < pasts.length; seat++) fillHand(seat);
    for (let slot = handSlots; slot < slots.length; slot++) {
      shuffleIn(sim, slot - handSlots, codes[guess[slot]!]!);
    }
    setBoneyardSize(sim, slots.length - handSlots);
    addWork(sim, slots.length - handSlots);
  };
}
