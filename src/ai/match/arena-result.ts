import { invalid, isRecord, readList } from '../../core/base/input.js';
import { sum } from '../../core/base/lists.js';
import { checkShape, isCount, type Shape, testOf } from '../../core/base/shape.js';
import { withImpliedOptions } from '../../core/rules/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { estimate, type Estimate, estimateShare, type Share } from '../estimate.js';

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
