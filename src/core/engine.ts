import type { ChickenFootError } from './base/errors.js';
import type { Action, HostAction } from './game/actions.js';
import { type OpenEnd, openEnds } from './game/board-queries.js';
import type { EndId } from './game/board.js';
import { createGameIn, type GameOptions } from './game/create.js';
import type { Entry } from './game/scoring/entries.js';
import { legalActionsIn } from './game/legal.js';
import { reduceIn, type ReduceResult, tryReduceIn } from './game/reduce.js';
import {
  type HandInput,
  scoreHandIn,
  scoreRoundIn,
  type ScoreRoundOptions,
} from './game/scoring/real-hands.js';
import type { HandScore, RoundScore } from './game/scoring/score-types.js';
import type { SetupOptions } from './game/validate/read-setup.js';
import type { GameState, Table } from './game/state.js';
import { HOOK_NAMES, HOOKS, type Hooks, type Variant } from './game/variant.js';
import { checkCallback, invalid, readList, readName, readRecord } from './base/input.js';
import { loadGameIn } from './record/load.js';
import { newsForIn } from './record/news-for.js';
import { amendCardIn, type CardChange } from '../scorecard/amend-card.js';
import { type RecordOptions, recordRoundIn } from '../scorecard/record-round.js';
import { stateAtIn } from './record/replay.js';
import { saveGameIn } from './record/save.js';
import { createScorecardIn, nextCenter, type Scorecard } from '../scorecard/scorecard.js';
import { totals, winners } from '../scorecard/standings.js';
import { undoIn, type UndoOptions } from './record/undo.js';
import type { RulesInput } from './rules/rules.js';
import type { Tile } from './tiles/tile.js';
import { distinctActionsIn, fittingEndsIn, whyRefusedIn } from './view/choices.js';
import type { News } from './view/news.js';
import { createViewIn, observeIn, type ViewOptions } from './view/observe.js';
import { type Tracker, tracker } from './view/tracker.js';
import { type PlayerView, viewForIn } from './view/view.js';
import { type Doubt, type DoubtOptions, doubtsAboutIn } from '../words/describe-doubts.js';
import { describeRulesIn } from '../words/describe-rules.js';
import type { WordsOptions } from '../words/say.js';

const CODE = 'invalid-variant';

/**
 * The package's functions, for one variant. None of them needs `this`. The functions that need a
 * variant's hooks are all here. Those that only read the table, such as `boardTree`, `captions` and
 * `scoreSheet`, take a variant's states and views as they are.
 */
export interface Engine {
  // Members whose parameters have widened since 0.1.0 are declared as methods. TypeScript checks
  // methods bivariantly, so a program's own function with the old parameters still compiles.

  /** The variant's name; `null` for the game under the options alone. */
  readonly name: string | null;
  /** As {@link createGame}. */
  readonly createGame: (options: GameOptions) => GameState;
  /** As {@link reduce}. */
  reduce(this: void, state: GameState, action: Action | HostAction): GameState;
  /** As {@link tryReduce}. */
  tryReduce(this: void, state: GameState, action: Action | HostAction): ReduceResult;
  /** As {@link legalActions}. */
  readonly legalActions: (state: GameState) => Action[];
  /** As {@link distinctActions}. */
  readonly distinctActions: (stateOrView: GameState | PlayerView) => Action[];
  /** As {@link fittingEnds}. */
  readonly fittingEnds: (stateOrView: GameState | PlayerView, tile: Tile) => EndId[];
  /** As {@link whyRefused}. */
  whyRefused(
    this: void,
    stateOrView: GameState | PlayerView,
    action: Action | HostAction,
  ): ChickenFootError | null;
  /** As {@link openEnds}. */
  readonly openEnds: (stateOrView: Table) => OpenEnd[];
  /** As {@link totals}. */
  totals(this: void, game: Table | Scorecard): number[];
  /** As {@link winners}. */
  winners(this: void, game: Table | Scorecard): number[];
  /** As {@link viewFor}. */
  readonly viewFor: (state: GameState, seat: number | null) => PlayerView;
  /** As {@link createView}. */
  readonly createView: (options: ViewOptions) => PlayerView;
  /** As {@link observe}. */
  readonly observe: (view: PlayerView, news: News | readonly News[]) => PlayerView;
  /** As {@link newsFor}. */
  readonly newsFor: (state: GameState, seat: number | null, sinceStep: number) => News[];
  /** As {@link tracker}. */
  readonly tracker: (view: PlayerView) => Tracker;
  /** As {@link scoreHand}. */
  readonly scoreHand: (hand: HandInput, rules?: RulesInput) => HandScore;
  /** As {@link scoreRound}. */
  readonly scoreRound: (hands: readonly HandInput[], options?: ScoreRoundOptions) => RoundScore;
  /** As {@link createScorecard}. */
  readonly createScorecard: (options: SetupOptions) => Scorecard;
  /** As {@link recordRound}. */
  recordRound(
    this: void,
    card: Scorecard,
    entries: readonly (Entry | null)[] | null,
    options?: RecordOptions,
  ): Scorecard;
  /** As {@link amendCard}. */
  readonly amendCard: (card: Scorecard, change: CardChange) => Scorecard;
  /** As {@link doubtsAbout}. */
  readonly doubtsAbout: (
    card: Scorecard,
    entries: readonly (Entry | null)[],
    options?: DoubtOptions,
  ) => Doubt[];
  /** As {@link nextCenter}. */
  readonly nextCenter: (card: Scorecard) => number | null;
  /** As {@link saveGame}. */
  readonly saveGame: (state: GameState) => string;
  /** As {@link loadGame}. */
  loadGame(this: void, save: string | object): GameState;
  /** As {@link stateAt}. */
  readonly stateAt: (state: GameState, step: number) => GameState;
  /** As {@link undo}. */
  readonly undo: (state: GameState, options?: UndoOptions) => GameState;
  /** As {@link describeRules}, with the variant's `houseRules` at the end. */
  readonly describeRules: (rules?: RulesInput, options?: WordsOptions) => string[];
}

/** With `null`, the package's own functions as an engine. */
export function engineOf(hooks: Hooks): Engine {
  return Object.freeze({
    [HOOKS]: hooks,
    name: hooks?.name ?? null,
    createGame: createGameIn.bind(null, hooks),
    reduce: reduceIn.bind(null, hooks),
    tryReduce: tryReduceIn.bind(null, hooks),
    legalActions: legalActionsIn.bind(null, hooks),
    distinctActions: distinctActionsIn.bind(null, hooks),
    fittingEnds: fittingEndsIn.bind(null, hooks),
    whyRefused: whyRefusedIn.bind(null, hooks),
    openEnds,
    totals,
    winners,
    viewFor: viewForIn.bind(null, hooks),
    createView: createViewIn.bind(null, hooks),
    observe: observeIn.bind(null, hooks),
    newsFor: newsForIn.bind(null, hooks),
    tracker,
    scoreHand: scoreHandIn.bind(null, hooks),
    scoreRound: scoreRoundIn.bind(null, hooks),
    createScorecard: createScorecardIn.bind(null, hooks),
    recordRound: recordRoundIn.bind(null, hooks),
    amendCard: amendCardIn.bind(null, hooks),
    doubtsAbout: doubtsAboutIn.bind(null, hooks),
    nextCenter,
    saveGame: saveGameIn.bind(null, hooks),
    loadGame: loadGameIn.bind(null, hooks),
    stateAt: stateAtIn.bind(null, hooks),
    undo: undoIn.bind(null, hooks),
    describeRules: describeRulesIn.bind(null, hooks),
  });
}

/**
 * An engine for a house rule that no option covers. Its states stay plain JSON and carry its name,
 * and any other engine refuses them.
 *
 * @example
 * ```ts
 * import { createEngine, halves } from 'chickenfoot-dominoes';
 *
 * const doublesCountTwice = createEngine({
 *   name: 'doubles-count-twice',
 *   scoreHand: (hand, { points }) =>
 *     hand.map(halves).reduce((sum, [a, b]) => sum + (a === b ? a + b : 0), points),
 * });
 * console.log(doublesCountTwice.scoreHand('6-6 2-1').total); // 27
 * ```
 */
export function createEngine(variant: Variant): Engine {
  const given = readRecord(variant, 'variant', ['name', ...HOOK_NAMES, 'houseRules'], CODE);
  for (const hook of HOOK_NAMES) checkCallback(variant[hook], `variant.${hook}`, CODE);
  return engineOf({
    name: readName(given.name, 'variant.name', CODE),
    allows: variant.allows?.bind(variant),
    turnOrder: variant.turnOrder?.bind(variant),
    nextSeat: variant.nextSeat?.bind(variant),
    scoreHand: variant.scoreHand?.bind(variant),
    scoreRound: variant.scoreRound?.bind(variant),
    houseRules: readHouseRules(given.houseRules),
  });
}

/** Far more than a score sheet has room for. */
const MOST_HOUSE_RULES = 100;

function readHouseRules(value: unknown): readonly string[] | undefined {
  if (value === undefined) return undefined;
  const readOne = (rule: unknown, field: string) => {
    if (typeof rule === 'string' && rule.trim()) return rule;
    throw invalid(CODE, field, rule, 'a sentence');
  };
  return Object.freeze(readList(value, 'variant.houseRules', [0, MOST_HOUSE_RULES], readOne, CODE));
}
