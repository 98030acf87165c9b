import { deepFreeze } from '../frozen.js';
import { readList, readName, readRecord } from '../input.js';
import { checkDealFits, readPlayerCount, readRules } from '../rules/resolve.js';
import { centersOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from '../rules/rules.js';
import { dealRound } from './deal.js';
import { readDeals } from './fixed-deals.js';
import { randomSeed, readSeed, type Seed } from './random.js';
import { endRoundIfOver } from './reduce.js';
import { type FixedDeal, type GameState, STATE_FORMAT } from './state.js';
import type { Hooks } from './variant.js';

/** How to set a game up. */
export interface GameOptions {
  /** From 2 to 12: how many, or their names in seat order. */
  readonly players: number | readonly string[];
  /** Any options, over `presets.standard`. */
  readonly rules?: RulesInput | undefined;
  /** Decides every shuffle. The default is `randomSeed()`. Whoever knows it knows every hand. */
  readonly seed?: Seed | undefined;
  /** Deals for the first rounds, in place of shuffles: for puzzles, tests or a real table. */
  readonly deals?: readonly FixedDeal[] | undefined;
}

function readNames(players: unknown): string[] {
  const code = 'invalid-players';
  if (!Array.isArray(players)) {
    return Array.from({ length: readPlayerCount(players) }, (_, seat) => `Player ${seat + 1}`);
  }
  const readOne = (name: unknown, field: string) => readName(name, field, code);
  return readList(players, 'players', [MIN_PLAYERS, MAX_PLAYERS], readOne, code);
}

export function createGameIn(hooks: Hooks, options: GameOptions): GameState {
  const given = readRecord(options, 'options', ['players', 'rules', 'seed', 'deals']);
  const names = readNames(given.players);
  const rules = readRules(given.rules, names.length);
  const deals = given.deals === undefined ? [] : readDeals(given.deals, rules, names.length);
  if (deals.length < centersOf(rules).length) checkDealFits(rules, names.length);
  const game = {
    format: STATE_FORMAT,
    variant: hooks?.name ?? null,
    restricted: Boolean(hooks?.allows),
    rules,
    names,
    seed: given.seed === undefined ? randomSeed() : readSeed(given.seed),
    deals,
    phase: 'playing' as const,
    step: 0,
    history: [],
    results: [],
  };
  return endRoundIfOver(hooks, deepFreeze({ ...game, round: dealRound(game, 0) }));
}

/**
 * Starts a game, with its first round dealt.
 *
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
export function createGame(options: GameOptions): GameState {
  return createGameIn(null, options);
}
