// The turn, as the kernel plays it. `game/turn.ts` is the readable statement of the same rules, and a
// property test holds this to the reducer move for move. It is one loop, for speed.

import { innerOf, outerOf } from './bits.js';
import {
  At,
  Hand,
  type Move,
  NoPlay,
  PlayAgain,
  type Position,
  Rule,
  Stage,
  Table,
} from './layout.js';
import { chooseMove } from './policy.js';
import { fitting, giveUp, lay, take } from './tiles.js';

export const enum Outcome {
  playing,
  wentOut,
  wentOutOnDouble,
  blocked,
}

/**
 * Makes `first` for the seat on turn, and plays on to the end of the round, when each hand's cost is
 * its score. With a limit, it stops after that many chosen moves, at the next seat that can play.
 */
export function playOn(position: Position, first: Move, limit = -1): Outcome {
  let hand = position[At.turn]!;
  let stage: Stage = position[At.stage]!;
  let stuckTurns = 0;
  for (let move = first; ; move = NoPlay.none) {
    if (move === NoPlay.none) {
      const fits = fitting(position, hand, At.table);
      if (!fits) {
        const mustDraw = position[Table.drawable]! > 0 && position[Rule.mustDraw + stage];
        move = mustDraw ? NoPlay.draw : NoPlay.pass;
      } else if (position[Rule.mustWait + stage]) {
        move = NoPlay.pass;
      } else if (limit-- === 0) {
        position[At.turn] = hand;
        position[At.stage] = stage;
        return Outcome.playing;
      } else {
        move = chooseMove(position, hand, fits, stage);
      }
    }
    if (move >= 0) {
      const isDouble = innerOf(move) === outerOf(move);
      giveUp(position, hand, move);
      if (!position[hand + Hand.size]) {
        if (!isDouble) return Outcome.wentOut;
        position[hand + Hand.cost] = position[Rule.lastDoublePenalty]!;
        return Outcome.wentOutOnDouble;
      }
      lay(position, move);
      stuckTurns = 0;
      const again: PlayAgain = position[Rule.playAgain]!;
      if (again === PlayAgain.always || (again === PlayAgain.afterDouble && isDouble)) {
        stage = again === PlayAgain.always ? Stage.hasPlayed : Stage.start;
        continue;
      }
    } else if (move === NoPlay.draw) {
      take(position, hand, position[At.boneyard + --position[Table.drawable]!]!);
      stage = Stage.hasDrawn;
      continue;
    } else if (stage === Stage.start && ++stuckTurns === position[Rule.stuckLimit]) {
      // The reducer sees a block coming. Waiting for the passes is quicker, and changes no score.
      return Outcome.blocked;
    }
    hand = position[hand + Hand.next]!;
    stage = Stage.start;
  }
}
