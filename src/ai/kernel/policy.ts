// How a seat picks its moves, and how likely it was to pick one.

import { isLess, type NumberSet, type PlayCode, select } from './bits.js';
import { carefulMerit, prefersNotToPlay } from './careful.js';
import { listPlays, playableNumbers } from './move-tiles.js';
import {
  At,
  HandAt,
  type MoveCode,
  NoPlay,
  RuleAt,
  type Simulation,
  TableAt,
  type TurnStage,
} from './offsets.js';
import { handOf, luckOf, pastTableAt } from './simulation.js';
import { oddsOfGap, StyleIndex, STYLES } from './styles.js';
import { leaderSizeFor, tunedMerit } from './tuned.js';

// ---- In a rollout ----
// How each seat picks its moves in a rollout. A seat looks only at its own hand and at what is public.

/** Below any play's, and near enough to them all for `isLess` to subtract in 32 bits. */
const LEAST_MERIT = -1e9;

/** The best of the first `count` plays at `At.plays`, by the hand's style. */
export function bestPlay(sim: Simulation, hand: number, count: number): PlayCode {
  const style = sim[hand + HandAt.style]!;
  const isTuned = style === StyleIndex.tuned;
  const leaderSize = isTuned ? leaderSizeFor(sim, hand) : 0;
  let best = 0;
  let bestMerit = LEAST_MERIT;
  for (let index = 0; index < count; index++) {
    const play = sim[At.plays + index]!;
    const merit = isTuned
      ? tunedMerit(sim, hand, play, leaderSize)
      : carefulMerit(sim, hand, play, At.table, STYLES[style]!);
    const isBetter = isLess(bestMerit, merit);
    bestMerit = select(isBetter, merit, bestMerit);
    best = select(isBetter, play, best);
  }
  return best;
}

function slips(sim: Simulation, hand: number): boolean {
  const style = sim[hand + HandAt.style]!;
  return (
    style !== StyleIndex.tuned &&
    luckOf(sim, hand, sim[hand + HandAt.size]!) < STYLES[style]!.slipRate
  );
}

/** The move of a seat that can play on these numbers. */
export function chooseMove(
  sim: Simulation,
  hand: number,
  fits: NumberSet,
  stage: TurnStage,
): MoveCode {
  const count = listPlays(sim, hand, fits);
  const optional: NoPlay = sim[RuleAt.optionalMove + stage]!;
  const hasOption =
    optional !== NoPlay.none && (optional === NoPlay.pass || sim[TableAt.drawable]! > 0);
  if (count === 1 && !hasOption) return sim[At.plays]!;
  if (slips(sim, hand)) {
    sim[At.plays + count] = optional;
    const choices = hasOption ? count + 1 : count;
    return sim[At.plays + Math.floor(choices * luckOf(sim, hand, -sim[hand + HandAt.size]!))]!;
  }
  const play = bestPlay(sim, hand, count);
  return hasOption && prefersNotToPlay(sim, hand, play, optional) ? optional : play;
}

// ---- In the past ----
// How likely a seat was to make a move, given its hand and its style. This one model serves to tell
// the styles apart, and to judge guesses at the hands.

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
  const styleIndex = sim[hand + HandAt.style]!;
  const style = STYLES[styleIndex]!;
  const slipRate = Math.max(style.slipRate, MIN_SLIP_RATE);
  if (move < 0) return slipRate * SLIPS_THAT_SKIP_A_PLAY;
  const count = listPlays(sim, hand, fits);
  if (count === 1) return 1;
  const merit = carefulMerit(sim, hand, move, table, style);
  let odds = 1;
  for (let index = 0; index < count; index++) {
    const other = sim[At.plays + index]!;
    if (other === move) continue;
    odds += oddsOfGap(styleIndex, carefulMerit(sim, hand, other, table, style) - merit);
  }
  return slipRate / count + (1 - slipRate) / odds;
}
