import { invalid } from '../../core/base/input.js';
import { loadView } from '../kernel/index.js';
import { defaultBudget, type HardOptions, readSettings } from '../search/budget.js';
import { rankCandidates } from '../search/candidates.js';
import { type BuiltInStrategy, movesOnTurn, nextRandom } from '../strategy.js';
import { chooseBySearch } from './hard.js';
import { carelessnessAt, FLAWLESS_SKILL, pickCarelessly } from './mistakes.js';
import { searchingStrategy } from './searching.js';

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
