import type { Action } from '../../core/game/actions.js';
import { owned } from '../../core/game/validate/ownership.js';
import type { Hooks } from '../../core/game/variant.js';
import type { PlayerView } from '../../core/view/view.js';
import { inSlices, readSignal } from '../match/waiting.js';
import {
  EXPERT,
  HARD,
  type HardOptions,
  hooksFor,
  type Level,
  readSettings,
  type SearchSettings,
  startClock,
} from '../search/budget.js';
import type { Candidate } from '../search/candidates.js';
import { startSearch } from '../search/search.js';
import {
  type BuiltInStrategy,
  canWait,
  type Decision,
  movesOnTurn,
  nextRandom,
  readViewOnTurn,
  runToEnd,
  type Thinking,
  type ViewOnTurn,
} from '../strategy.js';

type Think = (view: ViewOnTurn, random: () => number, hooks: Hooks) => Thinking<Action>;

/** It thinks in slices for a driver that can wait, and at once for any other. The move is the same. */
export function searchingStrategy(
  name: string,
  settings: SearchSettings,
  think: Think,
): BuiltInStrategy {
  function choose(given: PlayerView, random: () => number, decision?: Partial<Decision>) {
    const view = readViewOnTurn(given);
    const hooks = hooksFor(settings, view.variant, decision?.engine);
    const signal = decision?.signal === undefined ? null : readSignal(decision.signal);
    if (!signal || !canWait(signal)) return runToEnd(think(view, random, hooks));
    // A copy, since a store may change its own while this is paused.
    return inSlices(think(owned(view), random, hooks), signal);
  }
  return { name, choose: choose as BuiltInStrategy['choose'] };
}

/**
 * What Hard expects to gain on the others in each round to come, in standard deviations of a round's
 * score. It lies between its leads over Medium on `standard` and `threeSpoke` in `npm run arena`.
 */
const EDGE = 0.2;

// How the budget is spent. `npm run tune -- prior` shows what each budget gains, and in what time.

/** Guesses added to any player's patience: a few times what the prior is worth, so that a small budget is spent too. */
const MIN_PATIENCE = 300;
/** A candidate skips a batch while it is this many times as settled as the leader's closest rival. */
const SKIP_RATIO = 4;

/** The leader, and the rivals that are most worth more rollouts against it. */
function worthPlayingOut(
  candidates: Candidate[],
  rolloutsLeft: number,
  { patience, rollouts }: SearchSettings,
) {
  const closest = Math.min(...candidates.slice(1).map(({ settled }) => settled));
  const limit = Math.min(SKIP_RATIO * closest, patience * rollouts + MIN_PATIENCE);
  const picked = candidates
    .filter(({ settled }, rank) => rank === 0 || settled <= limit)
    .slice(0, rolloutsLeft);
  return picked.length > 1 ? picked : [];
}

/** Hard's move, for a view that has been through `readViewOnTurn`. */
export function* chooseBySearch(
  view: ViewOnTurn,
  random: () => number,
  hooks: Hooks,
  settings: SearchSettings,
): Thinking<Action> {
  const actions = movesOnTurn(view);
  if (actions.length === 1) return actions[0]!;
  const withinBudget = startClock(settings);
  const pick = (candidates: Candidate[], left: number) =>
    worthPlayingOut(candidates, left, settings);
  const plan = { ...settings, hooks, seed: nextRandom(random), edge: EDGE, pick };
  const { search, thinking } = startSearch(view, actions, plan);
  if (settings.rollouts > 1) yield* withinBudget(thinking);
  return search.candidates[0]!.action;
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
export function hard(options: HardOptions = {}): BuiltInStrategy {
  return searcher('Hard', options, HARD);
}

/**
 * The strongest player: Hard's search, with a budget that uses the pause between the moves of a paced
 * game. A close decision takes up to about a quarter of a second, so seat it in a session,
 * `playGameAsync` or a worker, where it leaves the screen free. For a server or a loop of many games,
 * use {@link hard}.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 * import { expert } from 'chickenfoot-dominoes/ai';
 *
 * const state = createGame({ players: 4, seed: 'picnic' });
 * const { signal } = new AbortController();
 * console.log(await expert().choose(viewFor(state, state.round.turn), Math.random, { signal }));
 * ```
 */
export function expert(options: HardOptions = {}): BuiltInStrategy {
  return searcher('Expert', options, EXPERT);
}

function searcher(name: string, options: HardOptions, level: Level): BuiltInStrategy {
  const settings = readSettings(options, ['rollouts', 'timeMs', 'engine'], level);
  return searchingStrategy(name, settings, (view, random, hooks) =>
    chooseBySearch(view, random, hooks, settings),
  );
}
