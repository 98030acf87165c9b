// Plays a round out from a guess: in the kernel, or with the hooks where a variant changes play.

import type { Tile } from '../../core/base/tile-type.js';
import type { Action } from '../../core/game/actions.js';
import { type Effect, effectOfDraw, effectOfPass, effectOfPlay } from '../../core/game/effects.js';
import type { GameEvent } from '../../core/game/events.js';
import { handSizesOf } from '../../core/game/legal.js';
import { scoreHands, scoreShownHands, type Scoring } from '../../core/game/scoring/count-points.js';
import type { Round, PublicState } from '../../core/game/state.js';
import { actionsOnTurn, hasGoneOut, isBlocked } from '../../core/game/turn.js';
import { changesScores, type Hooks } from '../../core/game/variant.js';
import {
  addWork,
  boneyardOf,
  encodeMove,
  followAction,
  Outcome,
  pickPlay,
  scoreOf,
  type Simulation,
  takeWork,
  tilesOf,
  workDone,
} from '../kernel/index.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';

/** Each seat's points for a round. */
export type Scores = readonly number[];

/** A pause takes time too, so there is one only after this much work: some 100 microseconds. */
export const WORK_PER_PAUSE = 2000;

// In the kernel's units of work, judged from the times of `npm run bench -- thinking`.
const WORK_PER_SCORED_HAND = 75;
const WORK_PER_ACTION_WITH_HOOKS = 100;

/** The scores of a round that the kernel has finished, by the variant's hooks if it has any. */
export function scoresOf(
  sim: Simulation,
  outcome: Outcome,
  hooks: Hooks,
  scoring: Scoring & { readonly totals: Scores },
): Scores {
  const seats = scoring.totals.length;
  if (changesScores(hooks)) {
    addWork(sim, WORK_PER_SCORED_HAND * seats);
    const hands = Array.from({ length: seats }, (_, seat) => tilesOf(sim, seat));
    return scoreHands(hooks, hands, scoring, outcome === Outcome.wentOutOnDouble).scores;
  }
  const scores = [];
  for (let seat = 0; seat < seats; seat++) scores.push(scoreOf(sim, seat));
  return scores;
}

/** A round that is changed in place. A rollout has no use for the reducer's frozen copy at each step. */
interface DraftRound extends Mutable<Round> {
  hands: (readonly Tile[])[];
  boneyard: Tile[];
  events: GameEvent[];
}
type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
type Draft = PublicState & { readonly round: DraftRound };

/** Moves the action's tile, and returns what everyone sees of it. */
function moveTile(hooks: Hooks, table: Draft, action: Action): Effect {
  const { round } = table;
  const hand = [...round.hands[round.turn]!];
  if (action.type === 'play') {
    round.hands[round.turn] = Object.freeze(hand.filter((tile) => tile !== action.tile));
    return effectOfPlay(hooks, table, action, handSizesOf(round));
  }
  if (action.type !== 'draw') return effectOfPass(hooks, table, handSizesOf(round));
  const tile = round.boneyard.shift()!;
  round.hands[round.turn] = Object.freeze([...hand, tile]);
  return effectOfDraw(table, tile);
}

/**
 * A rollout by the reducer's own rules, which ask the hooks, from the guess in the simulation. The
 * simulation follows each action, so that each seat's policy can choose among the legal ones. The view
 * must have been through `owned`.
 */
export function* playWithHooks(
  view: ViewOnTurn,
  first: Action,
  sim: Simulation,
  hooks: Hooks,
): Thinking<Scores> {
  const hands = view.names.map((_, seat) =>
    seat === view.seat ? view.hand : Object.freeze(tilesOf(sim, seat)),
  );
  const boneyard = boneyardOf(sim, view.round.boneyardSize);
  const round: DraftRound = { ...view.round, hands, boneyard, events: [...view.round.events] };
  const table = { ...view, round };
  for (let action = first; ; action = chooseAction(sim, table, hooks)) {
    followAction(sim, action, round);
    const { next, board, events } = moveTile(hooks, table, action);
    round.turn = next.turn;
    round.hasDrawn = next.hasDrawn;
    round.hasPlayed = next.hasPlayed;
    round.board = board;
    round.events.push(...events);
    if (hasGoneOut(round) || isBlocked(hooks, round, hands, boneyard.length, view.rules)) {
      return scoreShownHands(hooks, table, hands).scores;
    }
    // Longer boards and hands are slower to copy and to search.
    addWork(sim, WORK_PER_ACTION_WITH_HOOKS + board.ends.length * hands[round.turn]!.length);
    if (workDone(sim) > WORK_PER_PAUSE) yield takeWork(sim);
  }
}

/** The legal action that the seat on turn would pick, by its style. */
function chooseAction(sim: Simulation, table: Draft, hooks: Hooks): Action {
  const { board, turn, hands, boneyard } = table.round;
  const actions = actionsOnTurn(hooks, table, hands[turn]!, boneyard.length);
  if (actions.length === 1) return actions[0]!;
  const moves = actions.map((action) => encodeMove(action, board));
  const plays = moves.filter((move, index) => move >= 0 && moves.indexOf(move) === index);
  return actions[plays.length > 1 ? moves.indexOf(pickPlay(sim, turn, plays)) : 0]!;
}
