// With two seats and an empty boneyard nothing is hidden, so a short ending can be solved exactly:
// minimax with alpha-beta pruning. With more seats, solving each guess would let a seat use what it
// cannot see, so those endings are left to the rollouts.

import { scoringOf } from '../../core/game/scoring/count-points.js';
import { changesPlay, type Hooks } from '../../core/game/variant.js';
import { unseenTiles } from '../../core/view/knowledge.js';
import {
  addTiles,
  type MoveCode,
  Outcome,
  playOn,
  playsOnTurn,
  seatOnTurn,
  type Simulation,
  snapshotRound,
  takeWork,
} from '../kernel/index.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import type { Candidate } from './candidates.js';
import { type Scores, scoresOf } from './rollouts.js';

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
