// Making a simulation, counting its work, and saving and restoring its round.

import type { Rules } from '../../core/rules/rules.js';
import { type PlayCode, upTo } from './bits.js';
import { setRules } from './compile-rules.js';
import { At, type Checkpoint, HandAt, RuleAt, type Simulation, TableAt } from './offsets.js';
import { StyleIndex } from './styles.js';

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
