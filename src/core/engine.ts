import { amendCard } from '../scorecard/amend-card.js';
import { doubtsAbout, recordRound } from '../scorecard/record-round.js';
import { createScorecard } from '../scorecard/stored-card.js';
import { describeRules } from '../words/describe-rules.js';
import { checkCallback, invalid, readList, readName, readRecord } from './base/input.js';
import { legalActions } from './game/legal.js';
import { createGame, reduce, tryReduce } from './game/reduce.js';
import { scoreHand, scoreRound } from './game/scoring/real-hands.js';
import { HOOK_NAMES, HOOKS, type Hooks, hooksOf, type Variant, withHooks } from './game/variant.js';
import { newsFor } from './record/news-for.js';
import { stateAt, undo } from './record/replay.js';
import { loadGame, saveGame } from './record/save.js';
import { distinctActions, fittingEnds, whyRefused } from './view/choices.js';
import { createView, observe } from './view/observe.js';
import { viewFor } from './view/view.js';

const CODE = 'invalid-variant';

/**
 * The package's functions that need a variant's hooks, for one variant. None of them needs `this`.
 * Those that only read a game, such as `totals`, `tracker` and `scoreSheet`, take a variant's states,
 * views and cards as they are.
 */
export interface Engine {
  /** The variant's name; `null` for the game under the options alone. */
  readonly name: string | null;
  /** As {@link createGame}. */
  readonly createGame: typeof createGame;
  /** As {@link reduce}. */
  readonly reduce: typeof reduce;
  /** As {@link tryReduce}. */
  readonly tryReduce: typeof tryReduce;
  /** As {@link legalActions}. */
  readonly legalActions: typeof legalActions;
  /** As {@link distinctActions}. */
  readonly distinctActions: typeof distinctActions;
  /** As {@link fittingEnds}. */
  readonly fittingEnds: typeof fittingEnds;
  /** As {@link whyRefused}. */
  readonly whyRefused: typeof whyRefused;
  /** As {@link viewFor}. */
  readonly viewFor: typeof viewFor;
  /** As {@link createView}. */
  readonly createView: typeof createView;
  /** As {@link observe}. */
  readonly observe: typeof observe;
  /** As {@link newsFor}. */
  readonly newsFor: typeof newsFor;
  /** As {@link scoreHand}. */
  readonly scoreHand: typeof scoreHand;
  /** As {@link scoreRound}. */
  readonly scoreRound: typeof scoreRound;
  /** As {@link createScorecard}. */
  readonly createScorecard: typeof createScorecard;
  /** As {@link recordRound}. */
  readonly recordRound: typeof recordRound;
  /** As {@link amendCard}. */
  readonly amendCard: typeof amendCard;
  /** As {@link doubtsAbout}. */
  readonly doubtsAbout: typeof doubtsAbout;
  /** As {@link saveGame}. */
  readonly saveGame: typeof saveGame;
  /** As {@link loadGame}. */
  readonly loadGame: typeof loadGame;
  /** As {@link stateAt}. */
  readonly stateAt: typeof stateAt;
  /** As {@link undo}. */
  readonly undo: typeof undo;
  /** As {@link describeRules}, with the variant's `houseRules` at the end. */
  readonly describeRules: typeof describeRules;
}

const FUNCTIONS: Omit<Engine, 'name'> = {
  createGame,
  reduce,
  tryReduce,
  legalActions,
  distinctActions,
  fittingEnds,
  whyRefused,
  viewFor,
  createView,
  observe,
  newsFor,
  scoreHand,
  scoreRound,
  createScorecard,
  recordRound,
  amendCard,
  doubtsAbout,
  saveGame,
  loadGame,
  stateAt,
  undo,
  describeRules,
};

/** With `null`, the package's own functions as an engine. */
export function engineOf(hooks: Hooks): Engine {
  const bound = Object.entries(FUNCTIONS).map(([name, plain]) => [name, withHooks(hooks, plain)]);
  const functions = Object.fromEntries(bound) as typeof FUNCTIONS;
  return Object.freeze({ [HOOKS]: hooks, name: hooks?.name ?? null, ...functions });
}

/** Checks an `engine` option. */
export function readEngine(engine: Engine = engineOf(null)): Engine {
  hooksOf(engine);
  return engine;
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
