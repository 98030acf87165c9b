/**
 * The rules of Chicken Foot: states, actions, views and saves.
 *
 * @module chickenfoot-dominoes
 */

export type { DoubtFacts, ErrorDetails, ErrorFacts } from './core/base/error-facts.js';
export { ChickenFootError, type ErrorCode } from './core/base/errors.js';
export { limits } from './core/base/input.js';

export { halves, parseTile, sortTiles } from './core/tiles/parse.js';
export { type Tile, tileSet } from './core/tiles/tile.js';

export { presets } from './core/rules/options.js';
export { maxPlayers, resolveRules } from './core/rules/resolve.js';
export type { Rules, RulesInput } from './core/rules/rules.js';

export type {
  Action,
  ActionBase,
  DrawAction,
  HostAction,
  NextRoundAction,
  PassAction,
  PlayAction,
} from './core/game/actions.js';
export { type BoardNode, boardTree, type OpenEnd, openEnds } from './core/game/queries.js';
export { type OpenFoot, openFoot } from './core/game/queries.js';
export type { Board, BoardEnd, EndId, PlacedTile, Placement } from './core/game/board.js';
export { createGame, type GameOptions } from './core/game/reduce.js';
export type { EventDetails, GameEvent } from './core/game/actions.js';
export type { Entry } from './core/game/scoring/real-hands.js';
export { legalActions } from './core/game/legal.js';
export { eventsSince } from './core/game/queries.js';
export { createRandom, randomSeed, type Seed } from './core/game/deal/random.js';
export { reduce, type ReduceResult, tryReduce } from './core/game/reduce.js';
export {
  type HandInput,
  scoreHand,
  scoreRound,
  type ScoreRoundOptions,
} from './core/game/scoring/real-hands.js';
export type { HandScore, Penalty, RoundScore } from './core/game/state.js';
export { settle, type SettleOptions } from './scorecard/standings.js';
export type { SetupOptions } from './core/game/validate/read-input.js';
export type {
  FixedDeal,
  GameState,
  Phase,
  PublicRound,
  Round,
  RoundResult,
  PublicState,
} from './core/game/state.js';
export type {
  NextSeatContext,
  PlayContext,
  RoundContext,
  ScoreContext,
  ScoringContext,
  TurnOrderContext,
  Variant,
} from './core/game/variant.js';

export { distinctActions, fittingEnds, whyRefused } from './core/view/choices.js';
export type { News, SeenDeal } from './core/view/news.js';
export { createView, observe, type ViewOptions } from './core/view/observe.js';
export { type Tracker, tracker } from './core/view/knowledge.js';
export { type PlayerView, type RoundView, viewFor } from './core/view/view.js';

export { commitDeal, type DealOpening, openDeal, verifyDeal } from './core/record/commitment.js';
export { loadGame } from './core/record/save.js';
export { newsFor } from './core/record/news-for.js';
export { stateAt } from './core/record/replay.js';
export { saveGame } from './core/record/save.js';
export { amendCard, type CardChange } from './scorecard/amend-card.js';
export type { AnywayOptions } from './scorecard/doubts.js';
export {
  type Doubt,
  type DoubtOptions,
  doubtsAbout,
  type RecordOptions,
  recordRound,
} from './scorecard/record-round.js';
export type { CardRound, Scorecard, SeatChange, SkippedCenter } from './scorecard/scorecard.js';
export { absentSeats, nextCenter, roundCount, totals, winners } from './scorecard/standings.js';
export { createScorecard, loadScorecard } from './scorecard/stored-card.js';
export { previewUndo, undo, type UndoOptions, type UndoPreview } from './core/record/replay.js';

export { describeEvent } from './words/describe-event.js';
export { ruleOptions } from './words/describe-rules.js';
export type {
  ChoiceOption,
  NumberOption,
  RuleOption,
  RuleOptionBase,
} from './words/describe-rules.js';
export { describeRules } from './words/describe-rules.js';

export { createEngine, type Engine } from './core/engine.js';
