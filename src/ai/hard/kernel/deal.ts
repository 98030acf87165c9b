import type { Rules } from '../../../rules/rules.js';
import { type Play, playOf } from './bits.js';
import { At, type Position, Rule, Table } from './layout.js';
import { handOf } from './position.js';
import { below } from './random.js';
import { openFoot, take } from './tiles.js';

/** Adds a tile at a random place in a boneyard of `count` tiles: Fisher–Yates, inside out. */
export function shuffleIn(position: Position, count: number, tile: Play): void {
  const place = At.boneyard + below(position, count + 1);
  position[At.boneyard + count] = position[place]!;
  position[place] = tile;
}

/** The tiles past those that can be drawn stand for the reserve, as the order is random. */
export function setBoneyardSize(position: Position, count: number): void {
  position[Table.drawable] = Math.max(0, count - position[Rule.reserve]!);
}

/** Deals a round onto a bare table, with the center set aside. */
export function dealRound(position: Position, rules: Rules, seats: number, center: number): void {
  const { set, spokes } = rules;
  let count = 0;
  for (let high = 0; high <= set; high++) {
    for (let low = 0; low <= high; low++) {
      if (low !== center || high !== center) shuffleIn(position, count++, playOf(high, low));
    }
  }
  // A game of fixed deals may have a hand size that the set cannot fill.
  const handSize = Math.min(rules.handSize, Math.floor(count / seats));
  for (let seat = 0; seat < seats; seat++) {
    for (let dealt = 0; dealt < handSize; dealt++) {
      take(position, handOf(seat), position[At.boneyard + --count]!);
    }
  }
  setBoneyardSize(position, count);
  openFoot(position, center, spokes);
}
