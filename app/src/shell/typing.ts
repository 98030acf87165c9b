// What people type, and what the library says to it.

import { ChickenFootError } from 'chickenfoot-dominoes';

/** What the library answers, or the reason that it refuses to. */
export function attempt<T>(ask: () => T): T | ChickenFootError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

const plain = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Typed digits as a number. Anything else is NaN, which the library refuses by name. */
export function wholeNumber(typed: string): number {
  return /^\d+$/.test(plain(typed)) ? Number(plain(typed)) : NaN;
}

/** Names, one to a line. Commas part them only if they are all on one line, so `Bob, Jr.` can play. */
export function namesTyped(typed: string): string[] {
  const split = (pattern: RegExp) =>
    typed
      .split(pattern)
      .map((name) => name.trim())
      .filter(plain);
  const lines = split(/[,;，、،]?[ \t]*(?:\n|$)/);
  return lines.length > 1 ? lines : split(/[\n,;，、،]/);
}

export const isSameName = (a: string, b: string) =>
  plain(a).toLowerCase() === plain(b).toLowerCase();

/** The first name that two people have, if any. */
export function repeatedName(names: readonly string[]): string | undefined {
  return names.find((name, seat) => names.slice(0, seat).some((one) => isSameName(one, name)));
}
