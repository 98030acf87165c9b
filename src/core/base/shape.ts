// Checks that JSON from outside has the parts of a type, and names the first part that is wrong.
// Keys that the type does not have are ignored, since a store or a later release may add some.

import { ChickenFootError, type ErrorCode } from './errors.js';
import { invalid, isRecord, isWhole } from './input.js';

/**
 * A type guard for exactly `T`. It is invariant (`in out`), so that the test for `string` cannot
 * stand in for `string | null`.
 */
export interface Test<in out T> {
  (value: unknown): value is T;
}

/** A shape for each key of `T`, the optional ones included. */
export type Fields<T> = { readonly [Key in keyof T]-?: Shape<T[Key]> };

/**
 * How to check a `T`: a test, a list with the shape of its items, or an object with the shape of
 * each key. The compiler refuses a shape that lacks a key of `T`, or that tests for another type.
 */
export type Shape<T> =
  | Test<T>
  | ([T] extends [readonly (infer Item)[]]
      ? readonly [Shape<Item>]
      : [T] extends [object]
        ? Fields<T>
        : never);

/** Makes a test of a plain predicate. The compiler has to take its word for the type. */
export function testOf<T>(predicate: (value: unknown) => boolean): Test<T> {
  return predicate as Test<T>;
}

export const isText = testOf<string>((value) => typeof value === 'string');
export const isFlag = testOf<boolean>((value) => typeof value === 'boolean');
export const isInteger = testOf<number>(Number.isInteger);
export const isCount = testOf<number>((value) => isWhole(value, 0, Infinity));

export function oneOf<T>(...values: NoInfer<T>[]): Test<T> {
  return testOf((value) => values.includes(value as T));
}

export function orNull<T>(shape: Shape<NoInfer<T>>): Test<T | null> {
  return testOf((value) => value === null || hasShape(value, shape));
}

export function optional<T>(shape: Shape<NoInfer<T>>): Test<T | undefined> {
  return testOf((value) => value === undefined || hasShape(value, shape));
}

/** A shape with its type erased, as the check below walks it. */
type AnyShape = ((value: unknown) => boolean) | [AnyShape] | { [key: string]: AnyShape };

interface Flaw {
  /** The path to the part, such as `.round.hands[0]`. */
  readonly path: string;
  readonly value: unknown;
}

function flawIn(value: unknown, shape: AnyShape): Flaw | null {
  if (typeof shape === 'function') return shape(value) ? null : { path: '', value };
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return { path: '', value };
    for (let index = 0; index < value.length; index++) {
      const flaw = flawIn(value[index], shape[0]);
      if (flaw) return { ...flaw, path: `[${index}]${flaw.path}` };
    }
    return null;
  }
  if (!isRecord(value)) return { path: '', value };
  for (const key in shape) {
    const flaw = flawIn(value[key], shape[key]!);
    if (flaw) return { ...flaw, path: `.${key}${flaw.path}` };
  }
  return null;
}

export function hasShape<T>(value: unknown, shape: Shape<T>): value is T {
  return flawIn(value, shape as AnyShape) === null;
}

/** Throws an error that names the first part of `value` that does not have its shape. */
export function checkShape<T>(
  value: unknown,
  shape: Shape<T>,
  field: string,
  wanted: string,
  code: ErrorCode = 'invalid-state',
): void {
  const flaw = flawIn(value, shape as AnyShape);
  if (flaw) throw invalid(code, field + flaw.path, flaw.value, wanted);
}

export function newerFormat(what: string, version: number): ChickenFootError {
  return new ChickenFootError(
    'newer-format',
    `This ${what} is in format ${version}, from a later release. Upgrade chickenfoot-dominoes.`,
  );
}
