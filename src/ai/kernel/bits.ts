// The kernel's two packed values, and every operation on their bits.
//
// Throughout the kernel, helpers are function declarations and numbers are `const enum`s. A bundler
// turns a top-level `const` into a `var`, which V8 must look up at each use; these two it leaves be.

/** A set of the numbers on tiles, from 0 to 18, with bit n for the number n. The empty set is 0. */
export type NumberSet = number;

/**
 * A tile with a direction: its inner half, which meets the table, in the high bits, and its outer
 * half in the low five. A tile in a hand or in the boneyard may face either way.
 */
export type PlayCode = number;

const enum Packing {
  halfBits = 5,
  halfMask = (1 << halfBits) - 1,
}

export function playOf(inner: number, outer: number): PlayCode {
  return (inner << Packing.halfBits) | outer;
}

export function innerOf(play: PlayCode): number {
  return play >> Packing.halfBits;
}

export function outerOf(play: PlayCode): number {
  return play & Packing.halfMask;
}

export function upTo(highest: number): NumberSet {
  return (2 << highest) - 1;
}

/** 1 if the number is in the set, and 0 if not. */
export function has(numbers: NumberSet, number: number): number {
  return (numbers >> number) & 1;
}

export function lowest(numbers: NumberSet): number {
  return 31 - Math.clz32(numbers & (0 - numbers));
}

export function minusLowest(numbers: NumberSet): NumberSet {
  return numbers & (numbers - 1);
}

/** How many numbers there are: the bits are added in pairs, then in fours, then in bytes. */
export function sizeOf(numbers: NumberSet): number {
  const pairs = numbers - ((numbers >> 1) & 0x55555);
  const fours = (pairs & 0x33333) + ((pairs >> 2) & 0x33333);
  return Math.imul((fours + (fours >> 4)) & 0xf0f0f, 0x1010101) >> 24;
}

// A rollout's comparisons go either way at random, so a processor cannot predict a branch on them.
// These give flags, 1 or 0, for `when` and `select` to use instead.

/** For a count or a set, which is never negative. */
export function isZero(amount: number): number {
  return (amount - 1) >>> 31;
}

export function isOne(amount: number): number {
  return ((amount ^ 1) - 1) >>> 31;
}

export function isLess(amount: number, other: number): number {
  return (amount - other) >>> 31;
}

export function atMost(amount: number, cap: number): number {
  return cap + ((amount - cap) & ((amount - cap) >> 31));
}

/** `amount` if `flag` is 1, and 0 if not. A product could be -0, which V8 cannot keep in an integer. */
export function when(flag: number, amount: number): number {
  return amount & (0 - flag);
}

/** `ifSet` if `flag` is 1, and `ifClear` if it is 0. */
export function select(flag: number, ifSet: number, ifClear: number): number {
  return ifClear ^ ((ifClear ^ ifSet) & (0 - flag));
}
