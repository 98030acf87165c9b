import { owned } from '../../core/game/validate/ownership.js';
import { readView } from '../../core/view/view.js';
import { inSlices, readSignal, unlessAborted } from '../match/waiting.js';
import { type AsyncStrategy, randomAndDecision, readStrategy, type Strategy } from '../strategy.js';
import { thinkOf } from '../thinking.js';

/**
 * The same player, thinking on your thread in slices of about 8 ms: for React Native, and for a page
 * with no worker. Without `timeMs` it makes the same moves as the player that it wraps. It stops when the
 * decision's signal fires, and several can think at once.
 *
 * `hard` and `computer` can be sliced. Any other strategy answers in its own way.
 *
 * @example
 * ```ts
 * import { cooperative, hard, medium, playGameAsync } from 'chickenfoot-dominoes/ai';
 *
 * const strategies = [cooperative(hard()), medium()];
 * console.log((await playGameAsync({ strategies, rules: { rounds: 1 } })).results[0].scores);
 * ```
 */
export function cooperative(strategy: Strategy | AsyncStrategy): AsyncStrategy {
  const { name } = readStrategy(strategy, 'strategy');
  const think = thinkOf(strategy);
  return {
    name,
    async choose(view, decision) {
      const signal = readSignal(decision?.signal);
      const argument = randomAndDecision(decision?.seed, signal);
      if (!think) return unlessAborted(signal, () => strategy.choose(view, argument));
      // A copy, since a store may change its own while this is paused.
      return inSlices(think(owned(readView(view)), argument), signal);
    },
  };
}
