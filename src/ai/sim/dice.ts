// The kernel's own random numbers: a counter through a hash, so that any seed will do and the same
// stretch can be used again.

const counter = /* @__PURE__ */ new Int32Array(1);

export function seedDice(seed: number): void {
  counter[0] = seed;
}

/** 22 random bits: enough for any choice here, and small enough to multiply in 30. */
export function throwDice(): number {
  const count = (counter[0]! + 0x9e3779b9) | 0;
  counter[0] = count;
  const mixed = Math.imul(count ^ (count >>> 16), 0x21f0aaad);
  return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 10;
}

/** How many results `throwDice` has. */
export const FACES = 1 << 22;

/** A whole number from 0 up to, but not including, a `limit` of at most 256. */
export const below = (limit: number): number => (throwDice() * limit) >> 22;
