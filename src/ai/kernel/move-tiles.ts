// Moving tiles: into a hand, out of it, and onto the table. Rollouts spend most of their time here,
// and V8 inlines only so many calls, so these few write their set operations out: `1 << n` is the
// set of n alone, `|=` adds it to another, and `&= ~` takes it away.

import {
  innerOf,
  isZero,
  lowest,
  minusLowest,
  type NumberSet,
  outerOf,
  type PlayCode,
  playOf,
  select,
} from './bits.js';
import { At, HandAt, RuleAt, type Simulation, TableAt } from './offsets.js';

export function addToHand(sim: Simulation, hand: number, tile: PlayCode): void {
  const inner = innerOf(tile);
  const outer = outerOf(tile);
  sim[hand + inner]! |= 1 << outer;
  sim[hand + outer]! |= 1 << inner;
  sim[hand + HandAt.numbers]! |= (1 << inner) | (1 << outer);
  sim[hand + HandAt.size]!++;
  sim[hand + HandAt.cost]! += sim[At.costs + tile]!;
}

export function removeFromHand(sim: Simulation, hand: number, tile: PlayCode): void {
  const inner = innerOf(tile);
  const outer = outerOf(tile);
  const wasLastInner = isZero((sim[hand + inner]! &= ~(1 << outer)));
  const wasLastOuter = isZero((sim[hand + outer]! &= ~(1 << inner)));
  sim[hand + HandAt.numbers]! &= ~((wasLastInner << inner) | (wasLastOuter << outer));
  sim[hand + HandAt.size]!--;
  sim[hand + HandAt.cost]! -= sim[At.costs + tile]!;
}

/** Puts a double down as the center or as a foot, which then needs `sides` tiles. */
export function layDouble(sim: Simulation, number: number, sides: number): void {
  sim[TableAt.unplayed + number]!--;
  sim[TableAt.liveDoubles]! &= ~(1 << number);
  sim[TableAt.playable] = 1 << number;
  sim[TableAt.missing] = sides;
}

export function layOnTable(sim: Simulation, play: PlayCode): void {
  const inner = innerOf(play);
  const outer = outerOf(play);
  // The tile covers an open end, or else a side of the unfinished double.
  const coversEnd = isZero(sim[TableAt.missing]!);
  sim[TableAt.missing]! -= 1 - coversEnd;
  sim[TableAt.open]! &= ~(isZero((sim[TableAt.ends + inner]! -= coversEnd)) << inner);
  if (inner === outer) {
    layDouble(sim, inner, sim[RuleAt.toes]!);
  } else {
    sim[TableAt.unplayed + inner]!--;
    sim[TableAt.unplayed + outer]!--;
    sim[TableAt.ends + outer]!++;
    const open = (sim[TableAt.open]! |= 1 << outer);
    sim[TableAt.playable] = select(isZero(sim[TableAt.missing]!), open, 1 << inner);
  }
  // The sides that stay unfilled go uncounted, as nothing is left that fits them.
  if (sim[RuleAt.releasesDeadFoot] && !sim[TableAt.unplayed + inner]) {
    sim[TableAt.missing] = 0;
    sim[TableAt.playable] = sim[TableAt.open]!;
  }
}

/** The numbers that a hand can play on, at the present table or a past one. */
export function playableNumbers(sim: Simulation, hand: number, table: number): NumberSet {
  const numbers = sim[hand + HandAt.numbers]!;
  // Only a lone double gives a hand a single number.
  if (sim[RuleAt.forbidsLastDouble] && !minusLowest(numbers)) return 0;
  return numbers & sim[table + TableAt.playable]!;
}

/** Writes a hand's plays on these numbers, one at least, at `At.plays`. Returns how many there are. */
export function listPlays(sim: Simulation, hand: number, fits: NumberSet): number {
  // One loop does the work of two nested ones, each of whose ends the processor would guess wrong.
  let count = 0;
  let inners = fits;
  let outers = 0;
  let isNewInner = 1;
  do {
    const inner = lowest(inners);
    outers |= sim[hand + inner]! & (0 - isNewInner);
    sim[At.plays + count++] = playOf(inner, lowest(outers));
    outers = minusLowest(outers);
    isNewInner = isZero(outers);
    inners &= inners - isNewInner;
  } while (inners);
  sim[At.work]! += count + 1;
  return count;
}
