// How each seat picks its moves in a rollout. A seat looks only at its own hand and at what is public.

import { isLess, type NumberSet, type PlayCode, select } from './bits.js';
import { carefulMerit, prefersNotToPlay } from './careful.js';
import { randomBelow } from './fast-random.js';
import { listPlays } from './move-tiles.js';
import {
  At,
  HandAt,
  type MoveCode,
  NoPlay,
  RuleAt,
  type Simulation,
  Style,
  TableAt,
  type TurnStage,
} from './offsets.js';
import { costOf } from './simulation.js';
import { leaderSizeFor, tunedMerit } from './tuned.js';

const enum Merit {
  /** Below any play's, and near enough to them all for `isLess` to subtract in 32 bits. */
  least = -1e9,
  /** A greedy seat's merits are spaced this far apart, and chance fills the gap to break ties. */
  greedySpacing = 256,
}

/** The best of the first `count` plays at `At.plays`, by the hand's style. */
export function bestPlay(sim: Simulation, hand: number, count: number): PlayCode {
  const style: Style = sim[hand + HandAt.style]!;
  const isTuned = style === Style.tuned;
  const leaderSize = isTuned ? leaderSizeFor(sim, hand) : 0;
  const spacing = style === Style.greedy ? Merit.greedySpacing : 0;
  let best = 0;
  let bestMerit: number = Merit.least;
  for (let index = 0; index < count; index++) {
    const play = sim[At.plays + index]!;
    let merit;
    if (isTuned) merit = tunedMerit(sim, hand, play, leaderSize);
    else if (style === Style.careful) merit = carefulMerit(sim, hand, play, At.table);
    else merit = costOf(sim, play) * spacing + randomBelow(sim, Merit.greedySpacing);
    const isBetter = isLess(bestMerit, merit);
    bestMerit = select(isBetter, merit, bestMerit);
    best = select(isBetter, play, best);
  }
  return best;
}

/** The move of a seat that can play on these numbers. */
export function chooseMove(
  sim: Simulation,
  hand: number,
  fits: NumberSet,
  stage: TurnStage,
): MoveCode {
  let count = listPlays(sim, hand, fits);
  const optional: NoPlay = sim[RuleAt.optionalMove + stage]!;
  const hasOption =
    optional !== NoPlay.none && (optional === NoPlay.pass || sim[TableAt.drawable]! > 0);
  const style: Style = sim[hand + HandAt.style]!;
  if (style === Style.random) {
    if (hasOption) sim[At.plays + count++] = optional;
    return sim[At.plays + randomBelow(sim, count)]!;
  }
  const play = count === 1 ? sim[At.plays]! : bestPlay(sim, hand, count);
  return hasOption && style !== Style.greedy && prefersNotToPlay(sim, hand, play, optional)
    ? optional
    : play;
}
