import { deepFreeze } from '../base/frozen.js';
import { readRecord } from '../base/input.js';
import { checkDealFits } from '../rules/resolve.js';
import { centersOf } from '../rules/rules.js';
import { dealRound } from './deal/deal.js';
import { readDeals } from './deal/fixed-deals.js';
import { markOurs } from './validate/ownership.js';
import { randomSeed, readSeed, type Seed } from './deal/random.js';
import { endRoundIfOver } from './reduce.js';
import {
  readSetup,
  SETUP_KEYS,
  type SetupOptions,
  tableBeforeDeal,
} from './validate/read-setup.js';
import type { FixedDeal, GameState } from './state.js';
import { usesHooks } from './variant.js';

/** How to set a game up. */
export interface GameOptions extends SetupOptions {
  /** Decides every shuffle. The default is `randomSeed()`. Whoever knows it knows every hand. */
  readonly seed?: Seed | undefined;
  /** Deals for the first rounds, in place of shuffles: for puzzles, tests or a real table. */
  readonly deals?: readonly FixedDeal[] | undefined;
}

/**
 * Starts a game, with its first round dealt.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, presets } from 'chickenfoot-dominoes';
 *
 * const state = createGame({
 *   players: ['North', 'East', 'South'],
 *   rules: { ...presets.threeSpoke, rounds: 4 },
 *   seed: 'picnic',
 * });
 * console.log(state.round.hands[0]);
 * ```
 */
export const createGame = /* @__PURE__ */ usesHooks((hooks, options: GameOptions): GameState => {
  const given = readRecord(options, 'options', [...SETUP_KEYS, 'seed', 'deals']);
  const setup = readSetup(hooks, given);
  const { rules, names } = setup;
  const deals = given.deals === undefined ? [] : readDeals(given.deals, rules, names.length);
  if (deals.length < centersOf(rules).length) checkDealFits(rules, names.length);
  const seed = given.seed === undefined ? randomSeed() : readSeed(given.seed);
  const game = { ...tableBeforeDeal(hooks, setup), seed, deals };
  return markOurs(endRoundIfOver(hooks, deepFreeze({ ...game, round: dealRound(game, 0) })));
});
