// With two seats and an empty boneyard nothing is hidden, so a short ending can be solved exactly:
// minimax with alpha-beta pruning. With more seats, solving each guess would let a seat use what it
// cannot see, so those endings are left to the rollouts.

import type { Hooks } from '../../game/variant.js';
import { unseenTiles } from '../../view/knowledge.js';
import type { ViewOnTurn } from '../strategy.js';
import type { Thinking } from '../thinking.js';
import type { Choice } from './choices.js';
import { At, type Move, type Position, Rule } from './kernel/layout.js';
import { takeTiles } from './kernel/load.js';
import { handOf, takeWork } from './kernel/position.js';
import { Outcome, playOn } from './kernel/rollout.js';
import { fitting, listPlays } from './kernel/tiles.js';
import { changesPlay, type Scores, scoresOf } from './rollouts.js';

const enum Solver {
  /** Endings with more tiles than this in the two hands are seldom solved within `mostMoves`. */
  mostTiles = 14,
  /** After trying this many moves, the solver gives up. They take less than a long search does. */
  mostMoves = 20_000,
  /** What it takes to try one, in the kernel's units of work. */
  workAMove = 30,
}

/** Where each choice leads if both seats play perfectly, or `null` if that cannot be worked out. */
export function* solveEndgame(
  view: ViewOnTurn,
  choices: readonly Choice[],
  seen: Position,
  hooks: Hooks,
  winChance: (scores: Scores) => number,
): Thinking<Scores[] | null> {
  const { seat, round } = view;
  if (view.names.length > 2 || round.boneyardSize > 0 || changesPlay(hooks)) return null;
  const unseen = unseenTiles(view);
  if (unseen.length + view.hand.length > Solver.mostTiles) return null;
  const position = seen.slice();
  takeTiles(position, 1 - seat, unseen);
  let movesLeft = Solver.mostMoves;

  /** The seat can already be sure of `least`, and the other seat of holding it to `most`. */
  function* solve(before: Position, move: Move, least: number, most: number): Thinking<Scores> {
    position.set(before);
    const outcome = playOn(position, move, 0);
    yield Solver.workAMove + takeWork(position);
    if (outcome !== Outcome.playing || --movesLeft < 0) {
      // Once the solver has given up, this only unwinds it.
      return scoresOf(position, outcome, view, hooks);
    }
    const hand = position[At.turn]!;
    const isOwn = hand === handOf(seat);
    const count = listPlays(position, hand, fitting(position, hand, At.table));
    const now = position.slice(0, position[Rule.handsEnd]);
    let best: Scores | undefined;
    for (const play of position.slice(At.plays, At.plays + count)) {
      const ending = yield* solve(now, play, least, most);
      const chance = winChance(ending);
      if (!best || (isOwn ? chance > winChance(best) : chance < winChance(best))) best = ending;
      if (isOwn) least = Math.max(least, chance);
      else most = Math.min(most, chance);
      if (least >= most) break;
    }
    return best!;
  }

  const start = position.slice();
  const endings = [];
  for (const { move } of choices) endings.push(yield* solve(start, move, 0, 1));
  return movesLeft < 0 ? null : endings;
}
