import type { Rules } from '../../core/rules/rules.js';
import { type PlayCode, playOf } from './bits.js';
import { randomBelow } from './fast-random.js';
import { addToHand, layDouble } from './move-tiles.js';
import { At, HandAt, RuleAt, type Simulation, TableAt } from './offsets.js';
import { handOf } from './simulation.js';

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
