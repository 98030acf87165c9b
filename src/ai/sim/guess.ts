// Guesses at where the hidden tiles are. A guess is the less likely, the more often a seat would
// have played otherwise with the hand that it gives that seat.
//
// Dealing at random and rejecting what cannot be might never end. So the first guess is built by
// matching tiles to slots, which takes a bounded time, and each later one comes from the last by a
// fixed number of trades, accepted by the Metropolis rule.

import { invalid } from '../../input.js';
import type { PlayerView } from '../../view/view.js';
import type { Beliefs } from '../beliefs.js';
import { below, FACES, throwDice } from './dice.js';
import { regretOf } from './policy.js';
import { At, codeOf, Hand, handOf, lowest, position, take } from './position.js';
import { giveUp, shuffleIn } from './rollout.js';
import { loadTable } from './table.js';

/** A play with this much more regret than another is taken to be 1/e as likely. */
const CLEAR_REGRET = 10;
/** No play counts for more, since anyone may have a reason that we do not see. */
const MOST_REGRET = 40;

/** For each slot, the place in `beliefs.tiles` of the tile that it holds. */
export const guess = /* @__PURE__ */ new Int32Array(190);
/** For each slot, its seat; and for each tile, how the kernel writes it. */
const seats = /* @__PURE__ */ new Int32Array(190);
const codes = /* @__PURE__ */ new Int32Array(190);
/** For each seat: its first slot, and its regret under the guess and under the trade being tried. */
const firsts = /* @__PURE__ */ new Int32Array(12);
const regrets = /* @__PURE__ */ new Int32Array(12);
const trialRegrets = /* @__PURE__ */ new Int32Array(12);
let beliefs: Beliefs;
let inHands = 0;

/** Takes a seat's moves back one by one, and adds up the regret of its plays until it passes a limit. */
function regretOfSeat(seat: number, limit: number): number {
  const { unseen, pasts } = beliefs;
  const hand = handOf(seat);
  let slot = firsts[seat]!;
  let total = 0;
  for (let held = slot; seats[held] === seat; held++) {
    if (guess[held]! < unseen) take(hand, codes[guess[held]!]!);
  }
  for (const table of pasts[seat]!) {
    if (table) {
      const play = position[table + At.turn]!;
      take(hand, play);
      total += Math.min(MOST_REGRET, regretOf(hand, play, table));
      if (total > limit) break;
    } else {
      const drawn = codes[guess[slot++]!]!;
      giveUp(hand, drawn >> 5, drawn & 31);
    }
  }
  for (let at = 0; at < Hand.style; at++) position[hand + at] = 0;
  return total;
}

/** Tries passing tiles between a slot in a hand and one or two other slots. */
function stir(tradesPerSlot: number): void {
  const { slots } = beliefs;
  for (let trades = tradesPerSlot * inHands; trades > 0; trades--) {
    const a = below(inHands);
    const b = below(slots.length);
    // Three seats can each hold a tile that only the next may take, which no swap would move.
    const c = trades & 7 ? b : below(slots.length);
    const tileA = guess[a]!;
    const tileB = guess[b]!;
    const tileC = guess[c]!;
    if (
      slots[a]!.allows === slots[b]!.allows ||
      a === c ||
      !(slots[a]!.allows[tileB] && slots[b]!.allows[tileC] && slots[c]!.allows[tileA])
    ) {
      continue;
    }
    guess[a] = tileB;
    guess[b] = tileC;
    guess[c] = tileA;
    // The boneyard's seat of -1 falls outside the mask.
    const changed = ((1 << seats[a]!) | (1 << seats[b]!) | (1 << seats[c]!)) & 0xfff;
    let allowed = (-CLEAR_REGRET * Math.log((throwDice() + 1) / FACES)) | 0;
    for (let each = changed; each; each &= each - 1) allowed += regrets[lowest(each)]!;
    for (let each = changed; each && allowed >= 0; each &= each - 1) {
      allowed -= trialRegrets[lowest(each)] = regretOfSeat(lowest(each), allowed);
    }
    if (allowed >= 0) {
      for (let each = changed; each; each &= each - 1)
        regrets[lowest(each)] = trialRegrets[lowest(each)]!;
    } else {
      guess[a] = tileA;
      guess[b] = tileB;
      guess[c] = tileC;
    }
  }
}

/** Loads the view's table, and makes the first guess. */
export function startGuessing(view: PlayerView, given: Beliefs): void {
  const { tiles, slots, styles } = (beliefs = given);
  const size = tiles.length;
  inHands = slots.filter(({ seat }) => seat >= 0).length;
  const slotOf = tiles.map(() => -1);
  const place = (slot: number, tried: Set<number>): boolean => {
    const start = below(size);
    // A free tile first, and only then one that another slot has to give up.
    for (let step = 0; step < 2 * size; step++) {
      const tile = (start + step) % size;
      const holder = slotOf[tile]!;
      if (!slots[slot]!.allows[tile] || tried.has(tile) || (holder >= 0 && step < size)) continue;
      if (holder < 0 || place(holder, tried.add(tile))) {
        slotOf[tile] = slot;
        guess[slot] = tile;
        return true;
      }
    }
    return false;
  };
  if (slots.length !== size || !slots.every((_, slot) => place(slot, new Set()))) {
    throw invalid('invalid-state', 'view', {}, 'one from viewFor: no deal fits this one');
  }
  loadTable(view, styles);
  seats.fill(-1);
  slots.forEach(({ seat }, slot) => {
    seats[slot] = seat;
    codes[slot] = codeOf(tiles[slot]!);
  });
  styles.forEach((_, seat) => {
    firsts[seat] = slots.findIndex((slot) => slot.seat === seat);
    regrets[seat] = regretOfSeat(seat, 1e9);
  });
  stir(30);
}

/** Makes the next guess, and fills the position's other hands and its boneyard from it. */
export function dealGuess(): void {
  stir(1);
  const { slots, unseen } = beliefs;
  for (let slot = 0; slot < slots.length; slot++) {
    const tile = guess[slot]!;
    if (slot >= inHands) shuffleIn(codes[tile]!);
    else if (tile < unseen) take(handOf(seats[slot]!), codes[tile]!);
  }
}
