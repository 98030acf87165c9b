// Plays a round out from a guess: in the kernel, or through the reducer where a variant changes play.

import { last } from '../../base/lists.js';
import type { Action } from '../../game/actions.js';
import { actionsOfState } from '../../game/legal.js';
import { reduceIn } from '../../game/reduce.js';
import { scoreHands, type Scoring, scoringOf } from '../../game/scoring/count-points.js';
import type { GameState, Table } from '../../game/state.js';
import { markOurs } from '../../game/validate/ownership.js';
import type { Hooks } from '../../game/variant.js';
import {
  addWork,
  boneyardOf,
  encodeMove,
  followAction,
  Outcome,
  pickPlay,
  scoreOf,
  type Simulation,
  tilesOf,
} from '../kernel/index.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';

/** Each seat's points for a round. */
export type Scores = readonly number[];

// In the kernel's units of work, judged from the times of `npm run bench -- thinking`.
const WORK_PER_SCORED_HAND = 75;
const WORK_PER_REDUCER_ACTION = 450;

/**
 * The scores of a round that the kernel has finished, by the variant's hooks if it has any.
 *
 * @param scoring - Which round to tell the hooks that it is. The default is the table's own.
 */
export function scoresOf(
  sim: Simulation,
  outcome: Outcome,
  table: Table,
  hooks: Hooks,
  scoring?: Scoring,
): Scores {
  const { names } = table;
  const seats = names.length;
  if (isRescored(hooks)) {
    addWork(sim, WORK_PER_SCORED_HAND * seats);
    const hands = names.map((_, seat) => tilesOf(sim, seat));
    const isOnDouble = outcome === Outcome.wentOutOnDouble;
    return scoreHands(hooks, hands, scoring ?? scoringOf(table), isOnDouble).scores;
  }
  const scores = [];
  for (let seat = 0; seat < seats; seat++) scores.push(scoreOf(sim, seat));
  return scores;
}

export function isRescored(hooks: Hooks): boolean {
  return Boolean(hooks?.scoreHand ?? hooks?.scoreRound);
}

export function changesPlay(hooks: Hooks): boolean {
  return Boolean(hooks?.allows ?? hooks?.turnOrder ?? hooks?.nextSeat);
}

/**
 * A rollout through the reducer, from the guess in the simulation. The simulation follows each action,
 * so that each seat's policy can choose among the legal ones. The view must have been through `owned`.
 */
export function* playByReducer(
  view: ViewOnTurn,
  first: Action,
  sim: Simulation,
  hooks: Hooks,
): Thinking<Scores> {
  const hands = view.names.map((_, seat) => (seat === view.seat ? view.hand : tilesOf(sim, seat)));
  const round = { ...view.round, hands, boneyard: boneyardOf(sim, view.round.boneyardSize) };
  let state: GameState = markOurs({ ...view, round, seed: '', deals: [] });
  for (let action = first; ;) {
    followAction(sim, action, state.round);
    state = reduceIn(hooks, state, action);
    if (state.phase !== 'playing') return last(state.results)!.scores;
    const { board, turn } = state.round;
    const actions = actionsOfState(hooks, state);
    const moves = actions.map((one) => encodeMove(one, board));
    const plays = [...new Set(moves)].filter((move) => move >= 0);
    const chosen = plays.length > 1 ? moves.indexOf(pickPlay(sim, turn, plays)) : 0;
    action = actions[chosen]!;
    // Longer boards and hands are slower to copy and to search.
    yield WORK_PER_REDUCER_ACTION + board.ends.length * state.round.hands[turn]!.length;
  }
}
