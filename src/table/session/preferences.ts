import { readChoice, readRecord } from '../../core/base/input.js';
import { readWords, type Say } from '../../words/say.js';
import type { Words } from '../../words/words.js';
import { DEFAULT_PACE_MS, readTime } from './pacing.js';
import type { Preferences } from './playable.js';

/** Preferences that have been checked, with their defaults filled in. */
export interface CheckedPreferences {
  readonly paceMs: number;
  readonly skipForced: boolean;
  readonly words: Partial<Words> | undefined;
  readonly say: Say;
}

/** Checks the preferences that are given. The rest stay as in `current`, or take their defaults. */
export function readPreferences(
  given: Preferences,
  current?: CheckedPreferences,
): CheckedPreferences {
  readRecord(given, 'preferences', ['paceMs', 'words', 'skipForced']);
  const {
    paceMs = current?.paceMs ?? DEFAULT_PACE_MS,
    skipForced = current?.skipForced ?? false,
    words = current?.words,
  } = given;
  return {
    paceMs: readTime(paceMs, 'paceMs'),
    skipForced: readChoice(skipForced, 'skipForced', [true, false]),
    words,
    say: readWords(words),
  };
}
