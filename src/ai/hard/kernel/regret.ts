// How likely a seat of some style was to make a move, given its hand. This one model serves to tell
// the styles apart, and to judge guesses at the hands.
//
// A move's regret is how much worse it is, to that style, than the best one. The chance of a move
// falls off exponentially with its regret, as in a softmax, down to a floor.

import { sum } from '../../../base/lists.js';
import type { Play } from './bits.js';
import { carefulMerit } from './careful.js';
import { At, Hand, type Move, type Position, Style } from './layout.js';
import { costOf } from './position.js';
import { fitting, listPlays } from './tiles.js';

/** In tenths of a point, as habits are. Set by judgement: guesses at Medium's hands hardly improve with less. */
export const enum Regret {
  /** A move with this much is 1/e as likely as the best. The least habit is worth about this. */
  clear = 5,
  /** No move counts for more, which is 1 in 150, since anyone may have a reason that we do not see. */
  most = 5 * clear,
  /** A seat that goes by weight alone never gives up a point, so one is more than the most. */
  greedyPoint = most + clear,
}

function meritOf(position: Position, hand: number, play: Play, table: number): number {
  return position[hand + Hand.style] === Style.greedy
    ? Regret.greedyPoint * costOf(position, play)
    : carefulMerit(position, hand, play, table);
}

/**
 * The regret of a move at a past table. A draw or a pass has the most if a tile fitted: a seat seldom
 * chooses one, a variant seldom forces one, and a person seldom overlooks a play.
 */
export function regretOf(position: Position, hand: number, move: Move, table: number): number {
  const fits = fitting(position, hand, table);
  if (!fits) return 0;
  if (move < 0) return Regret.most;
  const count = listPlays(position, hand, fits);
  if (count === 1) return 0;
  const merit = meritOf(position, hand, move, table);
  let regret = 0;
  for (let index = 0; index < count && regret < Regret.most; index++) {
    const other = position[At.plays + index]!;
    if (other !== move) regret = Math.max(regret, meritOf(position, hand, other, table) - merit);
  }
  return Math.min(regret, Regret.most);
}

/** How many times likelier the hand's style makes a play, at the present table, than chance would. */
export function likelihoodOf(position: Position, hand: number, play: Play): number {
  const count = listPlays(position, hand, fitting(position, hand, At.table));
  const meritOfPlay = (one: Play) => meritOf(position, hand, one, At.table);
  const merits = [...position.subarray(At.plays, At.plays + count)].map(meritOfPlay);
  const best = Math.max(...merits);
  const weightOf = (merit: number) => Math.exp(-Math.min(best - merit, Regret.most) / Regret.clear);
  return (count * weightOf(meritOfPlay(play))) / sum(merits.map(weightOf));
}
