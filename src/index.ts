/**
 * The rules of Chicken Foot: states, actions, views and saves.
 *
 * @module chickenfoot-dominoes
 */

export type { DoubtFacts, ErrorDetails, ErrorFacts } from './core/base/error-facts.js';
export { ChickenFootError, type ErrorCode } from './core/base/errors.js';
export { limits } from './core/base/input.js';

export { createEngine, type Engine } from './core/engine.js';

export type {
  Action,
  ActionBase,
  DrawAction,
  EventDetails,
  GameEvent,
  HostAction,
  NextRoundAction,
  PassAction,
  PlayAction,
} from './core/game/actions.js';
export type { Board, BoardEnd, EndId, PlacedTile, Placement } from './core/game/board.js';
export { createRandom, randomSeed, type Seed } from './core/game/deal/random.js';
export { legalActions } from './core/game/legal.js';
export {
  eventsSince,
  type OpenEnd,
  openEnds,
  type OpenFoot,
  openFoot,
} from './core/game/queries.js';
export {
  createGame,
  type GameOptions,
  reduce,
  type ReduceResult,
  tryReduce,
} from './core/game/reduce.js';
export {
  type Entry,
  type HandInput,
  scoreHand,
  scoreRound,
  type ScoreRoundOptions,
} from './core/game/scoring/real-hands.js';
export type {
  FixedDeal,
  GameState,
  HandScore,
  Penalty,
  Phase,
  PublicRound,
  PublicState,
  Round,
  RoundResult,
  RoundScore,
} from './core/game/state.js';
export type { SetupOptions } from './core/game/validate/read-input.js';
export type {
  NextSeatContext,
  PlayContext,
  RoundContext,
  ScoreContext,
  ScoringContext,
  TurnOrderContext,
  Variant,
} from './core/game/variant.js';

export { commitDeal, type DealOpening, openDeal, verifyDeal } from './core/record/commitment.js';
export { newsFor } from './core/record/news-for.js';
export {
  previewUndo,
  stateAt,
  undo,
  type UndoOptions,
  type UndoPreview,
} from './core/record/replay.js';
export { loadGame, saveGame } from './core/record/save.js';

export { presets } from './core/rules/options.js';
export { maxPlayers, resolveRules } from './core/rules/resolve.js';
export type { Rules, RulesInput } from './core/rules/rules.js';

export { halves, parseTile, sortTiles } from './core/tiles/parse.js';
export { type Tile, tileSet } from './core/tiles/tile.js';

export { distinctActions, fittingEnds, whyRefused } from './core/view/choices.js';
export { type Tracker, tracker } from './core/view/knowledge.js';
export type { News, SeenDeal } from './core/view/news.js';
export { createView, observe, type ViewOptions } from './core/view/observe.js';
export { type PlayerView, type RoundView, viewFor } from './core/view/view.js';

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

export {
  absentSeats,
  nextCenter,
  roundCount,
  settle,
  type SettleOptions,
  totals,
  winners,
} from './scorecard/standings.js';

export { createScorecard, loadScorecard } from './scorecard/stored-card.js';

export { describeEvent } from './words/describe-event.js';
export {
  type ChoiceOption,
  describeRules,
  type NumberOption,
  type RuleOption,
  type RuleOptionBase,
  ruleOptions,
} from './words/describe-rules.js';
