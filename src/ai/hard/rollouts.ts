// Plays a round out from a guess: in the kernel, or through the reducer where a variant changes play.

import type { Action } from '../../game/actions.js';
import { actionsOfState } from '../../game/legal.js';
import { markOurs } from '../../game/validate/ownership.js';
import { reduceIn } from '../../game/reduce.js';
import { scoreHands } from '../../game/scoring/count-points.js';
import type { GameState, Table } from '../../game/state.js';
import type { Hooks } from '../../game/variant.js';
import { last } from '../../base/lists.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import { At, type Position } from './kernel/layout.js';
import { boneyardOf, followAction, kernelMove, tilesOf } from './kernel/load.js';
import { bestPlay } from './kernel/policy.js';
import { handOf, scoreOf } from './kernel/position.js';
import { Outcome } from './kernel/rollout.js';

/** Each seat's points for a round. */
export type Scores = readonly number[];

/** What these take, in the kernel's units of work, as `npm run bench -- thinking` shows by its times. */
const enum Work {
  scoringASeat = 75,
  reducerAction = 450,
}

/** The scores of a round that the kernel has finished, by the variant's hooks if it has any. */
export function scoresOf(
  position: Position,
  outcome: Outcome,
  { names, rules }: Table,
  hooks: Hooks,
): Scores {
  const seats = names.length;
  if (isRescored(hooks)) {
    position[At.work]! += Work.scoringASeat * seats;
    const hands = names.map((_, seat) => tilesOf(position, seat));
    return scoreHands(hooks, hands, rules, outcome === Outcome.wentOutOnDouble).scores;
  }
  const scores = [];
  for (let seat = 0; seat < seats; seat++) scores.push(scoreOf(position, seat));
  return scores;
}

export function isRescored(hooks: Hooks): boolean {
  return Boolean(hooks?.scoreHand ?? hooks?.scoreRound);
}

export function changesPlay(hooks: Hooks): boolean {
  return Boolean(hooks?.allows ?? hooks?.nextSeat);
}

/**
 * The reducer says what may be done, from the guess in the position as a state. The
 * position follows it, so that each seat's policy can choose. The view must be frozen, and ours.
 */
export function* playByReducer(
  view: ViewOnTurn,
  first: Action,
  position: Position,
  hooks: Hooks,
): Thinking<Scores> {
  const hands = view.names.map((_, seat) =>
    seat === view.seat ? view.hand : tilesOf(position, seat),
  );
  const round = { ...view.round, hands, boneyard: boneyardOf(position, view.round.boneyardSize) };
  let state: GameState = markOurs({ ...view, round, seed: '', deals: [] });
  for (let action = first; ;) {
    followAction(position, action, state.round);
    state = reduceIn(hooks, state, action);
    if (state.phase !== 'playing') return last(state.results)!.scores;
    const { board, turn } = state.round;
    const actions = actionsOfState(hooks, state);
    const moves = actions.map((one) => kernelMove(one, board));
    const plays = [...new Set(moves)].filter((move) => move >= 0);
    position.set(plays, At.plays);
    action =
      actions[
        plays.length > 1 ? moves.indexOf(bestPlay(position, handOf(turn), plays.length)) : 0
      ]!;
    // Longer boards and hands are slower to copy and to search.
    yield Work.reducerAction + board.ends.length * state.round.hands[turn]!.length;
  }
}
