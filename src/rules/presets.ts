import { deepFreeze } from '../frozen.js';
import type { Rules } from './rules.js';

const standard: Rules = {
  set: 9,
  handSize: 7,
  spokes: 4,
  toes: 3,
  draw: 'one',
  doubleBlank: 50,
  blankHalf: 0,
  goOutOnDouble: 'allowed',
  goOutPenalty: 50,
  rounds: 'all',
  targetScore: null,
  center: 'set-aside',
  firstLead: 'highest-draw',
  nextLead: 'rotate',
};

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
