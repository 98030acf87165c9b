// Assertions for the laws. Each throws a plain error, which `lawBroken` wraps with the law's name.

import { isRecord } from '../../core/base/input.js';

export function fail(problem: string): never {
  throw new Error(problem);
}

export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

/** The first place where two JSON values differ, as the end of a sentence, or `null`. */
export function difference(actual: unknown, expected: unknown): string | null {
  if (Object.is(actual, expected)) return null;
  if (Array.isArray(actual) && Array.isArray(expected) && actual.length === expected.length) {
    for (let index = 0; index < actual.length; index++) {
      const found = difference(actual[index], expected[index]);
      if (found) return `[${index}]${found}`;
    }
    return null;
  }
  if (isRecord(actual) && isRecord(expected)) {
    for (const key of Object.keys(expected)) {
      const found = difference(actual[key], expected[key]);
      if (found) return `.${key}${found}`;
    }
    const extra = Object.keys(actual).find((key) => !(key in expected));
    return extra === undefined ? null : `.${extra} is there, and should not be.`;
  }
  return ` is ${brief(actual)}, and should be ${brief(expected)}.`;
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const found = difference(actual, expected);
  if (found) fail(what + found);
}

/** An unfrozen copy, as it would come off a socket. */
export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
