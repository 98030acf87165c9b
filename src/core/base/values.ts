// Small helpers for lists and frozen data.

/** The last item. Older Safari and Hermes have no `Array.prototype.at`. */
export function last<T>(items: readonly T[]): T | undefined {
  return items[items.length - 1];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Freezes our own data recursively. An object that is already frozen is assumed to be deeply so. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
