// Samples the hidden hands, and the seats' styles, by Markov chain Monte Carlo. Each guess comes from
// the last by a few trades of tiles between slots, each accepted or undone by the Metropolis rule.
//
// No guess contradicts a draw or a pass. Among the rest, a guess is less likely if a seat's past
// moves would have been unlikely ones, with the hand and the style that the guess gives it.
//
// The lists that a trade reads are typed arrays, or come from `Array.from`. Those from `map` change
// their hidden type as V8 warms up, and each change stalls a decision while this is compiled again.

import {
  addWork,
  chanceOfMove,
  clearHand,
  encodeTile,
  giveTile,
  type MoveCode,
  nextFraction,
  NoPlay,
  randomBelow,
  setBoneyardSize,
  setStyle,
  shuffleIn,
  type Simulation,
  takeTileBack,
  workDone,
} from '../../kernel/index.js';
import { BONEYARD, type Hidden } from './slots.js';
import type { StyleOdds } from './style-odds.js';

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

// `npm run tune -- guesses` shows what these two buy, for their time.
/** A guess tries this many trades for each tile in the hands. */
const TRADES_PER_TILE = 3 / 4;
/** A trade within one hand only changes when each tile came to it, so one in this many is tried. */
const TRADES_WITHIN_A_HAND = 4;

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
  guess: Int32Array,
  pasts: readonly (readonly PastMove[])[],
  styleOdds: StyleOdds,
): () => void {
  const codes = Int32Array.from(tiles, (tile) => encodeTile(tile));
  const seats = Int32Array.from(slots, ({ seat }) => seat);
  const allows = Array.from(slots, (slot) => slot.allows);
  const firstSlots = Int32Array.from(pasts, (_, seat) => seats.indexOf(seat));
  const endSlots = Int32Array.from(pasts, (_, seat) => seats.lastIndexOf(seat) + 1);
  const handSlots = seats.filter((seat) => seat !== BONEYARD).length;

  /** Gives another seat the tiles that the guess says it still holds. */
  function fillHand(seat: number): void {
    const end = endSlots[seat]!;
    for (let slot = firstSlots[seat]!; slot < end; slot++) {
      const tile = guess[slot]!;
      if (tile < unseenCount) giveTile(sim, seat, codes[tile]!);
    }
    addWork(sim, end - firstSlots[seat]!);
  }

  function drawStyle(seat: number): number {
    const odds = styleOdds[seat]!;
    let style = 0;
    let left = nextFraction(sim) - odds[0]!;
    while (left > 0 && style < odds.length - 1) left -= odds[++style]!;
    return style;
  }

  const otherSeats = [...pasts.keys()].filter((seat) => firstSlots[seat]! >= 0);
  const styles = Int32Array.from(pasts, (_, seat) => drawStyle(seat));

  /** Takes a seat's moves back one by one and multiplies their chances, stopping once below a floor. */
  function likelihoodOf(seat: number, floor: number): number {
    const past = pasts[seat]!;
    if (!past.length) return 1;
    let lastDrawn = firstSlots[seat]!;
    let product = 1;
    setStyle(sim, seat, styles[seat]!);
    fillHand(seat);
    for (let index = 0; index < past.length && product >= floor; index++) {
      const { move, table, taken } = past[index]!;
      if (move >= 0) giveTile(sim, seat, move);
      for (let count = 0; count < taken; count++) {
        takeTileBack(sim, seat, codes[guess[lastDrawn++]!]!);
      }
      if (move !== NoPlay.none) product *= chanceOfMove(sim, seat, move, table);
    }
    addWork(sim, past.length);
    clearHand(sim, seat);
    return product;
  }

  const likelihoods = Float64Array.from(pasts, (_, seat) => likelihoodOf(seat, 0));
  const trialLikelihoods = likelihoods.slice();

  /** The Metropolis rule, for a change that has just been made to these seats. */
  function isAccepted(changed: readonly number[]): boolean {
    // The least acceptable likelihood is drawn first, so that a product can stop as soon as it is too low.
    let floor = nextFraction(sim);
    for (const seat of changed) floor *= likelihoods[seat]!;
    for (const seat of changed) {
      trialLikelihoods[seat] = likelihoodOf(seat, floor);
      floor /= trialLikelihoods[seat];
      if (floor > 1) return false;
    }
    for (const seat of changed) likelihoods[seat] = trialLikelihoods[seat]!;
    return true;
  }

  /** Proposes a style by the odds from past rounds, so that only this round is left to judge it by. */
  function tryStyle(seat: number): void {
    const before = styles[seat]!;
    styles[seat] = drawStyle(seat);
    if (styles[seat] !== before && !isAccepted([seat])) styles[seat] = before;
  }

  /** Tries giving slot `a` the tile of `b`, `b` that of `c`, and `c` that of `a`. If `c` is `b`, it is a swap. */
  function tryTrade(a: number, b: number, c: number): void {
    const tileA = guess[a]!;
    const tileB = guess[b]!;
    const tileC = guess[c]!;
    if (allows[a] === allows[b] || a === c) return;
    if (!allows[a]![tileB] || !allows[b]![tileC] || !allows[c]![tileA]) return;
    if (seats[a] === seats[b] && randomBelow(sim, TRADES_WITHIN_A_HAND)) return;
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
    tryStyle(otherSeats[randomBelow(sim, otherSeats.length)]!);
    for (let left = handSlots * TRADES_PER_TILE; left > 0 && workDone(sim) < workLimit; left--) {
      const a = randomBelow(sim, handSlots);
      const b = randomBelow(sim, slots.length);
      tryTrade(a, b, randomBelow(sim, TRADES_PER_ROTATION) ? b : randomBelow(sim, slots.length));
    }
    for (const seat of otherSeats) {
      fillHand(seat);
      setStyle(sim, seat, styles[seat]!);
    }
    for (let slot = handSlots; slot < slots.length; slot++) {
      shuffleIn(sim, slot - handSlots, codes[guess[slot]!]!);
    }
    setBoneyardSize(sim, slots.length - handSlots);
    addWork(sim, slots.length - handSlots);
  };
}
