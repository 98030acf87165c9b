/**
 * The rules of Chicken Foot: states, actions, views and saves.
 *
 * @module chickenfoot-dominoes
 */

export { ChickenFootError, type ErrorCode } from './errors.js';
export { limits } from './limits.js';

export { halves, parseTile, sortTiles } from './tiles/parse.js';
export { type Tile, tileSet } from './tiles/tile.js';

export { describeRules } from './rules/describe.js';
export { ruleOptions } from './rules/form.js';
export type { ChoiceOption, NumberOption, RuleOption, RuleOptionBase } from './rules/form.js';
export { presets } from './rules/presets.js';
export { maxPlayers, resolveRules } from './rules/resolve.js';
export type { Rules, RulesInput } from './rules/rules.js';

export type {
  Action,
  ActionBase,
  DrawAction,
  NextRoundAction,
  PassAction,
  PlayAction,
} from './game/actions.js';
export type { Board, BoardEnd, EndId, PlacedTile } from './game/board.js';
export { createGame, type GameOptions } from './game/create.js';
export { type EventDetails, eventsSince, type GameEvent } from './game/events.js';
export { legalActions } from './game/legal.js';
export { describeEvent } from './game/narrate.js';
export { createRandom, randomSeed, type Seed } from './game/random.js';
export { reduce, type ReduceResult, tryReduce } from './game/reduce.js';
export { scoreHand, scoreRound } from './game/scoring.js';
export type {
  HandInput,
  HandScore,
  Penalty,
  RoundScore,
  ScoreRoundOptions,
} from './game/scoring.js';
export { settle, type SettleOptions } from './game/settle.js';
export { roundCount, totals, winners } from './game/standings.js';
export type {
  FixedDeal,
  GameState,
  Phase,
  PublicRound,
  Round,
  RoundResult,
  Table,
} from './game/state.js';
export { type BoardNode, boardTree, type OpenEnd, openEnds } from './game/table.js';
export { type OpenFoot, openFoot } from './game/table.js';
export type { PlayContext, ScoreContext, Variant } from './game/variant.js';

export { distinctActions, fittingEnds, whyRefused } from './view/choices.js';
export { type Tracker, tracker } from './view/tracker.js';
export { type PlayerView, type RoundView, viewFor } from './view/view.js';

export { commitDeal, type DealOpening, openDeal, verifyDeal } from './record/commitment.js';
export { previewUndo, stateAt, undo, type UndoOptions, type UndoPreview } from './record/replay.js';
export { loadGame, saveGame } from './record/save.js';

export { createEngine, type Engine } from './engine.js';
