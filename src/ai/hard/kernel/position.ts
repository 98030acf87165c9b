// Making a position, keeping copies of it, and reading it from outside the kernel.

import type { Rules } from '../../../rules/rules.js';
import { type Play, upTo } from './bits.js';
import { At, type Copy, Hand, type Position, Rule, Style, Table } from './layout.js';
import { setRules } from './rules.js';

export function handOf(seat: number): number {
  return At.hands + seat * Hand.length;
}

/** A seat's score, once the round is over. */
export function scoreOf(position: Position, seat: number): number {
  return position[handOf(seat) + Hand.cost]!;
}

export function costOf(position: Position, tile: Play): number {
  return position[At.costs + tile]!;
}

/** The work done since the last time that this was asked. */
export function takeWork(position: Position): number {
  const work = position[At.work]!;
  position[At.work] = 0;
  return work;
}

/** Takes every tile off the table, the center included. */
export function clearTable(position: Position, set: number): void {
  // Each number is paired once with every number, itself included.
  position.fill(0, At.table, Table.length).fill(set + 1, Table.unplayed, Table.open);
  position[Table.liveDoubles] = upTo(set);
}

export function setStyle(position: Position, seat: number, style: Style): void {
  position[handOf(seat) + Hand.style] = style;
}

/** A bare table with a careful seat for each empty hand, and room to keep so many past tables. */
export function createPosition(rules: Rules, seats: number, pastTables = 0): Position {
  const position = new Int32Array(Rule.end + pastTables * Table.length);
  position[Rule.handsEnd] = handOf(seats);
  setRules(position, rules, seats);
  clearTable(position, rules.set);
  for (let seat = 0; seat < seats; seat++) {
    setStyle(position, seat, Style.careful);
    position[handOf(seat) + Hand.next] = handOf((seat + 1) % seats);
  }
  position[At.turn] = handOf(0);
  return position;
}

export function saveRound(position: Position, copy: Copy): void {
  position.copyWithin(copy, 0, position[Rule.handsEnd]);
}

export function restoreRound(position: Position, copy: Copy): void {
  position.copyWithin(0, copy, copy + position[Rule.handsEnd]!);
}

/** Keeps the present table as the past table with this index, and returns where it is. */
export function keepTable(position: Position, index: number): number {
  const table = Rule.end + index * Table.length;
  position.copyWithin(table, At.table, Table.length);
  return table;
}
