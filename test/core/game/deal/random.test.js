import { createGame, createRandom, limits, randomSeed } from 'chickenfoot-dominoes';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { refusal } from '../../../helpers.js';

const handsOf = (seed) => createGame({ players: 2, seed }).round.hands;

afterEach(() => vi.unstubAllGlobals());

describe('a seed', () => {
  it('is the same as a number and as text', () => {
    expect(createGame({ players: 2, seed: 7 })).toEqual(createGame({ players: 2, seed: '7' }));
    expect(createRandom(7)()).toBe(createRandom('7')());
  });

  const long = 'x'.repeat(999);
  it.each([
    ['1', '11'],
    ['a', 'š'],
    ['ab', 'abab'],
    ['', '\0'],
    ['\ud800', '\ud801'],
    ['é', '\\u00e9'],
    [`${long}a`, `${long}b`],
    [`a${long}`, `b${long}`],
  ])('differs from one that is much like it, pair %#', (one, other) => {
    expect(handsOf(one)).not.toEqual(handsOf(other));
    expect(createRandom(one)()).not.toBe(createRandom(other)());
  });

  it.each([NaN, Infinity, null, {}, [1], true, 7n])('cannot be %s', (seed) => {
    expect(refusal(() => handsOf(seed))).toMatchObject({ code: 'invalid-seed', field: 'seed' });
    expect(refusal(() => createRandom(seed)).code).toBe('invalid-seed');
  });

  it('has a limit', () => {
    expect(refusal(() => handsOf('x'.repeat(limits.seedLength + 1))).code).toBe('limit-exceeded');
  });

  it('is 128 fresh bits by default', () => {
    expect(createGame({ players: 2 }).seed).toMatch(/^[0-9a-f]{32}$/);
    expect(randomSeed()).not.toBe(randomSeed());
  });

  it.each([undefined, {}])('has to be given where Web Crypto is %j', (crypto) => {
    vi.stubGlobal('crypto', crypto);
    expect(refusal(() => createGame({ players: 2 })).code).toBe('no-random-source');
    expect(handsOf(1)).toHaveLength(2);
  });

  it('never replaces Math.random', () => {
    const before = Math.random;
    createRandom(1)();
    handsOf(1);
    expect(Math.random).toBe(before);
  });
});

describe('createRandom', () => {
  it('spreads evenly from 0 up to 1', () => {
    const random = createRandom('even');
    const tenths = Array(10).fill(0);
    for (let roll = 0; roll < 10_000; roll++) tenths[Math.floor(random() * 10)]++;
    expect(tenths).toHaveLength(10);
    for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});
