import { invalid } from '../../core/base/input.js';
import { loadView } from '../kernel/index.js';
import { defaultBudget, type HardOptions, readSettings } from '../search/budget.js';
import { rankCandidates } from '../search/candidates.js';
import { type BuiltInStrategy, movesOnTurn, nextRandom } from '../strategy.js';
import { chooseBySearch, searchingStrategy } from './hard.js';

/** How well to play. */
export interface ComputerOptions extends Omit<HardOptions, 'rollouts'> {
  /** From 0, which is as weak as Easy, to 100, which is Hard. It need not be a whole number. */
  readonly skill: number;
}

const TOP_SKILL = 100;

/**
 * A player of any strength. Up to a skill of 95 it does no search: it ranks its moves as Hard's
 * policy does, and sometimes overlooks the best, most often when the next is nearly as good. Above
 * that it makes no such mistakes, and searches more and more.
 *
 * @example
 * ```ts
 * import { totals } from 'chickenfoot-dominoes';
 * import { computer, playGame } from 'chickenfoot-dominoes/ai';
 *
 * const strategies = [20, 50, 80].map((skill) => computer({ skill }));
 * console.log(totals(playGame({ strategies, seed: 'picnic' })));
 * ```
 */
export function computer(options: ComputerOptions): BuiltInStrategy {
  const settings = readSettings(options, ['skill', 'timeMs', 'engine']);
  const { skill } = options;
  if (typeof skill !== 'number' || !(skill >= 0 && skill <= TOP_SKILL)) {
    throw invalid('invalid-argument', 'skill', skill, `a number from 0 to ${TOP_SKILL}`);
  }
  // Each doubling of the rollouts gains less than the last, so they have to grow steeply.
  const effort = ((skill - FLAWLESS_SKILL) / (TOP_SKILL - FLAWLESS_SKILL)) ** 4;
  const searching = { ...settings, ...defaultBudget(effort) };
  return searchingStrategy(`Skill ${skill}`, settings, function* (view, random, hooks) {
    if (skill > FLAWLESS_SKILL) return yield* chooseBySearch(view, random, hooks, searching);
    const actions = movesOnTurn(view);
    if (actions.length === 1) return actions[0]!;
    const candidates = rankCandidates(view, actions, loadView(view), hooks);
    const points = candidates.map(({ prior }) => prior);
    const rank = pickCarelessly(points, carelessnessAt(skill), () => nextRandom(random));
    return candidates[rank]!.action;
  });
}

// ---- Mistakes ----
// How a player of less than full skill goes wrong.

/** The skill at which mistakes stop and search begins. */
export const FLAWLESS_SKILL = 95;
export const SKILL_STEP = 5;

/**
 * A softmax temperature in points, for the skills 0, 5, 10 and so on: a mistake that loses this much
 * is 1/e as likely as one that loses nothing.
 * `npm run tune -- skill` prints them, for even steps in mean score down from Easy's.
 */
const CARELESSNESS = [
  190, 130, 75, 56, 41, 32, 25, 19, 15, 12, 9.7, 7.7, 6.2, 4.9, 3.9, 2.9, 2.2, 1.5, 0.9, 0,
];

/**
 * The chance of passing over the best move for one as good, and then over each later one. Set by
 * judgement: high enough to be as weak as Easy, while most mistakes stop at the second-best move.
 */
const OVERLOOKS = { best: 0.95, later: 0.35 };

/** Interpolates in the table above. */
export function carelessnessAt(skill: number): number {
  const step = Math.floor(skill / SKILL_STEP);
  const from = CARELESSNESS[step]!;
  const to = CARELESSNESS[step + 1] ?? 0;
  return from + (to - from) * (skill / SKILL_STEP - step);
}

/**
 * Goes down the moves from the best, and may pass over each: the less often, the more that the next
 * one loses. Returns the index of the one that it stops at.
 *
 * @param points - What each move is worth, best first.
 */
export function pickCarelessly(
  points: readonly number[],
  carelessness: number,
  random: () => number,
): number {
  let rank = 0;
  while (carelessness > 0 && rank + 1 < points.length) {
    const loss = points[0]! - points[rank + 1]!;
    const chance = (rank ? OVERLOOKS.later : OVERLOOKS.best) * Math.exp(-loss / carelessness);
    if (random() >= chance) break;
    rank++;
  }
  return rank;
}
