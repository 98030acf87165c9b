// How likely a seat was to make a move, given its hand and its style. This one model serves to tell
// the styles apart, and to judge guesses at the hands.

import { carefulMerit } from './careful.js';
import { listPlays, playableNumbers } from './move-tiles.js';
import { At, HandAt, type MoveCode, type Simulation } from './offsets.js';
import { handOf, pastTableAt } from './simulation.js';
import { STYLES } from './styles.js';

/** No style is taken to be flawless, since anyone may have a reason that we do not see. */
const MIN_SLIP_RATE = 0.02;
/** A seat seldom chooses a draw or a pass, a variant seldom forces one, and a person seldom overlooks a play. */
const SLIPS_THAT_SKIP_A_PLAY = 1 / 3;

/**
 * The chance of a move at a past table. In a slip, every play is as likely. Otherwise the chances are
 * a softmax of the plays' merits.
 */
export function chanceOfMove(
  sim: Simulation,
  seat: number,
  move: MoveCode,
  pastTable: number,
): number {
  const hand = handOf(seat);
  const table = pastTableAt(pastTable);
  const fits = playableNumbers(sim, hand, table);
  if (!fits) return 1;
  const style = STYLES[sim[hand + HandAt.style]!]!;
  const slipRate = Math.max(style.slipRate, MIN_SLIP_RATE);
  if (move < 0) return slipRate * SLIPS_THAT_SKIP_A_PLAY;
  const count = listPlays(sim, hand, fits);
  if (count === 1) return 1;
  const merit = carefulMerit(sim, hand, move, table, style);
  let odds = 1;
  for (let index = 0; index < count; index++) {
    const other = sim[At.plays + index]!;
    if (other === move) continue;
    odds += Math.exp((carefulMerit(sim, hand, other, table, style) - merit) / style.temperature);
  }
  return slipRate / count + (1 - slipRate) / odds;
}
