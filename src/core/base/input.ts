// Readers for what callers hand us. Each returns the value, typed, or throws an error that names
// the field, the value and what would do instead.

import type { ErrorFacts } from './error-facts.js';
import { ChickenFootError, type ErrorCode } from './errors.js';
import { listed, printable, shown } from './text.js';

export function invalid(
  code: ErrorCode,
  field: string,
  value: unknown,
  wanted: string,
  facts?: ErrorFacts,
): ChickenFootError {
  return new ChickenFootError(code, `${field} is ${shown(value)}. Use ${wanted}.`, {
    field,
    facts,
  });
}

/** True of plain objects and class instances, and not of lists, Maps, Dates or Promises. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function readWhole(
  value: unknown,
  field: string,
  min: number,
  max: number,
  code: ErrorCode = 'invalid-argument',
): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWhole(value, min, max)) return value + 0;
  throw invalid(code, field, value, `a whole number from ${min} to ${max}`, {
    type: 'out-of-range',
    min,
    max,
  });
}

export function readChoice<T extends string | boolean>(
  value: unknown,
  field: string,
  choices: readonly T[],
  code: ErrorCode = 'invalid-argument',
): T {
  if (choices.includes(value as T)) return value as T;
  throw invalid(code, field, value, listed(choices.map(shown), 'or'));
}

export function readRecord(
  value: unknown,
  field: string,
  keys: readonly string[],
  code: ErrorCode = 'invalid-argument',
): Record<string, unknown> {
  const known = listed(keys, 'or');
  if (!isRecord(value)) throw invalid(code, field, value, `an object with ${known}`);
  for (const key of Object.keys(value)) {
    if (!keys.includes(key)) {
      throw new ChickenFootError('unknown-option', `${field} has no ${shown(key)}. Use ${known}.`, {
        field: `${field}.${printable(key)}`,
      });
    }
  }
  return value;
}

/** Reads each item of a list into a new one. A hole in a sparse list is read as `undefined`. */
export function readList<T>(
  value: unknown,
  field: string,
  [min, max]: readonly [number, number],
  readItem: (item: unknown, field: string, index: number) => T,
  code: ErrorCode = 'invalid-argument',
): T[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    const wanted = `a list of ${min === max ? min : `${min} to ${max}`}`;
    const found = Array.isArray(value) ? value.length : 0;
    throw invalid(code, field, value, wanted, { type: 'list-length', min, max, found });
  }
  return Array.from(value, (item, index) => readItem(item, `${field}[${index}]`, index));
}

export function readName(value: unknown, field: string, code: ErrorCode): string {
  if (typeof value !== 'string' || !value.trim())
    throw invalid(code, field, value, 'a name', { type: 'no-name' });
  checkLimit(value.length, field, 'nameLength');
  return value;
}

export function checkCallback(value: unknown, field: string, code?: ErrorCode): void {
  if (value !== undefined && typeof value !== 'function') {
    throw invalid(code ?? 'invalid-argument', field, value, 'a function');
  }
}

export function checkLimit(length: number, field: string, limit: keyof typeof limits): void {
  if (length > limits[limit]) {
    throw new ChickenFootError(
      'limit-exceeded',
      `${field} is ${length} long. Use at most ${limits[limit]}.`,
      { field, facts: { type: 'too-long', max: limits[limit] } },
    );
  }
}

/**
 * The most that the library accepts. Each is far above real use, and is there so that a mistake or
 * a hostile input is refused at once. Later releases may raise them, and never lower them.
 */
export const limits: {
  /** Rounds in a game. */
  readonly rounds: number;
  /** Characters in the name of a player, a strategy or a variant. */
  readonly nameLength: number;
  /** Characters in a seed. */
  readonly seedLength: number;
  /** Characters in a typed hand. */
  readonly handTextLength: number;
  /** Characters in a save: enough for the longest game that the other limits allow. */
  readonly saveLength: number;
} = /* @__PURE__ */ Object.freeze({
  rounds: 1000,
  nameLength: 200,
  seedLength: 1000,
  handTextLength: 10_000,
  saveLength: 100_000_000,
});
