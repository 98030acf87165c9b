// Moving tiles: into a hand, out of it, and onto the table. Rollouts spend most of their time here,
// and V8 inlines only so many calls, so these few write their set operations out: `1 << n` is the
// set of n alone, `|=` adds it to another, and `&= ~` takes it away.

import type { Rules } from '../../core/rules/rules.js';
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
import { handOf, randomBelow } from './simulation.js';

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

// ---- The boneyard and the deal ----

/** Adds a tile at a random place in a boneyard of `count` tiles: Fisher–Yates, inside out. */
export function shuffleIn(sim: Simulation, count: number, tile: PlayCode): void {
  const place = At.boneyard + randomBelow(sim, count + 1);
  sim[At.boneyard + count] = sim[place]!;
  sim[place] = tile;
}

/** The tiles past those that can be drawn stand for the reserve, as the order is random. */
export function setBoneyardSize(sim: Simulation, count: number): void {
  const drawable = Math.max(0, count - sim[RuleAt.reserve]!);
  sim[TableAt.drawable] = drawable;
  for (let seat = 0; seat < sim[RuleAt.seats]!; seat++) {
    sim[handOf(seat) + HandAt.pile] = drawable - 1 - seat;
  }
}

/**
 * The boneyard is dealt round into a pile for each seat, which draws from its own, and then from the
 * next that has any. Its order is random, so that is as fair as one pile. But a seat then draws the
 * same tiles in two rollouts of one guess, whoever else has drawn, and so they differ less by luck.
 */
export function drawTile(sim: Simulation, hand: number): PlayCode {
  let owner = hand;
  while (sim[owner + HandAt.pile]! < 0) owner = sim[owner + HandAt.next]!;
  const top = sim[owner + HandAt.pile]!;
  sim[owner + HandAt.pile] = top - sim[RuleAt.seats]!;
  sim[TableAt.drawable]!--;
  return sim[At.boneyard + top]!;
}

/** Deals a round onto a bare table, with the center set aside. */
export function dealRound(sim: Simulation, rules: Rules, seats: number, center: number): void {
  const { set, spokes } = rules;
  let count = 0;
  for (let high = 0; high <= set; high++) {
    for (let low = 0; low <= high; low++) {
      if (low !== center || high !== center) shuffleIn(sim, count++, playOf(high, low));
    }
  }
  // A game of fixed deals may have a hand size that the set cannot fill.
  const handSize = Math.min(rules.handSize, Math.floor(count / seats));
  for (let seat = 0; seat < seats; seat++) {
    for (let dealt = 0; dealt < handSize; dealt++) {
      addToHand(sim, handOf(seat), sim[At.boneyard + --count]!);
    }
  }
  setBoneyardSize(sim, count);
  layDouble(sim, center, spokes);
}
