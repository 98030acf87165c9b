// The element's properties, and what they come to once a session's snapshot is taken into account.

import type { ChickenFootError } from '../core/base/errors.js';
import { invalid, isRecord } from '../core/base/input.js';
import type { Action } from '../core/game/actions.js';
import type { Playable, PlayableSnapshot } from '../table/session/index.js';
import { type PlayerView, readView } from '../core/view/view.js';
import type { Words } from '../words/words.js';

/** A move to suggest. A `Hint` from `chickenfoot-dominoes/ai` is one. */
export interface TableHint {
  /** The move. One that is not legal in the view is not shown. */
  readonly action: Action;
  /** Why, as short clauses in the player's language. */
  readonly reasons?: readonly string[] | undefined;
}

/** The element's properties, once they have been checked. */
export interface TableProperties {
  readonly view: PlayerView | null;
  readonly session: Playable | null;
  /** The session's latest snapshot. */
  readonly snapshot: PlayableSnapshot | null;
  readonly words: Partial<Words> | undefined;
  readonly hint: TableHint | null;
  readonly message: string | null;
  readonly numerals: boolean;
  readonly hideNextRound: boolean;
  readonly sound: boolean;
}

export const DEFAULT_PROPERTIES: TableProperties = {
  view: null,
  session: null,
  snapshot: null,
  words: undefined,
  hint: null,
  message: null,
  numerals: false,
  hideNextRound: false,
  sound: false,
};

/** What the snapshot still holds, but the player is done with. */
export interface Dismissed {
  hints?: PlayableSnapshot['hints'] | undefined;
  error?: ChickenFootError | undefined;
}

/** A session gives the view. It also gives the language and the hint, unless the page has set them. */
export function withSnapshot(properties: TableProperties, dismissed: Dismissed): TableProperties {
  const { snapshot } = properties;
  if (!snapshot) return properties;
  const { view, words, hints, error, waitingFor } = snapshot;
  const isErrorDismissed =
    error && error.cause === dismissed.error && waitingFor?.type !== 'failed';
  return {
    ...properties,
    snapshot: isErrorDismissed ? { ...snapshot, error: null } : snapshot,
    view: view && readView(view),
    words: properties.words ?? words,
    hint: properties.hint ?? (hints === dismissed.hints ? null : (hints?.[0] ?? null)),
  };
}

export function readHint(given: unknown): TableHint | null {
  const hint: unknown = Array.isArray(given) ? given[0] : given;
  if (hint === null || hint === undefined) return null;
  if (isRecord(hint) && isRecord(hint.action) && Array.isArray(hint.reasons ?? [])) {
    return hint as unknown as TableHint;
  }
  throw invalid('invalid-argument', 'hint', given, 'what hint() gave, one of its moves, or null');
}

export function readSession(given: Playable | null | undefined): Playable | null {
  if (given === null || given === undefined) return null;
  const needed = [given.subscribe, given.getSnapshot, given.act, given.hint];
  if (needed.every((member) => typeof member === 'function')) return given;
  throw invalid(
    'invalid-argument',
    'session',
    given,
    'what createSession or joinTable gave, or null',
  );
}
