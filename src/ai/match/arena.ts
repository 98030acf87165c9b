import { ChickenFootError } from '../../core/base/errors.js';
import { checkCallback, readRecord, readWhole } from '../../core/base/input.js';
import type { Engine } from '../../core/engine.js';
import type { RulesInput } from '../../core/rules/rules.js';
import { totals, winners } from '../../scorecard/standings.js';
import { distinctActions } from '../../core/view/choices.js';
import type { Strategy } from '../strategy.js';
import { type ArenaResult, summarise, WHOLE_WIN } from './arena-result.js';
import { playGame, readStrategies } from './play.js';

/** A match between strategies. */
export interface ArenaOptions {
  /** One for each seat. The same one may sit in several. */
  readonly strategies: readonly Strategy[];
  /** How many seeds to play. Each is one game for each seat, with the players moved round. */
  readonly seeds: number;
  /** The first seed; the rest count up from it. The default is 0. */
  readonly firstSeed?: number | undefined;
  /** The rules to play by. */
  readonly rules?: RulesInput | undefined;
  /** The variant to play, from `createEngine`. */
  readonly engine?: Engine | undefined;
  /** Called after each seed, with the result so far. */
  readonly onProgress?: ((soFar: ArenaResult) => void) | undefined;
}

const MAX_SEED = 1e15;

/** Adds to a strategy's failure how to repeat it, and gives its place in the arena's list and not its seat. */
function withSeed(error: unknown, seed: number, shift: number, seats: number): unknown {
  if (!(error instanceof ChickenFootError)) return error;
  const seat = /^strategies\[(\d+)\]$/.exec(error.field ?? '')?.[1];
  if (seat === undefined) return error;
  const order = Array.from({ length: seats }, (_, index) => (index + shift) % seats);
  return new ChickenFootError(
    error.code,
    `${error.message}\nTo repeat it, use firstSeed: ${seed} and seeds: 1, or playGame with seed: ${seed} and the strategies in the order ${order.join(', ')}.`,
    { field: `strategies[${order[Number(seat)]}]`, cause: error.cause },
  );
}

/**
 * Measures strategies against each other. Every one plays every seat of the same deals, which takes
 * much of the luck out. All but the times is the same on every run.
 *
 * @throws `illegal-strategy-action` or `strategy-failed`, which name the strategy and the seed.
 * @example
 * ```ts
 * import { arena, easy, medium } from 'chickenfoot-dominoes/ai';
 *
 * const { players } = arena({ strategies: [medium(), easy(), easy()], seeds: 10 });
 * for (const { name, wins, score } of players) console.log(name, wins, score);
 * ```
 */
export function arena(options: ArenaOptions): ArenaResult {
  const keys = ['strategies', 'seeds', 'firstSeed', 'rules', 'engine', 'onProgress'];
  readRecord(options, 'options', keys);
  const { firstSeed = 0, rules, engine, onProgress } = options;
  const first = readWhole(firstSeed, 'firstSeed', 0, MAX_SEED);
  const end = first + readWhole(options.seeds, 'seeds', 1, MAX_SEED);
  checkCallback(onProgress, 'onProgress');

  const players = readStrategies(options.strategies).map((strategy) => {
    const sums = { wins: 0, winsSquared: 0, score: 0, scoreSquared: 0, decisions: 0, ms: 0 };
    const choose: Strategy['choose'] = (view, random, decision) => {
      const start = performance.now();
      const action = strategy.choose(view, random, decision);
      const ms = performance.now() - start;
      if (distinctActions(view).length > 1) {
        sums.decisions++;
        sums.ms += ms;
      }
      return action;
    };
    return { name: strategy.name, choose, sums };
  });

  for (let seed = first; ;) {
    const games = players.map((_, shift) => {
      const strategies = [...players.slice(shift), ...players.slice(0, shift)];
      try {
        return playGame({ strategies, rules, engine, seed });
      } catch (error) {
        throw withSeed(error, seed, shift, players.length);
      }
    });
    players.forEach(({ sums }, player) => {
      let wins = 0;
      let score = 0;
      games.forEach((game, shift) => {
        const seat = (player - shift + players.length) % players.length;
        if (winners(game).includes(seat)) wins += WHOLE_WIN / winners(game).length;
        score += totals(game)[seat]!;
      });
      sums.wins += wins;
      sums.winsSquared += wins * wins;
      sums.score += score;
      sums.scoreSquared += score * score;
    });
    const result = summarise(games[0]!, [[first, seed]], players);
    onProgress?.(result);
    if (++seed === end) return result;
  }
}
