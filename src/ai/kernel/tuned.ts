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
  type PlayCode,
  playOf,
  sizeOf,
} from './bits.js';
import { runMerit } from './careful.js';
import { At, HandAt, PlayAgain, RuleAt, type Simulation, TableAt, TurnStage } from './offsets.js';
import { Cap, Rows, Term, Tuned } from './tuned-terms.js';
import { TUNED_WEIGHTS } from './tuned-weights.js';

/** Turns the table of weights on its side, so that those for one stage of a round lie together. */
function packWeights(): Int32Array {
  const weights = new Int32Array(Rows.count * Term.length);
  for (const [term, lines] of Object.entries(TUNED_WEIGHTS)) {
    lines.forEach((line, index) => {
      line.forEach((weight, row) => (weights[row * Term.length + Number(term) + index] = weight));
    });
  }
  return weights;
}

export const WEIGHTS = /* @__PURE__ */ packWeights();

/** How many tiles the shortest other hand holds. */
export function leaderSizeFor(sim: Simulation, hand: number): number {
  let size: number = Cap.handSize;
  for (let other = sim[hand + HandAt.next]!; other !== hand; other = sim[other + HandAt.next]!) {
    size = atMost(sim[other + HandAt.size]!, size);
  }
  return size;
}

/** Where the weights for this stage of a round start. */
export function rowFor(sim: Simulation, leaderSize: number): number {
  const boneyard = sim[TableAt.drawable] ? 1 + sim[RuleAt.mustDraw + TurnStage.hasDrawn]! : 0;
  return Term.length * (Cap.leaderSize * boneyard + atMost(leaderSize, Cap.leaderSize) - 1);
}

/** @param change - What the play does to the count of open ends that show the number: 1, 0 or -1. */
function meritOfHalf(
  sim: Simulation,
  hand: number,
  number: number,
  change: number,
  row: number,
): number {
  const weights = WEIGHTS;
  const partners = sim[hand + number]!;
  const held = sizeOf(partners);
  const hidden = sim[TableAt.unplayed + number]! - held;
  const holdsDouble = has(partners, number);
  const kept = held - holdsDouble - 1;
  // The number's double is down (0), hidden (1) or in this hand (2).
  const double = has(sim[TableAt.liveDoubles]!, number) + holdsDouble;
  const holding = (Cap.kept + 1) * double + atMost(kept, Cap.kept);
  const doubleCost = sim[At.policyCosts + playOf(number, number)]!;
  const otherEnds = sim[TableAt.ends + number]! + atMost(change, 0);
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
  sim: Simulation,
  hand: number,
  play: PlayCode,
  leaderSize: number,
): number {
  const weights = WEIGHTS;
  const row = rowFor(sim, leaderSize);
  const inner = innerOf(play);
  const outer = outerOf(play);
  const size = atMost(sim[hand + HandAt.size]!, Cap.handSize);
  const followUps = sizeOf(sim[hand + outer]!) - 1;
  const hidden = sim[TableAt.unplayed + outer]! - followUps - 1;
  const merit =
    // Too few of the tables that the weights are fitted on have long runs.
    (sim[RuleAt.playAgain] === PlayAgain.always
      ? Tuned.habit * runMerit(sim, hand, play, At.table)
      : 0) +
    sim[At.policyCosts + play]! *
      (Tuned.each * weights[row + Term.cost]! + weights[row + Term.costByHandSize]! * size) +
    Tuned.each * weights[row + Term.hidden]! * hidden;
  if (inner !== outer) {
    return (
      merit +
      Tuned.once * weights[row + Term.noFollowUp]! * isZero(followUps) +
      // A tile that goes on a side of an unfinished double covers no end.
      meritOfHalf(sim, hand, inner, 0 - isZero(sim[TableAt.missing]!), row) +
      meritOfHalf(sim, hand, outer, 1, row)
    );
  }
  const toes = atMost(followUps, Cap.toes);
  // Counted as if a foot had the most toes, so that the same weights serve for fewer.
  let hiddenToes = atMost(hidden + Cap.toes - sim[RuleAt.toes]!, Cap.hiddenToes);
  if (sim[RuleAt.releasesDeadFoot]) hiddenToes = Math.max(hiddenToes, Cap.toes - toes);
  const drawable = atMost(sim[TableAt.drawable]!, Cap.drawable);
  const asDeadFoot =
    Tuned.each * weights[row + Term.deadDrawable]! * drawable +
    weights[row + Term.deadHandCost]! * atMost(sim[hand + HandAt.cost]!, Cap.handCost) +
    Tuned.once * weights[row + Term.deadLeaderSize]! * leaderSize;
  return (
    merit +
    Tuned.once *
      (weights[row + Term.double + (Cap.toes + 1) * hiddenToes + toes]! +
        weights[row + Term.doubleAgain]! * isLess(0, sim[RuleAt.playAgain]! * toes)) +
    Tuned.each *
      (weights[row + Term.doubleDrawable + 2 * hiddenToes + isZero(toes)]! * drawable +
        weights[row + Term.doubleHidden]! * hidden +
        weights[row + Term.doubleHandSize]! * size +
        weights[row + Term.doubleLeaderSize]! * leaderSize) +
    isLess(toes + hiddenToes, Cap.toes) * asDeadFoot
  );
}
