// Which states and views we made ourselves. Those are frozen and need no checks. Anyone else's is
// copied before any part of it is frozen, so a caller's objects never change.

import { isDraft, original } from 'immer';
import { invalid } from '../../base/input.js';
import type { Table } from '../state.js';

/** `'copied'` is a copy of someone else's, or follows from one, and so may have been edited. */
const origins = new WeakMap<object, 'made' | 'copied'>();

export function isOurs(table: object): boolean {
  return origins.has(table);
}

/** Whether every step from the deal to this state was ours, so that its log surely leads to it. */
export function isOursFromStart(table: object): boolean {
  return origins.get(table) === 'made';
}

/** Notes a state or a view that we made and froze. */
export function markOurs<T extends Table>(table: T): T {
  origins.set(table, 'made');
  return table;
}

/** Notes a state that we made from one of ours, and that is only as trusted as that one. */
export function markFollowing<T extends Table>(before: T, after: T): T {
  origins.set(after, origins.get(before)!);
  return after;
}

/** A checked table that is safe to build on: ours as it is, and anyone else's as a frozen copy. */
export function owned<T extends Table>(table: T): T {
  if (isOurs(table)) return table;
  const copy = frozenCopy(table, 'state');
  origins.set(copy, 'copied');
  return copy;
}

/** Nothing of ours nests this deep, so what does is a cycle or does not belong. */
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
 * What a host's immer draft stands for, if the host has not changed it; otherwise the draft, which
 * reads like any object. immer's `current` is no use here: given a changed draft from another
 * version, it throws and leaves that draft broken.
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
