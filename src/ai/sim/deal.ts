import type { Rules } from '../../rules/rules.js';
import { At, countAsLaid, Hand, position, Setting, setting } from './position.js';
import { draw, shuffleIn } from './rollout.js';

/** Deals a fresh round onto a cleared table, with the center set aside. */
export function dealFresh({ set, spokes, handSize }: Rules, center: number, lead: number): void {
  for (let high = 0; high <= set; high++) {
    for (let low = 0; low <= high; low++) {
      if (low !== center || high !== center) shuffleIn((high << 5) | low);
    }
  }
  for (let round = 0; round < handSize; round++) {
    for (let hand = At.hands; hand < setting[Setting.end]!; hand += Hand.length) {
      // A game of fixed deals may have a hand size that the set cannot fill.
      if (position[At.stock]) draw(hand);
    }
  }
  countAsLaid(center, center);
  position[At.foot] = center;
  position[At.missing] = spokes;
  position[At.turn] = lead;
}
