import { tileCost } from '../../../game/scoring/count-points.js';
import { mayDraw, mayPass, mayPlay, turnOf } from '../../../game/turn.js';
import type { Rules } from '../../../rules/rules.js';
import { halvesOf, type Tile, tileSet } from '../../../tiles/tile.js';
import { playOf } from './bits.js';
import { Cap } from './terms.js';
import { At, NoPlay, PlayAgain, type Position, Rule, Stage } from './layout.js';

/** Asks `game/turn.ts` once what a seat may do at this stage of a turn, and keeps the answers. */
function setStage(position: Position, stage: Stage, rules: Rules): void {
  const progress = { hasDrawn: stage === Stage.hasDrawn, hasPlayed: stage === Stage.hasPlayed };
  const stuck = turnOf(progress, false, Infinity, rules);
  const fitting = turnOf(progress, true, Infinity, rules);
  position[Rule.mustDraw + stage] = +mayDraw(stuck, rules);
  position[Rule.mustWait + stage] = +!mayPlay(fitting, rules);
  const mayKeep = mayPlay(fitting, rules) && mayPass(fitting, rules);
  position[Rule.optionalMove + stage] = mayDraw(fitting, rules)
    ? NoPlay.draw
    : mayKeep
      ? NoPlay.pass
      : NoPlay.none;
}

/** Writes the options, and what each tile costs, into a new position. */
export function setRules(position: Position, rules: Rules, seats: number): void {
  for (let stage = Stage.start; stage < Stage.count; stage++) setStage(position, stage, rules);
  position[Rule.seats] = seats;
  position[Rule.toes] = rules.toes;
  position[Rule.reserve] = rules.reserve ?? 0;
  if (rules.playAgain === 'after-double') position[Rule.playAgain] = PlayAgain.afterDouble;
  if (rules.playAgain === 'always') position[Rule.playAgain] = PlayAgain.always;
  position[Rule.forbidsLastDouble] = +(rules.goOutOnDouble === 'forbidden');
  position[Rule.lastDoublePenalty] = rules.goOutOnDouble === 'penalty' ? rules.goOutPenalty : 0;
  position[Rule.releasesDeadFoot] = +(rules.deadFoot === 'releases');
  position[Rule.stuckLimit] = rules.block === 'one-stuck' ? 1 : seats;
  setCosts(position, rules);
}

/** @param feltCostOf - What the tuned policy is to take a tile to cost, if not what the options say. */
export function setCosts(
  position: Position,
  rules: Rules,
  feltCostOf?: (tile: Tile) => number,
): void {
  for (const tile of tileSet(rules.set)) {
    const [high, low] = halvesOf(tile);
    const cost = tileCost(tile, rules);
    for (const play of [playOf(high, low), playOf(low, high)]) {
      position[At.costs + play] = cost;
      position[At.feltCosts + play] = Math.max(0, Math.min(feltCostOf?.(tile) ?? cost, Cap.cost));
    }
  }
}
