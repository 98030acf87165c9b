// How each seat plays, as odds on the styles, from the rounds that are over.

import { sum } from '../../../core/base/lists.js';
import type { PlayerView } from '../../../core/view/view.js';
import { STYLES } from '../../kernel/index.js';
import type { Thinking } from '../../thinking.js';
import { type ByStyle, logLikelihoodsOf } from './past-rounds.js';

/** Bounds the work in a long game. A seat shows some forty choices in this many rounds. */
const ROUNDS_REMEMBERED = 12;
/**
 * The chance that all the other seats have one style, as when they are computer players of one level.
 * A judgement. At such a table, each seat's choices also tell about the rest.
 */
const ALL_ALIKE = 0.25;

/** For each seat, the chance of each style. */
export type StyleOdds = ByStyle[];

/** Bayes' rule, from the styles' shares: the odds on them, and the logarithm of the choices' chance. */
function posteriorOf(evidence: readonly ByStyle[]): { odds: ByStyle; logChance: number } {
  const logOdds = STYLES.map(
    ({ share }, style) => Math.log(share) + sum(evidence.map((logs) => logs[style]!)),
  );
  const highest = Math.max(...logOdds);
  const logChance = highest + Math.log(sum(logOdds.map((one) => Math.exp(one - highest))));
  return { odds: logOdds.map((one) => Math.exp(one - logChance)), logChance };
}

export function* styleOddsOf(view: PlayerView): Thinking<StyleOdds> {
  const rounds: ByStyle[][] = [];
  for (const index of [...view.history.keys()].slice(-ROUNDS_REMEMBERED)) {
    rounds.push(yield* logLikelihoodsOf(view, index));
  }
  const bySeat = view.names.map((_, seat) =>
    seat === view.seat ? [] : rounds.map((round) => round[seat]!),
  );
  const apart = bySeat.map(posteriorOf);
  const alike = posteriorOf(bySeat.flat());
  const apartOverAlike = Math.exp(sum(apart.map((one) => one.logChance)) - alike.logChance);
  const isAlike = ALL_ALIKE / (ALL_ALIKE + (1 - ALL_ALIKE) * apartOverAlike);
  return Array.from(apart, ({ odds }) =>
    Array.from(odds, (chance, style) => isAlike * alike.odds[style]! + (1 - isAlike) * chance),
  );
}
