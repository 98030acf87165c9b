import { checkCallback, readWhole } from '../../core/base/input.js';
import type { Engine } from '../../core/engine.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import { readSeed, type Seed } from '../../core/game/deal/random.js';
import type { GameState } from '../../core/game/state.js';
import { owned } from '../../core/game/validate/ownership.js';
import { type Hooks, withHooks } from '../../core/game/variant.js';
import { actionsOf, readRecorded, stateAt, statesSince } from '../../core/record/replay.js';
import { distinctActions } from '../../core/view/choices.js';
import { viewFor } from '../../core/view/view.js';
import type { HintFact } from '../../words/hint-facts.js';
import { readWords, type Say, sayHintFact, type WordsOptions } from '../../words/say.js';
import { encodeMove } from '../kernel/index.js';
import { inSlices, readSignal } from '../match/waiting.js';
import { boundedBudget, readSettings, startClock } from '../search/budget.js';
import { type Candidate, sampleOf } from '../search/candidates.js';
import type { Search } from '../search/search.js';
import type { Thinking, ViewOnTurn } from '../strategy.js';
import { factsFor, marginOf, startAppraisal } from './appraise.js';

/** How closely to look, and how to follow along. */
export interface ReviewOptions extends WordsOptions {
  /** The one round to review, from 0. The default is every round. */
  readonly round?: number | undefined;
  /** The rounds to play out for each choice that the seat had, over all its moves. The default is 4,000. */
  readonly rollouts?: number | undefined;
  /** Stops each of those searches sooner, after this many milliseconds. */
  readonly timeMs?: number | undefined;
  /** The variant's engine. A variant's game cannot be replayed without it. */
  readonly engine?: Engine | undefined;
  /** Which guesses to make. Without one, the same game always gets the same review. */
  readonly seed?: Seed | undefined;
  /** Stops the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called after each choice, with how many are done and how many there are. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** One choice that a seat had, judged on what it could see then. */
export interface ReviewedMove {
  /** The game's step when the seat chose, so `stateAt(state, step)` is the position. */
  readonly step: number;
  /** The round, from 0. */
  readonly round: number;
  /** What the seat did. */
  readonly played: Action;
  /** The move that gains most points and is no less likely to win the game. It may be `played` itself. */
  readonly best: Action;
  /** What `played` gave away against `best`, in the seat's own score less the others' mean. Never negative. */
  readonly pointsLost: number;
  /** Half the width of the 95% interval around `pointsLost`. */
  readonly uncertainty: number;
  /** Whether the loss is more than its uncertainty, and at least a point. */
  readonly isMistake: boolean;
  /** What a hint would say for `best`. */
  readonly reasons: readonly string[];
  /** Those reasons, as data. */
  readonly facts: readonly HintFact[];
  /** What a hint would say for `played`. */
  readonly playedReasons: readonly string[];
  /** Those reasons, as data. */
  readonly playedFacts: readonly HintFact[];
}

/** Enough to tell a loss of about a point from noise, at an ordinary table. */
const REVIEW_ROLLOUTS = 4000;
/** No one would call less a mistake, however sure it is. */
const LEAST_MISTAKE = 1;

interface PastChoice {
  readonly view: ViewOnTurn;
  readonly played: Action;
}

/** Replays the game, and keeps the seat's view wherever it had more than one move. */
function* decisionsOf(state: GameState, seat: number, hooks: Hooks): Thinking<PastChoice[]> {
  const decisions = [];
  let before = withHooks(hooks, stateAt)(state, 0);
  const states = statesSince(hooks, state, 0);
  const isOwn = (action: Action | HostAction): action is Action =>
    'seat' in action && action.seat === seat;
  for (const action of actionsOf(state)) {
    if (isOwn(action)) {
      const view = withHooks(hooks, viewFor)(before, seat) as ViewOnTurn;
      if (distinctActions(view).length > 1) decisions.push({ view, played: action });
    }
    before = states.next().value as GameState;
    yield 0;
  }
  return decisions;
}

/**
 * The candidate that gains most points on the one played, without being clearly less likely to win the
 * game. Points are the measure because, in a lost game, every move has the same chance of winning.
 */
function bestInPlaceOf(played: Candidate, search: Search): Candidate {
  const gainOf = (candidate: Candidate) => sampleOf('lead', candidate, played).mean;
  const risksGame = (candidate: Candidate) => {
    const chance = sampleOf('winChance', candidate, played);
    return chance.mean < -(marginOf(chance, search) ?? 1);
  };
  return search.candidates.reduce(
    (best, candidate) =>
      gainOf(candidate) > gainOf(best) && !risksGame(candidate) ? candidate : best,
    played,
  );
}

function verdictOn(
  { view, played }: PastChoice,
  search: Search,
  hooks: Hooks,
  say: Say,
): ReviewedMove {
  const move = encodeMove(played, view.round.board);
  const made = search.candidates.find((candidate) => candidate.move === move)!;
  const better = bestInPlaceOf(made, search);
  const loss = sampleOf('lead', better, made);
  const pointsLost = loss.mean;
  const uncertainty = marginOf(loss, search) ?? pointsLost;
  const best = better === made ? played : better.action;
  const factsOf = factsFor(view, hooks);
  const facts = factsOf(best);
  const playedFacts = factsOf(played);
  const sayAll = (all: HintFact[]) => all.map((fact) => sayHintFact(say, fact));
  return {
    step: view.step,
    round: view.round.index,
    played,
    best,
    pointsLost,
    uncertainty,
    isMistake: pointsLost > uncertainty && pointsLost >= LEAST_MISTAKE,
    reasons: sayAll(facts),
    facts,
    playedReasons: sayAll(playedFacts),
    playedFacts,
  };
}

/**
 * Goes through the choices that a seat has had in a game, finished or not, and judges each only on
 * what the seat could see then. Forced moves are left out. It thinks in slices that leave the
 * thread free.
 *
 * @example
 * ```ts
 * import { easy, medium, playGame, review } from 'chickenfoot-dominoes/ai';
 *
 * const game = playGame({ strategies: [easy(), medium()], rules: { rounds: 1 }, seed: 'picnic' });
 * for (const { played, best, pointsLost, isMistake } of await review(game, 0)) {
 *   if (isMistake) console.log(played, 'lost', pointsLost.toFixed(0), 'against', best);
 * }
 * ```
 */
export async function review(
  state: GameState,
  seat: number,
  options: ReviewOptions = {},
): Promise<ReviewedMove[]> {
  const keys = ['round', 'rollouts', 'timeMs', 'engine', 'seed', 'words', 'signal', 'onProgress'];
  const settings = readSettings(options, keys);
  const { seed = 0, onProgress } = options;
  const hooks = settings.hooks ?? null;
  const budget = {
    ...settings,
    ...(options.rollouts === undefined && boundedBudget(REVIEW_ROLLOUTS)),
  };
  const say = readWords(options.words);
  readSeed(seed);
  checkCallback(onProgress, 'onProgress');
  const game = owned(readRecorded(hooks, state));
  const own = readWhole(seat, 'seat', 0, game.names.length - 1);
  const round =
    options.round === undefined ? null : readWhole(options.round, 'round', 0, game.round.index);

  function* think(): Thinking<ReviewedMove[]> {
    const all = yield* decisionsOf(game, own, hooks);
    const decisions = all.filter(({ view }) => round === null || view.round.index === round);
    const verdicts = [];
    for (const decision of decisions) {
      const withinBudget = startClock(budget);
      const { search, thinking } = startAppraisal(
        decision.view,
        distinctActions(decision.view),
        budget,
        hooks,
        seed,
      );
      yield* withinBudget(thinking);
      verdicts.push(verdictOn(decision, search, hooks, say));
      onProgress?.(verdicts.length, decisions.length);
    }
    return verdicts;
  }
  return inSlices(think(), readSignal(options.signal));
}
