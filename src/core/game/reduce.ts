// The reducer: the first state of a game, and the state after each action.

import { ChickenFootError } from '../base/errors.js';
import { readRecord } from '../base/input.js';
import { deepFreeze, type Mutable } from '../base/values.js';
import { checkDealFits } from '../rules/resolve.js';
import { centersOf } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { Action, HostAction, PlayAction } from './actions.js';
import { dealRound } from './deal/deal.js';
import { readDeals } from './deal/fixed-deals.js';
import { randomSeed, readSeed, type Seed } from './deal/random.js';
import {
  type Effect,
  effectOfDraw,
  effectOfMissedCall,
  effectOfPass,
  effectOfPlay,
  withGameEnded,
  withNextRound,
  withRoundScored,
} from './effects.js';
import { errorOf, handSizesOf, refusalOf, visibleInState } from './legal.js';
import { scoreShownHands } from './scoring/count-points.js';
import type { FixedDeal, GameState, Round } from './state.js';
import { hasGoneOut, isBlocked, missedCallTiles, seatToCall } from './turn.js';
import { markFollowing, markOurs, owned } from './validate/ownership.js';
import {
  readAction,
  readSetup,
  SETUP_KEYS,
  type SetupOptions,
  tableBeforeDeal,
} from './validate/read-input.js';
import { readState } from './validate/read-state.js';
import { type Hooks, usesHooks, withHooks } from './variant.js';

const { freeze } = Object;

/** The state after a move. The hand and the boneyard are frozen already. */
function withMove(
  state: GameState,
  { next, board, events }: Effect,
  seat: number,
  hand: readonly Tile[],
  boneyard: readonly Tile[],
): GameState {
  const before = state.round;
  const log = [...before.events];
  for (const event of events) log.push(freeze(event));
  const hands = [...before.hands];
  hands[seat] = hand;
  // This and the state are spelt out, because spreading a frozen object is several times slower.
  const round: Round = freeze({
    index: before.index,
    center: before.center,
    lead: before.lead,
    turn: next.turn,
    hasDrawn: next.hasDrawn,
    hasPlayed: next.hasPlayed,
    board,
    events: freeze(log),
    hands: freeze(hands),
    boneyard,
  });
  const after: Mutable<GameState> = {
    format: state.format,
    variant: state.variant,
    rules: state.rules,
    names: state.names,
    restricted: state.restricted,
    phase: state.phase,
    step: state.step + 1,
    history: state.history,
    results: state.results,
    seed: state.seed,
    deals: state.deals,
    round,
  };
  if (state.houseRules) after.houseRules = state.houseRules;
  if (state.startingTotals) after.startingTotals = state.startingTotals;
  if (state.sampled) after.sampled = true;
  return freeze(after);
}

function afterPlay(hooks: Hooks, state: GameState, play: PlayAction): GameState {
  const { hands, boneyard } = state.round;
  const hand = freeze([...hands[play.seat]!].filter((held) => held !== play.tile));
  const handSizes = handSizesOf(state.round);
  handSizes[play.seat] = hand.length;
  return withMove(state, effectOfPlay(hooks, state, play, handSizes), play.seat, hand, boneyard);
}

function afterDraw(state: GameState): GameState {
  const { turn, hands } = state.round;
  const boneyard = [...state.round.boneyard];
  const tile = boneyard.shift()!;
  const hand = freeze([...hands[turn]!, tile]);
  return withMove(state, effectOfDraw(state, tile), turn, hand, freeze(boneyard));
}

function afterPass(hooks: Hooks, state: GameState): GameState {
  const { turn, hands, boneyard } = state.round;
  const effect = effectOfPass(hooks, state, handSizesOf(state.round));
  return withMove(state, effect, turn, hands[turn]!, boneyard);
}

function afterMissedCall(state: GameState): GameState {
  const seat = seatToCall(state, handSizesOf(state.round))!;
  const boneyard = [...state.round.boneyard];
  const tiles = freeze(boneyard.splice(0, missedCallTiles(boneyard.length, state.rules)));
  const effect = effectOfMissedCall(state, seat, tiles.length, tiles);
  const hand = freeze([...state.round.hands[seat]!, ...tiles]);
  return withMove(state, effect, seat, hand, freeze(boneyard));
}

function afterAction(hooks: Hooks, state: GameState, action: Action | HostAction): GameState {
  switch (action.type) {
    case 'play':
      return afterPlay(hooks, state, action);
    case 'draw':
      return afterDraw(state);
    case 'pass':
      return afterPass(hooks, state);
    case 'missed-call':
      return afterMissedCall(state);
    case 'next-round':
      return withNextRound(state, dealRound(state, state.step + 1));
    case 'end-game':
      return withGameEnded(state);
  }
}

/** Scores the round if it has ended. Every new state passes here: even a deal can be blocked. */
export function endRoundIfOver(hooks: Hooks, state: GameState): GameState {
  const { round, rules, phase } = state;
  if (phase !== 'playing') return state;
  const { hands, boneyard } = round;
  const isOver = hasGoneOut(round) || isBlocked(hooks, round, hands, boneyard.length, rules);
  return isOver ? withRoundScored(state, scoreShownHands(hooks, state, hands)) : state;
}

/** The state after an action that is known to be legal. It checks nothing. */
export function afterLegalAction(
  hooks: Hooks,
  state: GameState,
  action: Action | HostAction,
): GameState {
  return endRoundIfOver(hooks, afterAction(hooks, state, action));
}

/** What `tryReduce` returns: the next state, or why there is none. */
export type ReduceResult =
  | {
      /** The action was accepted. */
      readonly ok: true;
      /** The next state. */
      readonly state: GameState;
    }
  | {
      /** The action was refused. */
      readonly ok: false;
      /** Why. */
      readonly error: ChickenFootError;
    };

/**
 * The state after an action. The old state and the action are never changed or frozen, and the new
 * state shares with the old whatever the action left alone.
 *
 * @function
 * @throws A {@link ChickenFootError} that says why the action is refused.
 * @example
 * ```ts
 * import { createGame, reduce } from 'chickenfoot-dominoes';
 *
 * const state = createGame({
 *   players: 2,
 *   deals: [{ hands: [['9-4', '2-2'], ['9-1', '8-6']], lead: 0 }],
 * });
 * const next = reduce(state, { type: 'play', seat: 0, tile: '9-4', end: '9-9:0' });
 * console.log(next.round.hands[0]); // ['2-2']
 * ```
 */
export const reduce = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, action: Action | HostAction): GameState => {
    const before = owned(readState(hooks, state));
    const checked = readAction(action, before);
    const refusal = refusalOf(before, visibleInState(hooks, before), checked);
    if (refusal) throw errorOf(refusal);
    return markFollowing(before, afterLegalAction(hooks, before, checked));
  },
);

/**
 * {@link reduce}, with a refusal returned and not thrown: for actions that come from outside.
 *
 * @function
 */
export const tryReduce = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, action: Action | HostAction): ReduceResult => {
    try {
      return { ok: true, state: withHooks(hooks, reduce)(state, action) };
    } catch (error) {
      if (error instanceof ChickenFootError) return { ok: false, error };
      throw error;
    }
  },
);

/** How to set a game up. */
export interface GameOptions extends SetupOptions {
  /** Decides every shuffle. The default is `randomSeed()`. Whoever knows it knows every hand. */
  readonly seed?: Seed | undefined;
  /** Deals for the first rounds, in place of shuffles: for puzzles, tests or a real table. */
  readonly deals?: readonly FixedDeal[] | undefined;
}

/**
 * Starts a game, with its first round dealt.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, presets } from 'chickenfoot-dominoes';
 *
 * const state = createGame({
 *   players: ['North', 'East', 'South'],
 *   rules: { ...presets.threeSpoke, rounds: 4 },
 *   seed: 'picnic',
 * });
 * console.log(state.round.hands[0]);
 * ```
 */
export const createGame = /* @__PURE__ */ usesHooks((hooks, options: GameOptions): GameState => {
  const given = readRecord(options, 'options', [...SETUP_KEYS, 'seed', 'deals']);
  const setup = readSetup(hooks, given);
  const { rules, names } = setup;
  const deals = given.deals === undefined ? [] : readDeals(given.deals, rules, names.length);
  if (deals.length < centersOf(rules).length) checkDealFits(rules, names.length);
  const seed = given.seed === undefined ? randomSeed() : readSeed(given.seed);
  const game = { ...tableBeforeDeal(hooks, setup), seed, deals };
  return markOurs(endRoundIfOver(hooks, deepFreeze({ ...game, round: dealRound(game, 0) })));
});
