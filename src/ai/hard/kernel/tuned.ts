// The policy that Hard starts from, and follows in its own rollouts: a weighted sum of what the seat
// can see about a play. It estimates the lead that the play is worth, which is the other seats' mean
// score in the round less the seat's own.

import {
  atMost,
  both,
  either,
  has,
  innerOf,
  isLess,
  isOne,
  isZero,
  lowest,
  minusLowest,
  type Numbers,
  only,
  outerOf,
  type Play,
  playOf,
  select,
  sizeOf,
  without,
} from './bits.js';
import { At, Hand, PlayAgain, type Position, Rule, Stage, Table, Weighing } from './layout.js';
import { Cap, Term, Tuned } from './terms.js';
import { WEIGHTS } from './weights.js';

function lacksOf(position: Position, hand: number): Numbers {
  return position[Table.lacks + position[hand + Hand.seat]!]!;
}

function hiddenWith(position: Position, hand: number, number: number): number {
  return position[Table.unplayed + number]! - sizeOf(position[hand + number]!);
}

/** Works out what all of a hand's plays share. */
export function startWeighing(position: Position, hand: number): void {
  const next = position[hand + Hand.next]!;
  let leader = next;
  for (let other = next; other !== hand; other = position[other + Hand.next]!) {
    leader = select(
      isLess(position[other + Hand.size]!, position[leader + Hand.size]!),
      other,
      leader,
    );
  }
  let hiddenFits = 0;
  for (let left = position[Table.open]!; left; left = minusLowest(left)) {
    hiddenFits += hiddenWith(position, hand, lowest(left));
  }
  const leaderSize = position[leader + Hand.size]!;
  const boneyard = position[Table.drawable] ? 1 + position[Rule.mustDraw + Stage.hasDrawn]! : 0;
  const row = Cap.leaderSize * boneyard + atMost(leaderSize, Cap.leaderSize) - 1;
  position[Weighing.row] = Term.length * row;
  position[Weighing.leaderSize] = atMost(leaderSize, Cap.handSize);
  position[Weighing.leaderLacks] = lacksOf(position, leader);
  position[Weighing.nextLacks] = lacksOf(position, next);
  position[Weighing.hiddenFits] = hiddenFits;
}

/**
 * @param sign - 1 for the half that is left showing, and -1 for the one that covers an end.
 * @param ends - How many other ends show the number.
 */
function meritOfHalf(
  position: Position,
  hand: number,
  number: number,
  sign: number,
  ends: number,
): number {
  const weights = WEIGHTS;
  const row = position[Weighing.row]!;
  const partners = position[hand + number]!;
  const held = sizeOf(partners);
  const hidden = position[Table.unplayed + number]! - held;
  const holdsDouble = has(partners, number);
  const kept = held - holdsDouble - 1;
  // The number's double is down (0), hidden (1) or in this hand (2).
  const double = has(position[Table.liveDoubles]!, number) + holdsDouble;
  const holding = (Cap.kept + 1) * double + atMost(kept, Cap.kept);
  const doubleCost = position[At.feltCosts + playOf(number, number)]!;
  const opens =
    Tuned.once *
      (weights[row + Term.opens + holding]! +
        weights[row + Term.opensNextLacks]! * has(position[Weighing.nextLacks]!, number) +
        weights[row + Term.opensLeaderLacks]! * has(position[Weighing.leaderLacks]!, number)) +
    Tuned.each * weights[row + Term.opensHidden]! * hidden +
    weights[row + Term.opensDouble + double]! * doubleCost;
  const repeats = weights[row + Term.repeatsDouble + double]! * doubleCost;
  return (
    Tuned.once * weights[row + Term.half + holding]! +
    Tuned.each * weights[row + Term.halfHidden + isZero(kept)]! * hidden +
    sign * (isZero(ends) * opens + isOne(ends) * repeats)
  );
}

function meritOfDouble(position: Position, hand: number, number: number): number {
  const weights = WEIGHTS;
  const row = position[Weighing.row]!;
  const toes = atMost(sizeOf(position[hand + number]!) - 1, Cap.toes);
  const hidden = hiddenWith(position, hand, number);
  // Counted as if a foot had the most toes, so that the same weights serve for fewer.
  let hiddenToes = atMost(hidden + Cap.toes - position[Rule.toes]!, Cap.hiddenToes);
  if (position[Rule.releasesDeadFoot]) hiddenToes = Math.max(hiddenToes, Cap.toes - toes);
  const drawable = atMost(position[Table.drawable]!, Cap.drawable);
  const leaderSize = position[Weighing.leaderSize]!;
  const playsAgain = 1 - isZero(position[Rule.playAgain]! * toes);
  const dead =
    Tuned.each * weights[row + Term.deadDrawable]! * drawable +
    weights[row + Term.deadHandCost]! * atMost(position[hand + Hand.cost]!, Cap.handCost) +
    Tuned.once * weights[row + Term.deadLeaderSize]! * leaderSize;
  return (
    Tuned.once *
      (weights[row + Term.double + (Cap.toes + 1) * hiddenToes + toes]! +
        weights[row + Term.doubleAgain]! * playsAgain) +
    Tuned.each *
      (weights[row + Term.doubleDrawable + 2 * hiddenToes + isZero(toes)]! * drawable +
        weights[row + Term.doubleHidden]! * hidden +
        weights[row + Term.doubleHandSize]! * atMost(position[hand + Hand.size]!, Cap.handSize) +
        weights[row + Term.doubleLeaderSize]! * leaderSize) +
    isLess(toes + hiddenToes, Cap.toes) * dead
  );
}

/** It follows {@link startWeighing}. Only the differences between one turn's plays mean anything. */
export function tunedMerit(position: Position, hand: number, play: Play): number {
  const weights = WEIGHTS;
  const row = position[Weighing.row]!;
  const inner = innerOf(play);
  const outer = outerOf(play);
  const isDouble = isZero(inner ^ outer);
  const missing = position[Table.missing]!;
  const closes = isOne(position[Table.ends + inner]!) * isZero(missing);
  const opens = isZero(position[Table.ends + outer]!) * (1 - isDouble);
  const open = either(without(position[Table.open]!, closes * only(inner)), opens * only(outer));
  const playable = select(isDouble | isLess(1, missing), only(inner), open);
  const noFollowUp = isZero(minusLowest(position[hand + outer]!));
  const spent = either(
    isZero(minusLowest(position[hand + inner]!)) * only(inner),
    noFollowUp * only(outer),
  );
  const numbers = without(position[hand + Hand.numbers]!, spent);
  const fits = atMost(sizeOf(both(open, numbers)), Cap.fits);
  const size = atMost(position[hand + Hand.size]!, Cap.handSize);
  const drawable = atMost(position[Table.drawable]!, Cap.drawable);
  const hidden = hiddenWith(position, hand, outer);
  const nextStuck = isZero(without(playable, position[Weighing.nextLacks]!));
  const leaderStuck = isZero(without(playable, position[Weighing.leaderLacks]!));
  let merit =
    position[At.feltCosts + play]! *
      (Tuned.each * weights[row + Term.cost]! + weights[row + Term.costByHandSize]! * size) +
    Tuned.once *
      (weights[row + Term.fits + fits]! +
        weights[row + Term.nextStuck]! * nextStuck +
        weights[row + Term.leaderStuck]! * leaderStuck) +
    Tuned.each * weights[row + Term.hidden]! * hidden +
    drawable *
      (weights[row + Term.noFitDrawable]! * isZero(fits) +
        weights[row + Term.nextStuckDrawable]! * nextStuck);
  if (size === 2) {
    const isPunished = position[Rule.forbidsLastDouble]! + position[Rule.lastDoublePenalty]! > 0;
    const lastDouble =
      weights[row + Term.lastIsDouble]! + weights[row + Term.lastIsPunished]! * +isPunished;
    merit +=
      Tuned.once *
      (weights[row + Term.lastFits]! * (1 - isZero(both(playable, numbers))) +
        isZero(minusLowest(numbers)) * lastDouble);
  }
  if (isDouble) return merit + meritOfDouble(position, hand, inner);

  const hiddenFits =
    position[Weighing.hiddenFits]! + opens * hidden - closes * hiddenWith(position, hand, inner);
  const playsOn = +(position[Rule.playAgain] === PlayAgain.always);
  return (
    merit +
    Tuned.once *
      noFollowUp *
      (weights[row + Term.noFollowUp]! + weights[row + Term.noFollowUpAgain]! * playsOn) +
    Tuned.each *
      weights[row + Term.fewHiddenFits]! *
      (Cap.hiddenFits - atMost(hiddenFits, Cap.hiddenFits)) +
    // A tile that goes on a side of an unfinished double covers no end.
    meritOfHalf(
      position,
      hand,
      inner,
      0 - isZero(missing),
      position[Table.ends + inner]! - isZero(missing),
    ) +
    meritOfHalf(position, hand, outer, 1, position[Table.ends + outer]!)
  );
}
