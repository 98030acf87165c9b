// Plays a round out from a guess: in the kernel, or with the hooks where a variant changes play.

import type { Mutable } from '../../core/base/values.js';
import type { Action, GameEvent } from '../../core/game/actions.js';
import { type Effect, effectOfDraw, effectOfPass, effectOfPlay } from '../../core/game/effects.js';
import { handSizesOf } from '../../core/game/legal.js';
import {
  scoreHands,
  scoreShownHands,
  type Scoring,
  scoringOf,
} from '../../core/game/scoring/count-points.js';
import type { PublicState, Round } from '../../core/game/state.js';
import { actionsOnTurn, hasGoneOut, isBlocked } from '../../core/game/turn.js';
import { changesPlay, changesScores, type Hooks } from '../../core/game/variant.js';
import type { Tile } from '../../core/tiles/tile.js';
import { unseenTiles } from '../../core/view/knowledge.js';
import {
  addTiles,
  addWork,
  boneyardOf,
  encodeMove,
  followAction,
  type MoveCode,
  Outcome,
  pickPlay,
  playOn,
  playsOnTurn,
  scoreOf,
  seatOnTurn,
  type Simulation,
  snapshotRound,
  takeWork,
  tilesOf,
  workDone,
} from '../kernel/index.js';
import type { Thinking, ViewOnTurn } from '../strategy.js';
import type { Candidate } from './candidates.js';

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

// ---- Exact endings ----
// With two seats and an empty boneyard nothing is hidden, so a short ending can be solved exactly:
// minimax with alpha-beta pruning. With more seats, solving each guess would let a seat use what it
// cannot see, so those endings are left to the rollouts.

/** Endings with more tiles than this in the two hands are seldom solved within `MAX_MOVES`. */
const MAX_TILES = 14;
/** After trying this many moves, the solver gives up. They take less time than a long search does. */
const MAX_MOVES = 20_000;
/** What it takes to try one, in the kernel's units of work. */
const WORK_PER_MOVE = 30;

/** Where each candidate leads if both seats play perfectly, or `null` if that cannot be worked out. */
export function* solveEndgame(
  view: ViewOnTurn,
  candidates: readonly Candidate[],
  seen: Simulation,
  hooks: Hooks,
  winChance: (scores: Scores) => number,
): Thinking<Scores[] | null> {
  const { seat, round } = view;
  if (view.names.length > 2 || round.boneyardSize > 0 || changesPlay(hooks)) return null;
  const unseen = unseenTiles(view);
  if (unseen.length + view.hand.length > MAX_TILES) return null;
  const sim = seen.slice();
  addTiles(sim, 1 - seat, unseen);
  const scoring = scoringOf(view);
  let movesLeft = MAX_MOVES;

  /** The seat can already be sure of a chance of `alpha`, and the other seat of holding it to `beta`. */
  function* solve(move: MoveCode, alpha: number, beta: number): Thinking<Scores> {
    const outcome = playOn(sim, move, 0);
    yield WORK_PER_MOVE + takeWork(sim);
    if (outcome !== Outcome.playing || --movesLeft < 0) {
      // Once the solver has given up, this only unwinds it.
      return scoresOf(sim, outcome, hooks, scoring);
    }
    const isOwn = seatOnTurn(sim) === seat;
    const restore = snapshotRound(sim);
    let best: Scores | undefined;
    for (const play of playsOnTurn(sim)) {
      restore();
      const ending = yield* solve(play, alpha, beta);
      const chance = winChance(ending);
      if (!best || (isOwn ? chance > winChance(best) : chance < winChance(best))) best = ending;
      if (isOwn) alpha = Math.max(alpha, chance);
      else beta = Math.min(beta, chance);
      if (alpha >= beta) break;
    }
    return best!;
  }

  const restart = snapshotRound(sim);
  const endings = [];
  for (const { move } of candidates) {
    restart();
    endings.push(yield* solve(move, 0, 1));
  }
  return movesLeft < 0 ? null : endings;
}
