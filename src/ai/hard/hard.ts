import type { Action } from '../../game/actions.js';
import { movesOnTurn, readViewOnTurn, roll, type Strategy, type ViewOnTurn } from '../strategy.js';
import { type Thinking, thinkingStrategy } from '../thinking.js';
import { type HardOptions, hooksFor, readSettings, type Settings, startClock } from './budget.js';
import type { Choice } from './choices.js';
import { startSearch } from './search.js';

/**
 * What Hard expects to gain on the others in each round to come, in standard deviations of a round's
 * score. It lies between its leads over Medium on `standard` and `threeSpoke` in `npm run arena`.
 */
const enum Edge {
  usual = 0.2,
}

/** How the budget is spent. `npm run tune -- prior` shows what each budget gains, and in what time. */
const enum Race {
  /** A pair is left alone once it is more `settled` than this share of the budget. */
  patience = 0.28,
  /** ...plus these guesses: a few times what the prior is worth, so that a small budget is spent too. */
  leastPatience = 300,
  /** A choice sits a batch out while it is this many times as settled as the leader's closest rival. */
  sitsOut = 4,
}

/** The leader, and the rivals that are most worth more rollouts against it. */
function racersOf(choices: Choice[], rolloutsLeft: number, rollouts: number): Choice[] {
  const closest = Math.min(...choices.slice(1).map(({ settled }) => settled));
  const limit = Math.min(Race.sitsOut * closest, Race.patience * rollouts + Race.leastPatience);
  const racers = choices
    .filter(({ settled }, rank) => !rank || settled <= limit)
    .slice(0, rolloutsLeft);
  return racers.length > 1 ? racers : [];
}

/** Hard's move, for a view that has been read. */
export function* chooseBySearch(
  view: ViewOnTurn,
  random: () => number,
  settings: Settings,
): Thinking<Action> {
  const hooks = hooksFor(settings, view.variant);
  const actions = movesOnTurn(view);
  if (actions.length === 1) return actions[0]!;
  const withinBudget = startClock(settings);
  const pick = (choices: Choice[], left: number) => racersOf(choices, left, settings.rollouts);
  const plan = { ...settings, hooks, seed: roll(random), edge: Edge.usual, pick };
  const [search, thinking] = startSearch(view, actions, plan);
  if (settings.rollouts > 1) yield* withinBudget(thinking);
  return search.choices[0]!.action;
}

/**
 * Starts from a tuned policy, and checks it by playing choices out to the end of the round, against
 * many guesses at the hidden tiles. It picks the one most likely to win the game, and sees only its
 * view. A clear decision takes a fraction of its budget, and a forced one takes none.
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
  const settings = readSettings(options, ['rollouts', 'timeMs', 'engine']);
  return thinkingStrategy('Hard', (view, random) =>
    chooseBySearch(readViewOnTurn(view), random, settings),
  );
}
