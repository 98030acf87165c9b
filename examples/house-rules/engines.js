// Two house rules that no option covers. Each is one hook, and the library does the rest.

import { createEngine, halves } from 'chickenfoot-dominoes';

/**
 * No double without a tile to cover it. A refused double counts as not fitting, so its holder draws
 * or passes, and a round in which only such doubles are left to play is blocked.
 */
export const coveredDoubles = createEngine({
  name: 'covered-doubles',
  allows({ tile }, { hand }) {
    const [high, low] = halves(tile);
    return high !== low || hand.some((other) => other !== tile && halves(other).includes(high));
  },
});

/** The pips of a double count twice. `points` is what the options alone would charge. */
export const doublesCountTwice = createEngine({
  name: 'doubles-count-twice',
  scoreHand: (hand, { points }) =>
    hand.map(halves).reduce((sum, [high, low]) => sum + (high === low ? high + low : 0), points),
});
