// How each seat picks its moves in a rollout. A seat looks only at its own hand and at what is public.

import { isLess, type NumberSet, type PlayCode, select } from './bits.js';
import { carefulMerit, prefersNotToPlay } from './careful.js';
import { luckOf } from './fast-random.js';
import { listPlays } from './move-tiles.js';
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
import { StyleIndex, STYLES } from './styles.js';
import { leaderSizeFor, tunedMerit } from './tuned.js';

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
