// Tracks which states and views the library made itself ("ours"). They are frozen, so they need no
// validation. Any other is validated and copied, so that a caller's own objects are never frozen.

import { isDraft, original } from 'immer';
import { invalid } from '../../base/input.js';
import type { PublicState } from '../state.js';

/** `'copied'` marks a copy of a caller's object, or a later state of one. It may have been edited. */
const origins = new WeakMap<object, 'made' | 'copied'>();

export function isOurs(table: object): boolean {
  return origins.has(table);
}

/** Whether the library made every state since the first deal, so that the log needs no replay. */
export function isOursFromStart(table: object): boolean {
  return origins.get(table) === 'made';
}

/** Notes a state or a view that we made and froze. */
export function markOurs<T extends PublicState>(table: T): T {
  origins.set(table, 'made');
  return table;
}

/** Marks `after`, which was made from `before`, as having the same origin. */
export function markFollowing<T extends PublicState>(before: T, after: T): T {
  origins.set(after, origins.get(before)!);
  return after;
}

/** A validated state or view that cannot change: itself if it is ours, or else a frozen copy. */
export function owned<T extends PublicState>(table: T): T {
  if (isOurs(table)) return table;
  const copy = frozenCopy(table, 'state');
  origins.set(copy, 'copied');
  return copy;
}

/** No valid data nests this deep, so anything that does is a cycle or is not ours. */
const MAX_DEPTH = 12;

export function frozenCopy<T>(value: T, field: string, depth = 0): T {
  if (typeof value !== 'object' || !value) return value;
  if (depth > MAX_DEPTH) throw invalid('invalid-state', field, value, 'plain JSON');
  const copy = (item: unknown) => frozenCopy(item, field, depth + 1);
  return Object.freeze(
    Array.isArray(value)
      ? value.map(copy)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])),
  ) as T;
}

/**
 * Unwraps an app's immer draft, such as Redux Toolkit passes to a reducer, if it is unchanged. A
 * changed draft is returned as it is, and can be read like any object. immer's `current` cannot be
 * used: given a changed draft from another version of immer, it throws and breaks the draft.
 */
export function undrafted<T>(value: T): T {
  const base = isDraft(value) ? original(value) : undefined;
  return base && isUnchanged(value, base) ? base : value;
}

function isUnchanged(value: unknown, base: unknown): boolean {
  if (value === base) return true;
  if (!isDraft(value) || original(value) !== base) return false;
  const keys = Object.keys(value as object);
  // Reading a property would draft it. Its descriptor holds it as it is.
  const part = (of: unknown, key: string): unknown =>
    Object.getOwnPropertyDescriptor(of, key)?.value;
  return (
    keys.length === Object.keys(base as object).length &&
    keys.every((key) => isUnchanged(part(value, key), part(base, key)))
  );
}
