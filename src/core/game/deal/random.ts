// A seed deals the same tiles in every release, so nothing here may change what it returns.

import seedrandom from 'seedrandom/seedrandom.js';
import { ChickenFootError } from '../../base/errors.js';
import { checkLimit, invalid } from '../../base/input.js';
import { asciiJson } from '../../base/text.js';

/** Text or a number. `7` and `'7'` are the same seed. */
export type Seed = string | number;

export function readSeed(value: unknown): string {
  if (typeof value !== 'string' && !Number.isFinite(value)) {
    throw invalid('invalid-seed', 'seed', value, 'text or a finite number');
  }
  const seed = String(value);
  checkLimit(seed.length, 'seed', 'seedLength');
  return seed;
}

function toHex(words: Iterable<number>): string {
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** The next 128 bits of a stream, in hex. */
export function takeKey(random: () => number): string {
  return toHex([0, 0, 0, 0].map(() => Math.floor(random() * 2 ** 32)));
}

/**
 * One of a seed's independent streams.
 *
 * seedrandom keeps only each character's low byte and repeats a short key, so the key is made ASCII
 * and terminated. Its generator, ARC4, mixes long keys poorly and gives related keys related
 * output, so the text goes in by short blocks, and only a stream keyed by the result is ever used.
 */
export function streamOf(seed: string, ...purpose: (string | number)[]): () => number {
  const text = asciiJson([...purpose, seed]);
  let key = '';
  for (let start = 0; start < text.length; start += 64) {
    key = takeKey(seedrandom(`${key}${text.slice(start, start + 64)}\0`));
  }
  return seedrandom(`${key}\0`);
}

/**
 * A stand-in for `Math.random` that gives the same numbers, from 0 up to but not including 1, for
 * the same seed. They are unrelated to the deals of a game with that seed.
 */
export function createRandom(seed: Seed): () => number {
  const text = readSeed(seed);
  // Keying a stream costs more than a move does, and most forced moves never ask for a number.
  let stream: (() => number) | undefined;
  return () => (stream ??= streamOf(text, 'random'))();
}

/**
 * A seed that no one can guess: 128 bits from Web Crypto, in hex.
 *
 * @throws `no-random-source` where `crypto.getRandomValues` is missing.
 */
export function randomSeed(): string {
  const { crypto } = globalThis as { crypto?: Partial<Crypto> };
  if (!crypto?.getRandomValues) {
    throw new ChickenFootError(
      'no-random-source',
      'crypto.getRandomValues is missing here. Pass a seed, or add a polyfill.',
    );
  }
  return toHex(crypto.getRandomValues(new Uint32Array(4)));
}

/** Fisher–Yates from the last item down, in place. */
export function shuffle<T>(items: T[], random: () => number): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}
