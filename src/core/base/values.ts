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
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  // The parts come first, as listing those of a frozen object is slow.
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  for (const part of parts) if (typeof part === 'object') deepFreeze(part);
  Object.freeze(value);
  return value;
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
