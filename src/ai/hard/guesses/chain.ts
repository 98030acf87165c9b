// Moves from one guess to the next. No guess goes against a proof. Among the rest, a guess is the less
// likely, the more a seat would have regretted its moves with the hand that the guess gives it.
//
// Guesses form a Markov chain. Each comes from the last by a few trades between slots, and each trade
// is kept or taken back by the Metropolis rule.

import { At, type Move, NoPlay, type Position } from '../kernel/layout.js';
import { setBoneyardSize, shuffleIn } from '../kernel/deal.js';
import { kernelTile } from '../kernel/load.js';
import { handOf } from '../kernel/position.js';
import { below, nextFraction } from '../kernel/random.js';
import { Regret, regretOf } from '../kernel/regret.js';
import { emptyHand, giveUp, take } from '../kernel/tiles.js';
import { BONEYARD, type Hidden } from './slots.js';

/** One move of a seat, to be made again with a guess at its hand. */
export interface PastMove {
  readonly move: Move;
  /** Where the position keeps the table as it stood before the move. */
  readonly table: number;
  /** How many tiles it brought into the hand. */
  readonly taken: number;
}

const enum Trades {
  /** With huge hands, those for one guess stop at this much work: some ten times the usual. */
  mostWork = 8000,
  /** Three seats can each hold a tile that only the next may take, which no swap would ever move. */
  perRotation = 8,
}

/**
 * Returns a function that makes the next guess, and deals it into the boneyard and the other seats'
 * hands, which must be empty.
 *
 * @param guess - For each slot, the index of the tile that it holds. It is changed in place.
 * @param pasts - By seat, the moves to judge a guess by, from the last back.
 */
export function createChain(
  position: Position,
  { tiles, unseenCount, slots }: Hidden,
  guess: number[],
  pasts: readonly (readonly PastMove[])[],
): () => void {
  const kernelTiles = tiles.map((tile) => kernelTile(tile));
  const seats = slots.map(({ seat }) => seat);
  const firstSlots = pasts.map((_, seat) => seats.indexOf(seat));
  const handSlots = seats.filter((seat) => seat !== BONEYARD).length;

  /** Gives a seat the tiles that the guess says it still holds. The viewer has no slots. */
  function fillHand(seat: number): void {
    for (let slot = firstSlots[seat]!; slot >= 0 && seats[slot] === seat; slot++) {
      if (guess[slot]! < unseenCount) take(position, handOf(seat), kernelTiles[guess[slot]!]!);
      position[At.work]!++;
    }
  }

  /** Takes a seat's moves back one by one and adds up their regrets, stopping once past a limit. */
  function regretOfSeat(seat: number, limit: number): number {
    const past = pasts[seat]!;
    if (!past.length) return 0;
    const hand = handOf(seat);
    let lastDrawn = firstSlots[seat]!;
    let total = 0;
    fillHand(seat);
    for (let index = 0; index < past.length && total <= limit; index++) {
      const { move, table, taken } = past[index]!;
      if (move >= 0) take(position, hand, move);
      for (let count = 0; count < taken; count++)
        giveUp(position, hand, kernelTiles[guess[lastDrawn++]!]!);
      if (move !== NoPlay.none) total += regretOf(position, hand, move, table);
    }
    position[At.work]! += past.length;
    emptyHand(position, hand);
    return total;
  }

  const regrets = pasts.map((_, seat) => regretOfSeat(seat, Infinity));
  const trialRegrets = [...regrets];

  /** The Metropolis rule, for a trade that has just changed these seats' hands. */
  function isAccepted(changed: readonly number[]): boolean {
    // Drawing the rise in regret that will pass first lets the adding up stop early.
    let slack = Math.floor(-Regret.clear * Math.log(nextFraction(position)));
    for (const seat of changed) slack += regrets[seat]!;
    for (const seat of changed) {
      slack -= trialRegrets[seat] = regretOfSeat(seat, slack);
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
    const workLimit = position[At.work]! + Trades.mostWork;
    for (let left = handSlots; left > 0 && position[At.work]! < workLimit; left--) {
      const a = below(position, handSlots);
      const b = below(position, slots.length);
      tryTrade(a, b, below(position, Trades.perRotation) ? b : below(position, slots.length));
    }
    for (let seat = 0; seat < pasts.length; seat++) fillHand(seat);
    for (let slot = handSlots; slot < slots.length; slot++) {
      shuffleIn(position, slot - handSlots, kernelTiles[guess[slot]!]!);
    }
    setBoneyardSize(position, slots.length - handSlots);
    position[At.work]! += slots.length - handSlots;
  };
}
