import { distinctActions } from '../view/choices.js';
import { type Candidate, type HardOptions, readBudget, startSearch } from './search.js';
import { readViewOnTurn, type Strategy } from './strategy.js';

/** With fewer rollouts than this for each, it is better to try only the most promising choices. */
const FEWEST_EACH = 32;
const FEWEST_BATCHES = 6;
/** What it expects to gain on the others in each round to come, in spreads of a round's score. */
const EDGE = 0.2;

/** Whether a choice trails the leader, batch for batch, by more than luck is likely to explain. */
function isBeaten({ chance, chances }: Candidate, leader: Candidate): boolean {
  const batches = chances.length;
  const gap = (leader.chance - chance) / batches;
  let squares = 0;
  for (let batch = 0; batch < batches; batch++) {
    squares += (leader.chances[batch]! - chances[batch]! - gap) ** 2;
  }
  const standardErrors = 2 + 4 / batches;
  return (
    batches >= FEWEST_BATCHES && gap ** 2 * batches * (batches - 1) >= squares * standardErrors ** 2
  );
}

/**
 * Plays each choice out to the end of the round, against many guesses at the hidden tiles, and picks
 * the one that most often wins the game. It sees only its view. It drops choices as they fall behind,
 * so a clear decision takes a fraction of its budget, and a forced one takes none.
 *
 * @example
 * ```ts
 * import { totals } from 'chickenfoot-dominoes';
 * import { hard, medium, playGame } from 'chickenfoot-dominoes/ai';
 *
 * const game = playGame({ strategies: [hard(), medium()], rules: { rounds: 3 }, seed: 'picnic' });
 * console.log(totals(game));
 * ```
 */
export function hard(options: HardOptions = {}): Strategy {
  const budget = readBudget(options);
  return {
    name: 'Hard',
    choose(input, random) {
      const view = readViewOnTurn(input);
      const choices = distinctActions(view);
      if (choices.length === 1) return choices[0]!;
      const search = startSearch(view, choices, budget, random, EDGE);
      let racing = search.candidates.slice(0, Math.ceil(budget.rollouts / FEWEST_EACH));
      while (racing.length > 1 && search.canAfford(racing)) {
        search.playBatch(racing);
        const leader = racing[0]!;
        racing = racing.filter((one) => one === leader || !isBeaten(one, leader));
      }
      return racing[0]!.action;
    },
  };
}
