// The kernel's position: one round with every hand known, in one array that is changed in place.
// Nothing in `sim/` allocates while it plays, and all of it runs to its end without calling out,
// so one position serves every player.
//
// A set of numbers is a mask, with bit n for the number n. A tile is `a << 5 | b`, either way round,
// and a play is the tile written `inner << 5 | outer`. Open ends that show the same number are
// alike, so they are only counted.

import { tileCost } from '../../game/scoring.js';
import type { Rules } from '../../rules/rules.js';
import { halvesOf, type Tile, tileSet } from '../../tiles/tile.js';

/** Where things are in `position`. */
export const enum At {
  /** By number: how many open ends show it, the sides of an unfinished double aside. */
  ends = 0,
  /** By number: how many tiles with it are not on the board. */
  left = 19,
  /** The numbers that `ends` counts any of. */
  open = 38,
  /** The numbers whose double is not on the board. */
  doubles,
  /** The number on the unfinished center or foot, and how many tiles it still needs. */
  foot,
  missing,
  /** The hand on turn. */
  turn,
  /** How many tiles are left in `boneyard`, where the last is drawn first. */
  stock,
  /** The first hand. A hand is known by its place here. */
  hands,
}

/** Where things are in a hand. It starts with, for each number, the other halves of its tiles. */
export const enum Hand {
  numbers = 19,
  size,
  cost,
  /** How this seat plays: see `policy.ts`. */
  style,
  length,
}

/** Where things are in `setting`. */
export const enum Setting {
  /** Just past the last hand. */
  end,
  toes,
  drawsOn,
  forbidsLastDouble,
  lastDoublePenalty,
  length,
}

const LENGTH = At.hands + 12 * Hand.length;
export const COPIES_END = 3 * LENGTH;

/** The position, two copies of it, and the table as it was before each tile: see `table.ts`. */
export const position = /* @__PURE__ */ new Int32Array(COPIES_END + 190 * At.hands);
export const boneyard = /* @__PURE__ */ new Int32Array(190);
export const setting = /* @__PURE__ */ new Int32Array(Setting.length);
/** What each tile costs the seat that is caught with it. */
export const costs = /* @__PURE__ */ new Int32Array(19 << 5);

export const handOf = (seat: number): number => At.hands + seat * Hand.length;
/** The numbers that can be played on: now, or on a table that is kept further along. */
export const wantedNumbers = (table = 0): number =>
  position[table + At.missing] ? 1 << position[table + At.foot]! : position[table + At.open]!;
/** A seat's score, once the round is over. */
export const scoreOf = (seat: number): number => position[handOf(seat) + Hand.cost]!;
export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);
/** 1 for 0, and 0 for more. It stands in for branches that a processor could not predict. */
export const none = (amount: number): number => (amount - 1) >>> 31;

export function codeOf(tile: Tile, inner = halvesOf(tile)[0]): number {
  const [high, low] = halvesOf(tile);
  return (inner << 5) | (high + low - inner);
}

export function take(hand: number, tile: number): void {
  const a = tile >> 5;
  const b = tile & 31;
  position[hand + a]! |= 1 << b;
  position[hand + b]! |= 1 << a;
  position[hand + Hand.numbers]! |= (1 << a) | (1 << b);
  position[hand + Hand.size]!++;
  position[hand + Hand.cost]! += costs[tile]!;
}

export function save(copy: 1 | 2): void {
  position.copyWithin(copy * LENGTH, 0, setting[Setting.end]);
}

export function restore(copy: 1 | 2): void {
  position.copyWithin(0, copy * LENGTH, copy * LENGTH + setting[Setting.end]!);
}

/** Takes a tile out of the counts of what is still to be laid. */
export function countAsLaid(inner: number, outer: number): void {
  position[At.left + inner]!--;
  if (inner === outer) position[At.doubles]! &= ~(1 << inner);
  else position[At.left + outer]!--;
}

/** An empty table, with a seat for each style: no board, empty hands and an empty boneyard. */
export function clearTable(rules: Rules, styles: readonly number[]): void {
  const { set, toes, draw, goOutOnDouble, goOutPenalty } = rules;
  const penalty = goOutOnDouble === 'penalty' ? goOutPenalty : 0;
  setting.set([
    handOf(styles.length),
    toes,
    +(draw !== 'one'),
    +(goOutOnDouble === 'forbidden'),
    penalty,
  ]);
  for (const tile of tileSet(set)) {
    for (const inner of halvesOf(tile)) costs[codeOf(tile, inner)] = tileCost(tile, rules);
  }
  position.fill(0, 0, LENGTH).fill(set + 1, At.left, At.open);
  position[At.doubles] = (2 << set) - 1;
  styles.forEach((style, seat) => (position[handOf(seat) + Hand.style] = style));
}
