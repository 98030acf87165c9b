// The policy that Hard starts from, and follows in its own rollouts: a weighted sum of what the seat
// can see about a play. It estimates the lead that the play is worth, which is the other seats' mean
// score in the round less the seat's own.

import {
  atMost,
  has,
  innerOf,
  isLess,
  isOne,
  isZero,
  outerOf,
  type Play,
  playOf,
  sizeOf,
} from './bits.js';
import { runMerit } from './careful.js';
import { At, Hand, PlayAgain, type Position, Rule, Stage, Table } from './layout.js';
import { Cap, Term, Tuned } from './terms.js';
import { WEIGHTS } from './weights.js';

/** How many tiles the shortest other hand holds. */
export function leaderSizeFor(position: Position, hand: number): number {
  let size: number = Cap.handSize;
  for (
    let other = position[hand + Hand.next]!;
    other !== hand;
    other = position[other + Hand.next]!
  ) {
    size = atMost(position[other + Hand.size]!, size);
  }
  return size;
}

/** Where the weights for this stage of a round start. */
export function rowFor(position: Position, leaderSize: number): number {
  const boneyard = position[Table.drawable] ? 1 + position[Rule.mustDraw + Stage.hasDrawn]! : 0;
  return Term.length * (Cap.leaderSize * boneyard + atMost(leaderSize, Cap.leaderSize) - 1);
}

/** @param change - What the play does to the count of open ends that show the number: 1, 0 or -1. */
function meritOfHalf(
  position: Position,
  hand: number,
  number: number,
  change: number,
  row: number,
): number {
  const weights = WEIGHTS;
  const partners = position[hand + number]!;
  const held = sizeOf(partners);
  const hidden = position[Table.unplayed + number]! - held;
  const holdsDouble = has(partners, number);
  const kept = held - holdsDouble - 1;
  // The number's double is down (0), hidden (1) or in this hand (2).
  const double = has(position[Table.liveDoubles]!, number) + holdsDouble;
  const holding = (Cap.kept + 1) * double + atMost(kept, Cap.kept);
  const doubleCost = position[At.feltCosts + playOf(number, number)]!;
  const otherEnds = position[Table.ends + number]! + atMost(change, 0);
  const asOnlyEnd =
    Tuned.once * weights[row + Term.opens + holding]! +
    Tuned.each * weights[row + Term.opensHidden]! * hidden +
    weights[row + Term.opensDouble + double]! * doubleCost;
  const asSecondEnd = weights[row + Term.repeatsDouble + double]! * doubleCost;
  return (
    Tuned.once * weights[row + Term.half + holding]! +
    Tuned.each * weights[row + Term.halfHidden + isZero(kept)]! * hidden +
    change * (isZero(otherEnds) * asOnlyEnd + isOne(otherEnds) * asSecondEnd)
  );
}

/** Only the differences between one turn's plays mean anything. */
export function tunedMerit(
  position: Position,
  hand: number,
  play: Play,
  leaderSize: number,
): number {
  const weights = WEIGHTS;
  const row = rowFor(position, leaderSize);
  const inner = innerOf(play);
  const outer = outerOf(play);
  const size = atMost(position[hand + Hand.size]!, Cap.handSize);
  const followUps = sizeOf(position[hand + outer]!) - 1;
  const hidden = position[Table.unplayed + outer]! - followUps - 1;
  const merit =
    // Too few of the tables that the weights are fitted on have long runs.
    (position[Rule.playAgain] === PlayAgain.always
      ? Tuned.habit * runMerit(position, hand, play, At.table)
      : 0) +
    position[At.feltCosts + play]! *
      (Tuned.each * weights[row + Term.cost]! + weights[row + Term.costByHandSize]! * size) +
    Tuned.each * weights[row + Term.hidden]! * hidden;
  if (inner !== outer) {
    return (
      merit +
      Tuned.once * weights[row + Term.noFollowUp]! * isZero(followUps) +
      // A tile that goes on a side of an unfinished double covers no end.
      meritOfHalf(position, hand, inner, 0 - isZero(position[Table.missing]!), row) +
      meritOfHalf(position, hand, outer, 1, row)
    );
  }
  const toes = atMost(followUps, Cap.toes);
  // Counted as if a foot had the most toes, so that the same weights serve for fewer.
  let hiddenToes = atMost(hidden + Cap.toes - position[Rule.toes]!, Cap.hiddenToes);
  if (position[Rule.releasesDeadFoot]) hiddenToes = Math.max(hiddenToes, Cap.toes - toes);
  const drawable = atMost(position[Table.drawable]!, Cap.drawable);
  const asDeadFoot =
    Tuned.each * weights[row + Term.deadDrawable]! * drawable +
    weights[row + Term.deadHandCost]! * atMost(position[hand + Hand.cost]!, Cap.handCost) +
    Tuned.once * weights[row + Term.deadLeaderSize]! * leaderSize;
  return (
    merit +
    Tuned.once *
      (weights[row + Term.double + (Cap.toes + 1) * hiddenToes + toes]! +
        weights[row + Term.doubleAgain]! * isLess(0, position[Rule.playAgain]! * toes)) +
    Tuned.each *
      (weights[row + Term.doubleDrawable + 2 * hiddenToes + isZero(toes)]! * drawable +
        weights[row + Term.doubleHidden]! * hidden +
        weights[row + Term.doubleHandSize]! * size +
        weights[row + Term.doubleLeaderSize]! * leaderSize) +
    isLess(toes + hiddenToes, Cap.toes) * asDeadFoot
  );
}
