// Guesses at where the hidden tiles are, each as likely as the beliefs make it.
//
// Dealing at random and rejecting what cannot be might never end. So the first guess is built by
// matching tiles to slots, which takes a bounded time, and each later one comes from the last by a
// fixed number of trades, accepted by the Metropolis rule.

import { invalid } from '../../input.js';
import type { Beliefs } from '../beliefs.js';
import { below, FACES, throwDice } from './dice.js';
import { codeOf, handOf, take } from './position.js';
import { shuffleIn } from './rollout.js';

/** For each slot, the place in `beliefs.tiles` of the tile that it holds. */
export const guess = /* @__PURE__ */ new Int32Array(190);
/** The weight of tile `t` in slot `s`, at `s * size + t`. */
let weights: Float64Array | undefined;
let size = 0;
let inHands = 0;
let unseen = 0;
/** For each slot in a hand, that hand; and for each tile, how the kernel writes it. */
const hands = /* @__PURE__ */ new Int32Array(190);
const codes = /* @__PURE__ */ new Int32Array(190);

/** Tries passing tiles between a slot in a hand and one or two other slots. */
function stir(tradesPerSlot: number): void {
  const weight = weights!;
  for (let trades = tradesPerSlot * inHands; trades > 0; trades--) {
    const a = below(inHands);
    const b = below(size);
    // Three seats can each hold a tile that only the next may take, which no swap would move.
    const c = trades & 3 ? b : below(size);
    const tileA = guess[a]!;
    const tileB = guess[b]!;
    const tileC = guess[c]!;
    let now = weight[a * size + tileA]! * weight[b * size + tileB]!;
    let then = weight[a * size + tileB]! * weight[c * size + tileA]!;
    if (c !== b) {
      now *= weight[c * size + tileC]!;
      then *= weight[b * size + tileC]!;
    }
    if (now * throwDice() < then * FACES && a !== b && a !== c) {
      guess[a] = tileB;
      guess[b] = tileC;
      guess[c] = tileA;
    }
  }
}

/** Makes the first guess. */
export function startGuessing(beliefs: Beliefs): void {
  const { tiles, slots } = beliefs;
  unseen = beliefs.unseen;
  size = tiles.length;
  inHands = slots.filter(({ seat }) => seat >= 0).length;
  const slotOf = tiles.map(() => -1);
  const place = (slot: number, tried: Set<number>): boolean => {
    const start = below(size);
    // A free tile first, and only then one that another slot has to give up.
    for (let step = 0; step < 2 * size; step++) {
      const tile = (start + step) % size;
      const holder = slotOf[tile]!;
      if (!slots[slot]!.weights[tile] || tried.has(tile) || (holder >= 0 && step < size)) continue;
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
  weights ??= new Float64Array(190 * 190);
  slots.forEach((slot, index) => {
    weights!.set(slot.weights, index * size);
    hands[index] = handOf(slot.seat);
    codes[index] = codeOf(tiles[index]!);
  });
  stir(50);
}

/** Makes the next guess, and fills the position's other hands and its boneyard from it. */
export function dealGuess(): void {
  stir(2);
  for (let slot = 0; slot < size; slot++) {
    const tile = guess[slot]!;
    if (slot >= inHands) shuffleIn(codes[tile]!);
    else if (tile < unseen) take(hands[slot]!, codes[tile]!);
  }
}
