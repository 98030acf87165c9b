// How likely a seat of some style was to make a move, given its hand. This one model serves to tell
// the styles apart, and to judge guesses at the hands.
//
// A move's regret is how much worse it is, to that style, than the best one. The chance of a move
// falls off exponentially with its regret, as in a softmax, down to a floor.

import { sum } from '../../base/lists.js';
import type { PlayCode } from './bits.js';
import { carefulMerit } from './careful.js';
import { listPlays, playableNumbers } from './move-tiles.js';
import { At, HandAt, type MoveCode, type Simulation, Style } from './offsets.js';
import { costOf, handOf, pastTableAt } from './simulation.js';

/** In tenths of a point, as habits are. Set by judgement: guesses at Medium's hands hardly improve with less. */
export const enum Regret {
  /** A move with this much is 1/e as likely as the best. The least habit is worth about this. */
  clear = 5,
  /** No move counts for more, which is 1 in 150, since anyone may have a reason that we do not see. */
  most = 5 * clear,
  /** A seat that goes by weight alone never gives up a point, so one is more than the most. */
  greedyPoint = most + clear,
}

function meritOf(sim: Simulation, hand: number, play: PlayCode, table: number): number {
  return sim[hand + HandAt.style] === Style.greedy
    ? Regret.greedyPoint * costOf(sim, play)
    : carefulMerit(sim, hand, play, table);
}

/**
 * The regret of a move at a past table. A draw or a pass has the most if a tile fitted: a seat seldom
 * chooses one, a variant seldom forces one, and a person seldom overlooks a play.
 */
export function regretOf(sim: Simulation, seat: number, move: MoveCode, pastTable: number): number {
  const hand = handOf(seat);
  const table = pastTableAt(pastTable);
  const fits = playableNumbers(sim, hand, table);
  if (!fits) return 0;
  if (move < 0) return Regret.most;
  const count = listPlays(sim, hand, fits);
  if (count === 1) return 0;
  const merit = meritOf(sim, hand, move, table);
  let regret = 0;
  for (let index = 0; index < count && regret < Regret.most; index++) {
    const other = sim[At.plays + index]!;
    if (other !== move) regret = Math.max(regret, meritOf(sim, hand, other, table) - merit);
  }
  return Math.min(regret, Regret.most);
}

/** How many times likelier the seat's style makes a play, at the present table, than chance would. */
export function likelihoodOf(sim: Simulation, seat: number, play: PlayCode): number {
  const hand = handOf(seat);
  const count = listPlays(sim, hand, playableNumbers(sim, hand, At.table));
  const meritOfPlay = (one: PlayCode) => meritOf(sim, hand, one, At.table);
  const merits = [...sim.subarray(At.plays, At.plays + count)].map(meritOfPlay);
  const best = Math.max(...merits);
  const weightOf = (merit: number) => Math.exp(-Math.min(best - merit, Regret.most) / Regret.clear);
  return (count * weightOf(meritOfPlay(play))) / sum(merits.map(weightOf));
}
