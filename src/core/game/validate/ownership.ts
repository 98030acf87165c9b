// Tracks which states and views the library made itself ("ours"). They are frozen, so they need no
// validation. Any other is validated and copied, so that a caller's own objects are never frozen.

import { isDraft, original } from 'immer';
import { invalid } from '../../base/input.js';
import type { PublicState } from '../state.js';

/** `'copied'` marks a copy of a caller's object, or a later state of one. It may have been edited. */
type Origin = 'made' | 'copied';

/**
 * The origins, in one small map for each `history`, which the states of a round share. With a single
 * map for all, the garbage collector's work on it was a tenth of the reducer's time.
 */
const origins = new WeakMap<object, WeakMap<object, Origin>>();

/** It takes a caller's argument before any check, so that may be anything. */
function originOf(table: PublicState): Origin | undefined {
  return origins.get(table?.history)?.get(table);
}

function marked<T extends PublicState>(table: T, origin: Origin): T {
  let ofRound = origins.get(table.history);
  if (!ofRound) origins.set(table.history, (ofRound = new WeakMap()));
  ofRound.set(table, origin);
  return table;
}

export function isOurs(table: PublicState): boolean {
  return originOf(table) !== undefined;
}

/** Whether the library made every state since the first deal, so that the log needs no replay. */
export function isOursFromStart(table: PublicState): boolean {
  return originOf(table) === 'made';
}

/** Notes a state or a view that we made and froze. */
export function markOurs<T extends PublicState>(table: T): T {
  return marked(table, 'made');
}

/** Marks `after`, which was made from `before`, as having the same origin. */
export function markFollowing<T extends PublicState>(before: T, after: T): T {
  return marked(after, originOf(before)!);
}

/** A validated state or view that cannot change: itself if it is ours, or else a frozen copy. */
export function owned<T extends PublicState>(table: T): T {
  return isOurs(table) ? table : marked(frozenCopy(table, 'state'), 'copied');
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
