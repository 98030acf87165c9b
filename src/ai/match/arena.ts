// Matches between strategies, and their results.

import { ChickenFootError } from '../../core/base/errors.js';
import {
  checkCallback,
  invalid,
  isRecord,
  readList,
  readRecord,
  readWhole,
} from '../../core/base/input.js';
import { checkShape, isCount, type Shape, testOf } from '../../core/base/shape.js';
import { sum } from '../../core/base/values.js';
import type { Engine } from '../../core/engine.js';
import { withImpliedOptions } from '../../core/rules/options.js';
import type { Rules, RulesInput } from '../../core/rules/rules.js';
import { distinctActions } from '../../core/view/choices.js';
import { totals, winners } from '../../scorecard/standings.js';
import { estimate, type Estimate, estimateShare, type Share } from '../estimate.js';
import type { Strategy } from '../strategy.js';
import { playGame, readStrategies } from './play.js';

// ---- Results ----

/** How one entry of `strategies` did. */
export interface ArenaPlayer {
  /** The strategy's name. */
  readonly name: string;
  /** Its share of the wins, from 0 to 1. Tied winners share a game. */
  readonly wins: Share;
  /** Its total at the end of a game. */
  readonly score: Estimate;
  /** The mean time that it took over a move that was not forced. */
  readonly msPerDecision: number;
  /** The running sums that {@link mergeArenas} needs. Pass them on unread. */
  readonly sums: Readonly<Record<string, number>>;
}

/** What an arena measured, as plain JSON. */
export interface ArenaResult {
  /** The name of the variant, or `null`. */
  readonly variant: string | null;
  /** Every option, resolved. */
  readonly rules: Rules;
  /** The seeds that were played, as ranges in order. */
  readonly seeds: readonly (readonly [first: number, last: number])[];
  /** How many games that was. */
  readonly games: number;
  /** In the order of `strategies`. */
  readonly players: readonly ArenaPlayer[];
}

/** Any tie of up to 12 divides this, so sums of wins are exact in whatever order they merge. */
export const WHOLE_WIN = 27_720;

/** Games on one seed share their luck, so the seed, and not the game, is one observation. */
export function summarise(
  { variant, rules }: Pick<ArenaResult, 'variant' | 'rules'>,
  seeds: ArenaResult['seeds'],
  players: readonly Pick<ArenaPlayer, 'name' | 'sums'>[],
): ArenaResult {
  const count = sum(seeds.map(([first, last]) => last - first + 1));
  return {
    variant,
    rules,
    seeds,
    games: count * players.length,
    players: players.map(({ name, sums }) => ({
      name,
      wins: estimateShare(sums.wins!, sums.winsSquared!, count, WHOLE_WIN * players.length),
      score: estimate(sums.score!, sums.scoreSquared!, count, players.length),
      msPerDecision: sums.ms! / (sums.decisions || 1),
      sums: { ...sums },
    })),
  };
}

type PlayersSums = { readonly players: readonly Pick<ArenaPlayer, 'sums'>[] };

const SUMS = ['wins', 'winsSquared', 'score', 'scoreSquared', 'decisions', 'ms'];
const eachSum = <T>(value: (key: string) => T) =>
  Object.fromEntries(SUMS.map((key) => [key, value(key)]));

/**
 * Joins results for separate seeds into the result of one run over them all, so that workers or
 * machines can share a match. It refuses results of different matches, and a seed played twice.
 *
 * @example
 * ```ts
 * import { arena, easy, medium, mergeArenas } from 'chickenfoot-dominoes/ai';
 *
 * const strategies = [medium(), easy()];
 * const parts = [0, 5].map((firstSeed) => arena({ strategies, firstSeed, seeds: 5 }));
 * console.log(mergeArenas(parts).games); // 20
 * ```
 */
export function mergeArenas(results: readonly ArenaResult[]): ArenaResult {
  const code = 'invalid-argument';
  const shape: Shape<Pick<ArenaResult, 'rules' | 'seeds'> & PlayersSums> = {
    rules: testOf(isRecord),
    seeds: [[isCount]],
    players: [{ sums: eachSum(() => testOf<number>(Number.isFinite)) }],
  };
  const matchOf = ({ variant, rules, players }: ArenaResult) =>
    JSON.stringify([
      variant,
      Object.entries(withImpliedOptions(rules)).sort(),
      players.map(({ name }) => name),
    ]);
  readList(results, 'results', [1, 1e6], (result, field) => {
    const wanted = 'a whole result of arena, with the same players and rules as the rest';
    checkShape(result, shape, field, wanted, code);
    if (matchOf(result as ArenaResult) !== matchOf(results[0]!)) {
      throw invalid(code, field, result, wanted);
    }
  });

  const seeds: [number, number][] = [];
  for (const [first, last] of results.flatMap((one) => one.seeds).sort((a, b) => a[0] - b[0])) {
    const before = seeds[seeds.length - 1];
    if (before && first <= before[1]) {
      throw invalid(code, 'A seed in two results', first, 'another firstSeed for each');
    }
    if (before?.[1] === first - 1) before[1] = last;
    else seeds.push([first, last]);
  }
  const players = results[0]!.players.map(({ name }, player) => ({
    name,
    sums: eachSum((key) => sum(results.map((one) => one.players[player]!.sums[key]!))),
  }));
  return summarise(results[0]!, seeds, players);
}

// ---- Playing a match ----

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
