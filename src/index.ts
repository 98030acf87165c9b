/**
 * The rules of Chicken Foot: states, actions, views and saves.
 *
 * @module chickenfoot-dominoes
 */

export type { ErrorDetails, ErrorFacts } from './base/error-facts.js';
export { ChickenFootError, type ErrorCode } from './base/errors.js';
export { limits } from './base/limits.js';

export { halves, parseTile, sortTiles } from './tiles/parse.js';
export { type Tile, tileSet } from './tiles/tile.js';

export { presets } from './rules/presets.js';
export { maxPlayers, resolveRules } from './rules/resolve.js';
export type { Rules, RulesInput } from './rules/rules.js';

export type {
  Action,
  ActionBase,
  DrawAction,
  HostAction,
  NextRoundAction,
  PassAction,
  PlayAction,
} from './game/actions.js';
export { type BoardNode, boardTree, type OpenEnd, openEnds } from './game/board-queries.js';
export { type OpenFoot, openFoot } from './game/board-queries.js';
export type { Board, BoardEnd, EndId, PlacedTile, Placement } from './game/board.js';
export { createGame, type GameOptions } from './game/create.js';
export type { EventDetails, GameEvent } from './game/events.js';
export type { Entry } from './game/scoring/entries.js';
export { legalActions } from './game/legal.js';
export { eventsSince } from './game/log.js';
export { createRandom, randomSeed, type Seed } from './game/deal/random.js';
export { reduce, type ReduceResult, tryReduce } from './game/reduce.js';
export {
  type HandInput,
  scoreHand,
  scoreRound,
  type ScoreRoundOptions,
} from './game/scoring/real-hands.js';
export type { HandScore, Penalty, RoundScore } from './game/scoring/score-types.js';
export { settle, type SettleOptions } from './game/scoring/settle.js';
export type { SetupOptions } from './game/validate/read-setup.js';
export type {
  FixedDeal,
  GameState,
  Phase,
  PublicRound,
  Round,
  RoundResult,
  Table,
} from './game/state.js';
export type {
  NextSeatContext,
  PlayContext,
  RoundContext,
  ScoreContext,
  ScoringContext,
  TurnOrderContext,
  Variant,
} from './game/variant.js';

export { distinctActions, fittingEnds, whyRefused } from './view/choices.js';
export type { News, SeenDeal } from './view/news.js';
export { createView, observe, type ViewOptions } from './view/observe.js';
export { type Tracker, tracker } from './view/tracker.js';
export { type PlayerView, type RoundView, viewFor } from './view/view.js';

export { commitDeal, type DealOpening, openDeal, verifyDeal } from './record/commitment.js';
export { loadGame } from './record/load.js';
export { newsFor } from './record/news-for.js';
export { type RecordOptions, recordRound } from './scorecard/record-round.js';
export { stateAt } from './record/replay.js';
export { saveGame } from './record/save.js';
export {
  absentSeats,
  type CardRound,
  createScorecard,
  nextCenter,
  type Scorecard,
  type SkippedCenter,
} from './scorecard/scorecard.js';
export { amendCard, type CardChange } from './scorecard/amend-card.js';
export type { DoubtFacts } from './scorecard/doubts.js';
export type { SeatChange } from './scorecard/seating.js';
export { roundCount, totals, winners } from './scorecard/standings.js';
export { previewUndo, undo, type UndoOptions, type UndoPreview } from './record/undo.js';

export { type Doubt, type DoubtOptions, doubtsAbout } from './words/describe-doubts.js';
export { describeEvent } from './words/describe-event.js';
export { ruleOptions } from './words/describe-options.js';
export type {
  ChoiceOption,
  NumberOption,
  RuleOption,
  RuleOptionBase,
} from './words/describe-options.js';
export { describeRules } from './words/describe-rules.js';

export { createEngine, type Engine } from './engine.js';
