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
  minusLowest,
  outerOf,
  type PlayCode,
  playOf,
  sizeOf,
  when,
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

// Each line of a sum below is one term: its weight in this row, times what it counts. `tuned-terms.ts`
// says what each term is. A play's merit is that of its tile, plus that of its foot or of its halves.
// They multiply with `Math.imul`, since a plain product can be -0, which V8 cannot keep in an integer.

/** A term that counts points. */
function perPoint(row: number, term: number, points: number): number {
  return Math.imul(WEIGHTS[row + term]!, points);
}

/** A term that counts a few tiles. */
function perTile(row: number, term: number, tiles: number): number {
  return Math.imul(WEIGHTS[row + term]!, Tuned.each * tiles);
}

/** A term that counts once. */
function once(row: number, term: number): number {
  return Tuned.once * WEIGHTS[row + term]!;
}

/** How many tiles with a number are neither down nor in this hand. */
function hiddenWith(sim: Simulation, hand: number, number: number): number {
  return sim[TableAt.unplayed + number]! - sizeOf(sim[hand + number]!);
}

/**
 * What it is worth to part with one half of a tile that is no double.
 *
 * @param change - What the play does to the count of open ends that show the number: 1, 0 or -1.
 */
function meritOfHalf(
  sim: Simulation,
  hand: number,
  number: number,
  change: number,
  row: number,
): number {
  const partners = sim[hand + number]!;
  const held = sizeOf(partners);
  const hidden = sim[TableAt.unplayed + number]! - held;
  const holdsDouble = has(partners, number);
  const kept = held - holdsDouble - 1;
  // The number's double is down (0), hidden (1) or in this hand (2).
  const doublePlace = has(sim[TableAt.liveDoubles]!, number) + holdsDouble;
  const holding = (Cap.kept + 1) * doublePlace + atMost(kept, Cap.kept);
  const doubleCost = sim[At.policyCosts + playOf(number, number)]!;

  const ofParting =
    once(row, Term.half + holding) + perTile(row, Term.halfHidden + isZero(kept), hidden);
  const asOnlyEnd =
    once(row, Term.opens + holding) +
    perTile(row, Term.opensHidden, hidden) +
    perPoint(row, Term.opensDouble + doublePlace, doubleCost);
  const asSecondEnd = perPoint(row, Term.repeatsDouble + doublePlace, doubleCost);
  const otherEnds = sim[TableAt.ends + number]! + atMost(change, 0);
  const asEnd = when(isZero(otherEnds), asOnlyEnd) + when(isOne(otherEnds), asSecondEnd);
  return ofParting + Math.imul(change, asEnd);
}

/** What it is worth to open a foot on this number. */
function meritOfFoot(
  sim: Simulation,
  hand: number,
  number: number,
  leaderSize: number,
  row: number,
): number {
  const hidden = hiddenWith(sim, hand, number);
  const heldToes = atMost(sizeOf(sim[hand + number]!) - 1, Cap.toes);
  // Counted as if a foot had the most toes, so that the same weights serve for fewer.
  let hiddenToes = atMost(hidden + Cap.toes - sim[RuleAt.toes]!, Cap.hiddenToes);
  if (sim[RuleAt.releasesDeadFoot]) hiddenToes = Math.max(hiddenToes, Cap.toes - heldToes);
  const drawable = atMost(sim[TableAt.drawable]!, Cap.drawable);
  const laysToeAtOnce = isLess(0, sim[RuleAt.playAgain]! * heldToes);
  const isDead = isLess(heldToes + hiddenToes, Cap.toes);

  const asAnyFoot =
    once(row, Term.double + (Cap.toes + 1) * hiddenToes + heldToes) +
    when(laysToeAtOnce, once(row, Term.doubleAgain)) +
    perTile(row, Term.doubleDrawable + 2 * hiddenToes + isZero(heldToes), drawable) +
    perTile(row, Term.doubleHidden, hidden) +
    perTile(row, Term.doubleHandSize, atMost(sim[hand + HandAt.size]!, Cap.handSize)) +
    perTile(row, Term.doubleLeaderSize, leaderSize);
  const asDeadFoot =
    perTile(row, Term.deadDrawable, drawable) +
    perPoint(row, Term.deadHandCost, atMost(sim[hand + HandAt.cost]!, Cap.handCost)) +
    once(row, Term.deadLeaderSize) * leaderSize;
  return asAnyFoot + when(isDead, asDeadFoot);
}

/** Only the differences between one turn's plays mean anything. */
export function tunedMerit(
  sim: Simulation,
  hand: number,
  play: PlayCode,
  leaderSize: number,
): number {
  const row = rowFor(sim, leaderSize);
  const inner = innerOf(play);
  const outer = outerOf(play);
  const cost = sim[At.policyCosts + play]!;
  const handSize = atMost(sim[hand + HandAt.size]!, Cap.handSize);
  // Too few of the tables that the weights are fitted on have long runs, so those go by habit.
  const playsOn = sim[RuleAt.playAgain] === PlayAgain.always;
  const ofTile =
    perTile(row, Term.cost, cost) +
    perPoint(row, Term.costByHandSize, cost * handSize) +
    perTile(row, Term.hidden, hiddenWith(sim, hand, outer)) +
    (playsOn ? Tuned.habit * runMerit(sim, hand, play, At.table) : 0);
  if (inner === outer) return ofTile + meritOfFoot(sim, hand, inner, leaderSize, row);

  const hasNoFollowUp = isZero(minusLowest(sim[hand + outer]!));
  // A tile that goes on a side of an unfinished double covers no end.
  const coversEnd = isZero(sim[TableAt.missing]!);
  return (
    ofTile +
    when(hasNoFollowUp, once(row, Term.noFollowUp)) +
    meritOfHalf(sim, hand, inner, 0 - coversEnd, row) +
    meritOfHalf(sim, hand, outer, 1, row)
  );
}
