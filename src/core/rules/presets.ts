import { deepFreeze } from '../base/frozen.js';
import { OPTION_NAMES, OPTIONS } from './options.js';
import type { Rules } from './rules.js';

const standard = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTIONS[name].standard]),
) as unknown as Rules;

/**
 * Whole sets of rules, to pass as `rules` or to spread and change.
 *
 * @example
 * ```ts
 * import { createGame, presets } from 'chickenfoot-dominoes';
 *
 * createGame({ players: 3, rules: { ...presets.threeSpoke, rounds: 4 } });
 * ```
 */
export const presets: {
  /** The default: seven tiles, four spokes, draw one, and 50 points for 0-0. */
  readonly standard: Rules;
  /** Ten tiles, three spokes, draw until a tile fits, and 0-0 costs nothing. */
  readonly threeSpoke: Rules;
  /** "Double chicken foot": six spokes, the center is dealt, and each blank half costs 25. */
  readonly sixSpoke: Rules;
} = /* @__PURE__ */ deepFreeze({
  standard,
  threeSpoke: {
    ...standard,
    handSize: 10,
    spokes: 3,
    draw: 'until-playable',
    doubleBlank: 0,
    firstLead: 'first-seat',
  },
  sixSpoke: { ...standard, spokes: 6, center: 'dealt', blankHalf: 25 },
});
