import { sum } from '../../core/base/values.js';
import type { Action } from '../../core/game/actions.js';
import { type EndId, findEnd } from '../../core/game/board.js';
import { readSeed, type Seed } from '../../core/game/deal/random.js';
import { tileCost } from '../../core/game/scoring/count-points.js';
import { owned } from '../../core/game/validate/ownership.js';
import type { PlayerView } from '../../core/view/view.js';
import type { HintFact } from '../../words/hint-facts.js';
import { readWords, sayHintFact, type WordsOptions } from '../../words/say.js';
import { inSlices, readSignal } from '../match/waiting.js';
import {
  boundedBudget,
  type Budget,
  type HardOptions,
  hooksFor,
  readSettings,
  startClock,
} from '../search/budget.js';
import { type Candidate, sampleOf } from '../search/candidates.js';
import type { Search } from '../search/search.js';
import {
  movesOnTurn,
  readViewOnTurn,
  runToEnd,
  type Thinking,
  type ViewOnTurn,
} from '../strategy.js';
import { factsFor, marginOf, startAppraisal } from './appraise.js';

/** How long to think, and in which language to answer. Time allowing, every move is played out at least twice. */
export interface HintOptions extends HardOptions, WordsOptions {
  /** Which guesses to make. Without one, the same view always gets the same hint. */
  readonly seed?: Seed | undefined;
}

/** As {@link HintOptions}, with a way to stop. */
export interface HintAsyncOptions extends HintOptions {
  /** Stops the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** One move, as Hard sees it. */
export interface Hint {
  /** The move. */
  readonly action: Action;
  /** For a play, each end that it stands for: all the legal ones that show the same number. */
  readonly ends: readonly EndId[];
  /** A rough chance, from 0 to 1, of winning the whole game after it. Hints are ranked by this. */
  readonly winChance: number;
  /** The points that the seat can expect to be caught with in this round. */
  readonly expectedScore: number;
  /** Half the width of the 95% interval around `expectedScore`. */
  readonly uncertainty: number;
  /** At least one short fact about the move, such as `sheds 17 points`. */
  readonly reasons: readonly string[];
  /** Each of the reasons, as data. */
  readonly facts: readonly HintFact[];
}

const KEYS = ['rollouts', 'timeMs', 'engine', 'seed', 'words'];
/** A hint spends all of its budget, where Hard stops early, so its default is lower. */
const HINT_ROLLOUTS = 6000;
/** There is nothing to rank, so a forced move gets only enough for rough figures. */
const FORCED_ROLLOUTS = 100;
/**
 * With no rollouts the figures say little, so a hint always gets the time that the first few take.
 * Under larger sets than this they take longer, and the limit is kept as it was given.
 */
const LEAST_TIME = { ms: 1, upToSet: 12 };

function budgetFor({ rules }: ViewOnTurn, isForced: boolean, given: Budget): Budget {
  const timeMs = Math.max(given.timeMs, rules.set > LEAST_TIME.upToSet ? 0 : LEAST_TIME.ms);
  const usual = boundedBudget(isForced ? FORCED_ROLLOUTS : HINT_ROLLOUTS);
  // Only the default has a limit on its work.
  const isDefault = given.work < Infinity;
  const rollouts = Math.min(given.rollouts, usual.rollouts);
  return isDefault || isForced ? { rollouts, work: usual.work, timeMs } : { ...given, timeMs };
}

function endsOf({ legalActions, round }: ViewOnTurn, action: Action): EndId[] {
  if (action.type !== 'play') return [];
  const shownBy = (end: EndId) => findEnd(round.board, end)!.value;
  const ends: EndId[] = [];
  for (const legal of legalActions) {
    if (legal.type !== 'play' || legal.tile !== action.tile) continue;
    if (shownBy(legal.end) === shownBy(action.end)) ends.push(legal.end);
  }
  return ends;
}

/** Where time ran out before a move's rollouts, its figures are the leader's, or else from the hand alone. */
function figuresOf(
  view: ViewOnTurn,
  search: Search,
): (candidate: Candidate) => Pick<Hint, 'winChance' | 'expectedScore' | 'uncertainty'> {
  const held = sum(view.hand.map((tile) => tileCost(tile, view.rules)));
  const leader = search.candidates[0]!;
  const { count: guesses, mean: chance } = sampleOf('winChance', leader);
  const bestChance = guesses ? chance : 1 / view.names.length;
  const bestScore = guesses ? sampleOf('score', leader).mean : held / 2;
  return (candidate) => {
    const score = sampleOf('score', candidate);
    const behind = Math.max(0, candidate.behind);
    return {
      winChance: Math.max(0, bestChance - behind * search.chancePerPoint),
      expectedScore: score.count ? score.mean : bestScore + behind,
      uncertainty: marginOf(score, search) ?? held,
    };
  };
}

function* thinkOfHints(input: PlayerView, options: HintOptions, keys: string[]): Thinking<Hint[]> {
  const settings = readSettings(options, keys);
  const view = readViewOnTurn(input);
  const actions = movesOnTurn(view);
  const budget = budgetFor(view, actions.length === 1, settings);
  const withinBudget = startClock(budget);
  const hooks = hooksFor(settings, view.variant);
  const say = readWords(options.words);
  const { seed = 0 } = options;
  const { search, thinking } = startAppraisal(view, actions, budget, hooks, readSeed(seed));

  // All that needs no search comes first, so that little is left to do once the time is up.
  const factsOf = factsFor(view, hooks);
  const describe = ({ action }: Candidate) => {
    const facts = factsOf(action);
    const reasons = facts.map((fact) => sayHintFact(say, fact));
    return { action, ends: endsOf(view, action), reasons, facts };
  };
  const described = new Map(search.candidates.map((candidate) => [candidate, describe(candidate)]));
  yield* withinBudget(thinking);

  const figures = figuresOf(view, search);
  const hints = search.candidates.map((candidate) => ({
    ...described.get(candidate)!,
    ...figures(candidate),
  }));
  // Gaps are judged pair by pair, so a new leader may leave the rest a little out of order.
  return hints.sort((a, b) => b.winChance - a.winChance);
}

/**
 * Ranks the seat's distinct moves, best first, by playing each out as Hard does. The best is the one
 * most likely to win the game, which is not always the one with the lowest `expectedScore`: it may
 * cost the others more.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 * import { hint } from 'chickenfoot-dominoes/ai';
 *
 * const state = createGame({ players: 4, seed: 'picnic' });
 * const [best] = hint(viewFor(state, state.round.turn));
 * console.log(best.action, best.expectedScore, best.reasons);
 * ```
 */
export function hint(view: PlayerView, options: HintOptions = {}): Hint[] {
  return runToEnd(thinkOfHints(view, options, KEYS));
}

/** As {@link hint}, thinking in slices that leave the thread free. */
export async function hintAsync(view: PlayerView, options: HintAsyncOptions = {}): Promise<Hint[]> {
  const thinking = thinkOfHints(owned(readViewOnTurn(view)), options, [...KEYS, 'signal']);
  return inSlices(thinking, readSignal(options?.signal));
}
