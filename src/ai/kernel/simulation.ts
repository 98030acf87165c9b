// Making a simulation, counting its work, and saving and restoring its round.

import { tileCost } from '../../core/game/scoring/count-points.js';
import { mayDraw, mayPass, mayPlay, turnOf } from '../../core/game/turn.js';
import type { Rules } from '../../core/rules/rules.js';
import { halvesOf, type Tile, tileSet } from '../../core/tiles/tile.js';
import { type PlayCode, playOf, upTo } from './bits.js';
import {
  At,
  type Checkpoint,
  HandAt,
  NoPlay,
  PlayAgain,
  RuleAt,
  type Simulation,
  TableAt,
  TurnStage,
} from './offsets.js';
import { StyleIndex } from './styles.js';
import { Cap } from './tuned-terms.js';

export function handOf(seat: number): number {
  return At.hands + seat * HandAt.length;
}

/** A seat's score, once the round is over. */
export function scoreOf(sim: Simulation, seat: number): number {
  return sim[handOf(seat) + HandAt.cost]!;
}

export function costOf(sim: Simulation, tile: PlayCode): number {
  return sim[At.costs + tile]!;
}

/** The work done since `takeWork` was last called. A unit is about the time to weigh one play by habit. */
export function workDone(sim: Simulation): number {
  return sim[At.work]!;
}

/** Counts work that was done outside the kernel. */
export function addWork(sim: Simulation, work: number): void {
  sim[At.work]! += work;
}

/** Returns the work done, and resets the count. */
export function takeWork(sim: Simulation): number {
  const work = sim[At.work]!;
  sim[At.work] = 0;
  return work;
}

/** Takes every tile off the table, the center included. */
export function clearTable(sim: Simulation, set: number): void {
  // Each number is paired once with every number, itself included.
  sim.fill(0, At.table, TableAt.length).fill(set + 1, TableAt.unplayed, TableAt.open);
  sim[TableAt.liveDoubles] = upTo(set);
}

export function setStyle(sim: Simulation, seat: number, style: number): void {
  sim[handOf(seat) + HandAt.style] = style;
}

/** An empty table and empty hands, with every seat in Medium's style, and room to save `pastTables` past tables. */
export function createSimulation(rules: Rules, seats: number, pastTables = 0): Simulation {
  const sim = new Int32Array(RuleAt.end + pastTables * TableAt.length);
  sim[RuleAt.handsEnd] = handOf(seats);
  setRules(sim, rules, seats);
  clearTable(sim, rules.set);
  for (let seat = 0; seat < seats; seat++) {
    setStyle(sim, seat, StyleIndex.medium);
    sim[handOf(seat) + HandAt.next] = handOf((seat + 1) % seats);
  }
  sim[At.turn] = handOf(0);
  return sim;
}

export function saveRound(sim: Simulation, checkpoint: Checkpoint): void {
  sim.copyWithin(At.checkpoints + checkpoint * At.roundEnd, 0, sim[RuleAt.handsEnd]);
}

export function restoreRound(sim: Simulation, checkpoint: Checkpoint): void {
  const start = At.checkpoints + checkpoint * At.roundEnd;
  sim.copyWithin(0, start, start + sim[RuleAt.handsEnd]!);
}

/** Saves the round outside the simulation, and returns a function that restores it. It allocates. */
export function snapshotRound(sim: Simulation): () => void {
  const round = sim.slice(0, sim[RuleAt.handsEnd]);
  return () => sim.set(round);
}

export function pastTableAt(index: number): number {
  return RuleAt.end + index * TableAt.length;
}

/** Saves the present table as the past table with this index. */
export function savePastTable(sim: Simulation, index: number): void {
  sim.copyWithin(pastTableAt(index), At.table, TableAt.length);
}

// ---- The options ----
// Turns the options into the flags and tables that a rollout reads.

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

// ---- Random numbers ----
// A simulation's own random numbers, from a linear congruential generator. Only its high bits are used,
// which are good enough to shuffle by, and a step is one multiplication.

const enum Lcg {
  /** From Steele and Vigna, "Computationally easy, spectrally good multipliers" (2022). */
  multiplier = 0x915f77f5 | 0,
  /** Enough for any choice here, and few enough that 512 times a result fits in 31 bits. */
  resultBits = 22,
}

/** `fraction` is from 0 up to 1, as `Math.random` gives. */
export function seedRandom(sim: Simulation, fraction: number): void {
  sim[At.random] = fraction * 2 ** 32;
}

/** A whole number from 0 up to, but not including, a `limit` of at most 512. */
export function randomBelow(sim: Simulation, limit: number): number {
  const state = (sim[At.random] = (Math.imul(sim[At.random]!, Lcg.multiplier) + 1) | 0);
  return Math.imul(state >>> (32 - Lcg.resultBits), limit) >> Lcg.resultBits;
}

/** A number between 0 and 1, and never either. */
export function nextFraction(sim: Simulation): number {
  randomBelow(sim, 1);
  return ((sim[At.random]! >>> 0) + 0.5) / 2 ** 32;
}

/**
 * A number from 0 up to 1 for one moment of a rollout, which is named by a hand and any other number.
 * It is a hash of those and the generator's state, and leaves the state alone. So two rollouts of one
 * guess have the same luck at the same moment, however differently they got there.
 */
export function luckOf(sim: Simulation, hand: number, moment: number): number {
  const mixed = Math.imul(sim[At.random]! ^ ((hand << 16) + moment), Lcg.multiplier);
  return (Math.imul(mixed ^ (mixed >>> 15), Lcg.multiplier) >>> 0) / 2 ** 32;
}
