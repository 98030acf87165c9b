// How each seat picks its moves in a rollout. A seat looks only at its own hand and at what is public.

import { isLess, type Numbers, type Play, select } from './bits.js';
import { carefulMerit, holdsBack } from './careful.js';
import {
  At,
  Hand,
  type Move,
  NoPlay,
  type Position,
  Rule,
  type Stage,
  Style,
  Table,
} from './layout.js';
import { costOf } from './position.js';
import { below } from './random.js';
import { listPlays } from './tiles.js';
import { leaderSizeFor, tunedMerit } from './tuned.js';

const enum Merit {
  /** Below any play's, and near enough to them all for `isLess` to subtract in 32 bits. */
  least = -1e9,
  /** A greedy seat's merits are spaced this far apart, and chance fills the gap to break ties. */
  greedySpacing = 256,
}

/** The best of the first `count` plays at `At.plays`, by the hand's style. */
export function bestPlay(position: Position, hand: number, count: number): Play {
  const style: Style = position[hand + Hand.style]!;
  const isTuned = style === Style.tuned;
  const leaderSize = isTuned ? leaderSizeFor(position, hand) : 0;
  const spacing = style === Style.greedy ? Merit.greedySpacing : 0;
  let best = 0;
  let bestMerit: number = Merit.least;
  for (let index = 0; index < count; index++) {
    const play = position[At.plays + index]!;
    let merit;
    if (isTuned) merit = tunedMerit(position, hand, play, leaderSize);
    else if (style === Style.careful) merit = carefulMerit(position, hand, play, At.table);
    else merit = costOf(position, play) * spacing + below(position, Merit.greedySpacing);
    const isBetter = isLess(bestMerit, merit);
    bestMerit = select(isBetter, merit, bestMerit);
    best = select(isBetter, play, best);
  }
  return best;
}

/** The move of a seat that can play on these numbers. */
export function chooseMove(position: Position, hand: number, fits: Numbers, stage: Stage): Move {
  let count = listPlays(position, hand, fits);
  const optional: NoPlay = position[Rule.optionalMove + stage]!;
  const hasOption =
    optional !== NoPlay.none && (optional === NoPlay.pass || position[Table.drawable]! > 0);
  const style: Style = position[hand + Hand.style]!;
  if (style === Style.random) {
    if (hasOption) position[At.plays + count++] = optional;
    return position[At.plays + below(position, count)]!;
  }
  const play = count === 1 ? position[At.plays]! : bestPlay(position, hand, count);
  return hasOption && style !== Style.greedy && holdsBack(position, hand, play, optional)
    ? optional
    : play;
}
