// Checks that stored data has the parts that the library reads, and names the first that is wrong.

import { ChickenFootError, type ErrorCode } from './errors.js';
import { invalid, isRecord, isWhole } from './input.js';

type Test = (value: unknown) => boolean;

/** A test of a value, a list of one shape for its items, or an object of shapes for its keys. */
export type Shape = Test | [Shape] | { [key: string]: Shape };

export const isText: Test = (value) => typeof value === 'string';
export const isCount: Test = (value) => isWhole(value, 0, Infinity);
export const isFlag: Test = (value) => typeof value === 'boolean';

export function orNull(shape: Shape): Test {
  return (value) => value === null || hasShape(value, shape);
}

export function optional(shape: Shape): Test {
  return (value) => value === undefined || hasShape(value, shape);
}

interface Flaw {
  /** The path to the part, such as `.round.hands[0]`. */
  readonly path: string;
  readonly value: unknown;
}

function flawIn(value: unknown, shape: Shape): Flaw | null {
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

export function hasShape(value: unknown, shape: Shape): boolean {
  return flawIn(value, shape) === null;
}

export function checkShape(
  value: unknown,
  shape: Shape,
  field: string,
  wanted: string,
  code: ErrorCode = 'invalid-state',
): void {
  const flaw = flawIn(value, shape);
  if (flaw) throw invalid(code, field + flaw.path, flaw.value, wanted);
}

export function newerFormat(what: string, version: number): ChickenFootError {
  return new ChickenFootError(
    'newer-format',
    `This ${what} is in format ${version}, from a later release. Upgrade chickenfoot-dominoes.`,
  );
}
