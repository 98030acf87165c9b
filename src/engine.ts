import type { ChickenFootError } from './errors.js';
import type { Action } from './game/actions.js';
import type { EndId } from './game/board.js';
import { createGameIn, type GameOptions } from './game/create.js';
import { legalActionsIn } from './game/legal.js';
import { reduceIn, type ReduceResult, tryReduceIn } from './game/reduce.js';
import {
  type HandInput,
  type HandScore,
  type RoundScore,
  scoreHandIn,
  scoreRoundIn,
  type ScoreRoundOptions,
} from './game/scoring.js';
import { totals, winners } from './game/standings.js';
import type { GameState, Table } from './game/state.js';
import { type OpenEnd, openEnds } from './game/table.js';
import type { Hooks, Variant } from './game/variant.js';
import { checkCallback, readName, readRecord } from './input.js';
import { stateAtIn, undoIn, type UndoOptions } from './record/replay.js';
import { loadGameIn, saveGameIn } from './record/save.js';
import type { RulesInput } from './rules/rules.js';
import type { Tile } from './tiles/tile.js';
import { distinctActionsIn, fittingEndsIn, whyRefusedIn } from './view/choices.js';
import { type Tracker, tracker } from './view/tracker.js';
import { type PlayerView, viewForIn } from './view/view.js';

/**
 * The package's functions, for one variant. None of them needs `this`. Functions that are not here,
 * such as `boardTree` and `eventsSince`, work on any variant as they are.
 */
export interface Engine {
  /** The variant's name; `null` for the game under the options alone. */
  readonly name: string | null;
  /** As {@link createGame}. */
  readonly createGame: (options: GameOptions) => GameState;
  /** As {@link reduce}. */
  readonly reduce: (state: GameState, action: Action) => GameState;
  /** As {@link tryReduce}. */
  readonly tryReduce: (state: GameState, action: Action) => ReduceResult;
  /** As {@link legalActions}. */
  readonly legalActions: (state: GameState) => Action[];
  /** As {@link distinctActions}. */
  readonly distinctActions: (stateOrView: GameState | PlayerView) => Action[];
  /** As {@link fittingEnds}. */
  readonly fittingEnds: (stateOrView: GameState | PlayerView, tile: Tile) => EndId[];
  /** As {@link whyRefused}. */
  readonly whyRefused: (
    stateOrView: GameState | PlayerView,
    action: Action,
  ) => ChickenFootError | null;
  /** As {@link openEnds}. */
  readonly openEnds: (stateOrView: Table) => OpenEnd[];
  /** As {@link totals}. */
  readonly totals: (stateOrView: Table) => number[];
  /** As {@link winners}. */
  readonly winners: (stateOrView: Table) => number[];
  /** As {@link viewFor}. */
  readonly viewFor: (state: GameState, seat: number | null) => PlayerView;
  /** As {@link tracker}. */
  readonly tracker: (view: PlayerView) => Tracker;
  /** As {@link scoreHand}. */
  readonly scoreHand: (hand: HandInput, rules?: RulesInput) => HandScore;
  /** As {@link scoreRound}. */
  readonly scoreRound: (hands: readonly HandInput[], options?: ScoreRoundOptions) => RoundScore;
  /** As {@link saveGame}. */
  readonly saveGame: (state: GameState) => string;
  /** As {@link loadGame}. */
  readonly loadGame: (text: string) => GameState;
  /** As {@link stateAt}. */
  readonly stateAt: (state: GameState, step: number) => GameState;
  /** As {@link undo}. */
  readonly undo: (state: GameState, options?: UndoOptions) => GameState;
}

/** With `null`, the package's own functions as an engine. */
export function engineOf(hooks: Hooks): Engine {
  return Object.freeze({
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
    tracker,
    scoreHand: scoreHandIn.bind(null, hooks),
    scoreRound: scoreRoundIn.bind(null, hooks),
    saveGame: saveGameIn.bind(null, hooks),
    loadGame: loadGameIn.bind(null, hooks),
    stateAt: stateAtIn.bind(null, hooks),
    undo: undoIn.bind(null, hooks),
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
  const code = 'invalid-variant';
  const { name } = readRecord(variant, 'variant', ['name', 'allows', 'scoreHand'], code);
  const { allows, scoreHand } = variant;
  checkCallback(allows, 'variant.allows', code);
  checkCallback(scoreHand, 'variant.scoreHand', code);
  return engineOf({
    name: readName(name, 'variant.name', code),
    allows: allows?.bind(variant),
    scoreHand: scoreHand?.bind(variant),
  });
}
