// The turn, as the kernel plays it. `game/turn.ts` is the readable statement of the same rules, and a
// property test holds this to the reducer move for move. It is one loop, for speed.

import { innerOf, outerOf } from './bits.js';
import { addToHand, drawTile, layOnTable, playableNumbers, removeFromHand } from './move-tiles.js';
import {
  At,
  HandAt,
  type MoveCode,
  NoPlay,
  PlayAgain,
  RuleAt,
  type Simulation,
  TableAt,
  TurnStage,
} from './offsets.js';
import { chooseMove } from './policy.js';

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
export function playOn(sim: Simulation, first: MoveCode, limit = -1): Outcome {
  let hand = sim[At.turn]!;
  let stage: TurnStage = sim[At.stage]!;
  let stuckTurns = 0;
  for (let move = first; ; move = NoPlay.none) {
    if (move === NoPlay.none) {
      const fits = playableNumbers(sim, hand, At.table);
      if (!fits) {
        const mustDraw = sim[TableAt.drawable]! > 0 && sim[RuleAt.mustDraw + stage];
        move = mustDraw ? NoPlay.draw : NoPlay.pass;
      } else if (sim[RuleAt.mustWait + stage]) {
        move = NoPlay.pass;
      } else if (limit-- === 0) {
        sim[At.turn] = hand;
        sim[At.stage] = stage;
        return Outcome.playing;
      } else {
        move = chooseMove(sim, hand, fits, stage);
      }
    }
    if (move >= 0) {
      const isDouble = innerOf(move) === outerOf(move);
      removeFromHand(sim, hand, move);
      if (!sim[hand + HandAt.size]) {
        if (!isDouble) return Outcome.wentOut;
        sim[hand + HandAt.cost] = sim[RuleAt.lastDoublePenalty]!;
        return Outcome.wentOutOnDouble;
      }
      layOnTable(sim, move);
      stuckTurns = 0;
      const again: PlayAgain = sim[RuleAt.playAgain]!;
      if (again === PlayAgain.always || (again === PlayAgain.afterDouble && isDouble)) {
        stage = again === PlayAgain.always ? TurnStage.hasPlayed : TurnStage.start;
        continue;
      }
    } else if (move === NoPlay.draw) {
      addToHand(sim, hand, drawTile(sim, hand));
      stage = TurnStage.hasDrawn;
      continue;
    } else if (stage === TurnStage.start && ++stuckTurns === sim[RuleAt.stuckLimit]) {
      // The reducer sees a block coming. Waiting for the passes is quicker, and changes no score.
      return Outcome.blocked;
    }
    hand = sim[hand + HandAt.next]!;
    stage = TurnStage.start;
  }
}
