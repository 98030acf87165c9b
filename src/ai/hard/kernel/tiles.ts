// Moving tiles: into a hand, out of it, and onto the table. Rollouts spend most of their time here,
// and V8 inlines only so many calls, so these few write their set operations out: `1 << n` is the
// set of n alone, `|=` adds it to another, and `&= ~` takes it away.

import {
  innerOf,
  isZero,
  lowest,
  minusLowest,
  type Numbers,
  outerOf,
  type Play,
  playOf,
  select,
} from './bits.js';
import { At, Hand, type Position, Rule, Table } from './layout.js';

export function take(position: Position, hand: number, tile: Play): void {
  const inner = innerOf(tile);
  const outer = outerOf(tile);
  position[hand + inner]! |= 1 << outer;
  position[hand + outer]! |= 1 << inner;
  position[hand + Hand.numbers]! |= (1 << inner) | (1 << outer);
  position[hand + Hand.size]!++;
  position[hand + Hand.cost]! += position[At.costs + tile]!;
}

export function giveUp(position: Position, hand: number, tile: Play): void {
  const inner = innerOf(tile);
  const outer = outerOf(tile);
  const wasLastInner = isZero((position[hand + inner]! &= ~(1 << outer)));
  const wasLastOuter = isZero((position[hand + outer]! &= ~(1 << inner)));
  position[hand + Hand.numbers]! &= ~((wasLastInner << inner) | (wasLastOuter << outer));
  position[hand + Hand.size]!--;
  position[hand + Hand.cost]! -= position[At.costs + tile]!;
}

export function emptyHand(position: Position, hand: number): void {
  for (let field = 0; field < Hand.style; field++) position[hand + field] = 0;
}

/** Puts a double down as the center or as a foot, which then needs `sides` tiles. */
export function openFoot(position: Position, number: number, sides: number): void {
  position[Table.unplayed + number]!--;
  position[Table.liveDoubles]! &= ~(1 << number);
  position[Table.playable] = 1 << number;
  position[Table.missing] = sides;
}

export function lay(position: Position, play: Play): void {
  const inner = innerOf(play);
  const outer = outerOf(play);
  // The tile covers an open end, or else a side of the unfinished double.
  const coversEnd = isZero(position[Table.missing]!);
  position[Table.missing]! -= 1 - coversEnd;
  position[Table.open]! &= ~(isZero((position[Table.ends + inner]! -= coversEnd)) << inner);
  if (inner === outer) {
    openFoot(position, inner, position[Rule.toes]!);
  } else {
    position[Table.unplayed + inner]!--;
    position[Table.unplayed + outer]!--;
    position[Table.ends + outer]!++;
    const open = (position[Table.open]! |= 1 << outer);
    position[Table.playable] = select(isZero(position[Table.missing]!), open, 1 << inner);
  }
  // The sides that stay unfilled go uncounted, as nothing is left that fits them.
  if (position[Rule.releasesDeadFoot] && !position[Table.unplayed + inner]) {
    position[Table.missing] = 0;
    position[Table.playable] = position[Table.open]!;
  }
}

/** The numbers that a hand can play on, at the present table or a past one. */
export function fitting(position: Position, hand: number, table: number): Numbers {
  const numbers = position[hand + Hand.numbers]!;
  // Only a lone double gives a hand a single number.
  if (position[Rule.forbidsLastDouble] && !minusLowest(numbers)) return 0;
  return numbers & position[table + Table.playable]!;
}

/** Writes a hand's plays on these numbers, one at least, at `At.plays`. Returns how many there are. */
export function listPlays(position: Position, hand: number, fits: Numbers): number {
  // One loop does the work of two nested ones, each of whose ends the processor would guess wrong.
  let count = 0;
  let inners = fits;
  let outers = 0;
  let isNewInner = 1;
  do {
    const inner = lowest(inners);
    outers |= position[hand + inner]! & (0 - isNewInner);
    position[At.plays + count++] = playOf(inner, lowest(outers));
    outers = minusLowest(outers);
    isNewInner = isZero(outers);
    inners &= inners - isNewInner;
  } while (inners);
  position[At.work]! += count + 1;
  return count;
}
