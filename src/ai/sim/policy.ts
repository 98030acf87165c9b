// How each seat picks its plays in a rollout. A seat looks only at its own hand and the public table.

import { throwDice } from './dice.js';
import {
  At,
  costs,
  Hand,
  lowest,
  none,
  position,
  Setting,
  setting,
  wantedNumbers,
} from './position.js';
import { Weight, weights } from './weights.js';

/** The ways that a seat can play. */
export const enum Style {
  /** Any tile that fits. */
  random,
  /** The tile that costs most. */
  greedy,
  /** As a careful person does. */
  careful,
  /** By the tuned weights, which is how Hard expects to play itself. */
  tuned,
}

function count(mask: number): number {
  let bits = mask - ((mask >> 1) & 0x55555);
  bits = (bits & 0x33333) + ((bits >> 2) & 0x33333);
  return Math.imul((bits + (bits >> 4)) & 0xf0f0f, 0x1010101) >> 24;
}

/** Medium's habits, as far as they are quick to work out, in tenths of a point. */
function carefulMerit(hand: number, inner: number, outer: number, table: number): number {
  const inners = position[hand + inner]!;
  const outers = position[hand + outer]!;
  const followUps = count(outers) - 1;
  const left = position[table + At.left + outer]!;
  const merit = 10 * costs[(inner << 5) | outer]! - 3 * (left - followUps);
  if (inner === outer) {
    const isDead = left <= setting[Setting.toes]! && position[table + At.stock];
    return merit + (isDead ? 0 : 100) + (followUps ? 40 * Math.min(followUps, 3) : -20);
  }
  const doubles = position[table + At.doubles]!;
  return (
    merit -
    none(followUps) * (40 + 10 * ((doubles >> outer) & 1)) -
    none(inners & (inners - 1)) * (20 + 10 * ((doubles >> inner) & 1)) +
    3 * (none(position[table + At.ends + outer]!) & (outers >> outer)) * costs[outer * 33]! -
    3 * (none(position[table + At.ends + inner]! ^ 1) & (inners >> inner)) * costs[inner * 33]!
  );
}

export function currentRow(): number {
  return position[At.stock] ? Weight.length * (1 + setting[Setting.drawsOn]!) : 0;
}

/** `opens` is 1 if the play brings the number onto the open ends, and -1 if it takes it off. */
function meritOfHalf(row: number, hand: number, number: number, opens: number): number {
  const partners = position[hand + number]!;
  const held = count(partners);
  const hidden = position[At.left + number]! - held;
  const ownDouble = (partners >> number) & 1;
  const others = held - ownDouble - 1;
  const kept = 2 - none(others) - none(others >> 1);
  // The double is laid, hidden or in the hand; and the hand keeps 0, 1 or more others of the number.
  const holding = 3 * (((position[At.doubles]! >> number) & 1) + ownDouble) + kept;
  return (
    weights[row + Weight.half + holding]! +
    weights[row + Weight.halfHidden + none(others)]! * hidden +
    opens *
      (weights[row + Weight.opens + holding]! +
        weights[row + Weight.opensHidden]! * hidden +
        weights[row + Weight.opensOwnDouble]! * ownDouble * costs[number * 33]!)
  );
}

/** How many tiles the shortest other hand holds, counting no further than 4. */
export function shortestBesides(hand: number): number {
  let sizes = 16;
  for (let other = At.hands; other < setting[Setting.end]!; other += Hand.length) {
    const size = position[other + Hand.size]!;
    sizes |= (+(other !== hand) & none(size >> 2)) << size;
  }
  return lowest(sizes);
}

/** What the tuned policy thinks of a play. */
export function tunedMerit(hand: number, inner: number, outer: number, shortest: number): number {
  const stock = position[At.stock]!;
  const row = currentRow();
  const followUps = count(position[hand + outer]!) - 1;
  const hidden = position[At.left + outer]! - followUps - 1;
  const merit =
    weights[row + Weight.cost + shortest - 1]! * costs[(inner << 5) | outer]! +
    weights[row + Weight.hidden]! * hidden;
  if (inner !== outer) {
    const closes = none((position[At.ends + inner]! ^ 1) | position[At.missing]!);
    return (
      merit +
      weights[row + Weight.noFollowUp]! * none(followUps) +
      meritOfHalf(row, hand, inner, 0 - closes) +
      meritOfHalf(row, hand, outer, none(position[At.ends + outer]!))
    );
  }
  // Counted as if a foot had three toes, so that the same weights serve for fewer.
  const toesOut = Math.min(hidden + 3 - setting[Setting.toes]!, 4);
  return (
    merit +
    weights[row + Weight.double + 4 * toesOut + Math.min(followUps, 3)]! +
    weights[row + Weight.doubleHidden]! * hidden +
    weights[row + Weight.doubleEarly]! * shortest +
    weights[row + Weight.doubleHeld]! * Math.min(position[hand + Hand.size]!, 8) +
    weights[row + Weight.doubleStock + none(followUps)]! * stock +
    weights[row + Weight.deadStock]! * +(followUps + toesOut < 3) * stock
  );
}

/** The play that a hand makes, given the numbers that it can play on. `table` is 0 for the present one. */
export function choose(hand: number, fits: number, table: number): number {
  const style = position[hand + Hand.style]!;
  const shortest = style === Style.tuned ? shortestBesides(hand) : 0;
  let choice = 0;
  let best = -1e9;
  for (let inners = fits; inners; inners &= inners - 1) {
    const inner = lowest(inners);
    const partners = position[hand + inner]!;
    if (!((fits & (fits - 1)) | (partners & (partners - 1))))
      return (inner << 5) | lowest(partners);
    for (let outers = partners; outers; outers &= outers - 1) {
      const outer = lowest(outers);
      const play = (inner << 5) | outer;
      let merit;
      if (style === Style.careful) merit = carefulMerit(hand, inner, outer, table) | 0;
      else if (style === Style.tuned) merit = tunedMerit(hand, inner, outer, shortest) | 0;
      else merit = style === Style.greedy ? (costs[play]! << 8) + (throwDice() & 255) : throwDice();
      const isBetter = (best - merit) >> 31;
      best ^= (best ^ merit) & isBetter;
      choice ^= (choice ^ play) & isBetter;
    }
  }
  return choice;
}

/**
 * How much worse a past play was than the one that the seat's style would make with this hand, in
 * tenths of a point. To a seat that goes by weight alone, one point is a clear difference.
 */
export function regretOf(hand: number, play: number, table: number): number {
  const best = choose(hand, position[hand + Hand.numbers]! & wantedNumbers(table), table);
  if (best === play) return 0;
  return position[hand + Hand.style] === Style.greedy
    ? 50 * (costs[best]! - costs[play]!)
    : carefulMerit(hand, best >> 5, best & 31, table) -
        carefulMerit(hand, play >> 5, play & 31, table);
}
