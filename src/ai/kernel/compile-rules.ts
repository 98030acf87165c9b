// Turns the options into the flags and tables that a rollout reads.

import type { Tile } from '../../core/base/tile-type.js';
import { tileCost } from '../../core/game/scoring/count-points.js';
import { mayDraw, mayPass, mayPlay, turnOf } from '../../core/game/turn.js';
import type { Rules } from '../../core/rules/rules.js';
import { halvesOf, tileSet } from '../../core/tiles/tile.js';
import { playOf } from './bits.js';
import { At, NoPlay, PlayAgain, RuleAt, type Simulation, TurnStage } from './offsets.js';
import { Cap } from './tuned-terms.js';

/** Asks `game/turn.ts` once what a seat may do at this stage of a turn, and keeps the answers. */
function setStage(sim: Simulation, stage: TurnStage, rules: Rules): void {
  const progress = {
    hasDrawn: stage === TurnStage.hasDrawn,
    hasPlayed: stage === TurnStage.hasPlayed,
  };
  const stuck = turnOf(progress, false, Infinity, rules);
  const fitting = turnOf(progress, true, Infinity, rules);
  sim[RuleAt.mustDraw + stage] = +mayDraw(stuck, rules);
  sim[RuleAt.mustWait + stage] = +!mayPlay(fitting, rules);
  const mayKeep = mayPlay(fitting, rules) && mayPass(fitting, rules);
  let optional = NoPlay.none;
  if (mayDraw(fitting, rules)) optional = NoPlay.draw;
  else if (mayKeep) optional = NoPlay.pass;
  sim[RuleAt.optionalMove + stage] = optional;
}

/** Writes the options, and what each tile costs, into a new simulation. */
export function setRules(sim: Simulation, rules: Rules, seats: number): void {
  for (let stage = TurnStage.start; stage < TurnStage.count; stage++) setStage(sim, stage, rules);
  sim[RuleAt.seats] = seats;
  sim[RuleAt.toes] = rules.toes;
  sim[RuleAt.reserve] = rules.reserve;
  if (rules.playAgain === 'after-double') sim[RuleAt.playAgain] = PlayAgain.afterDouble;
  if (rules.playAgain === 'always') sim[RuleAt.playAgain] = PlayAgain.always;
  sim[RuleAt.forbidsLastDouble] = +(rules.goOutOnDouble === 'forbidden');
  sim[RuleAt.lastDoublePenalty] = rules.goOutOnDouble === 'penalty' ? rules.goOutPenalty : 0;
  sim[RuleAt.releasesDeadFoot] = +(rules.deadFoot === 'releases');
  sim[RuleAt.stuckLimit] = rules.block === 'one-stuck' ? 1 : seats;
  setCosts(sim, rules);
}

/** @param policyCostOf - A tile's cost for the tuned policy, where a variant changes it. */
export function setCosts(
  sim: Simulation,
  rules: Rules,
  policyCostOf?: (tile: Tile) => number,
): void {
  for (const tile of tileSet(rules.set)) {
    const [high, low] = halvesOf(tile);
    const cost = tileCost(tile, rules);
    for (const play of [playOf(high, low), playOf(low, high)]) {
      sim[At.costs + play] = cost;
      sim[At.policyCosts + play] = Math.max(0, Math.min(policyCostOf?.(tile) ?? cost, Cap.cost));
    }
  }
}
