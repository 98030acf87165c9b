// Turns whatever was refused or went wrong into a snapshot's `error`.

import { ChickenFootError } from '../../core/base/errors.js';
import { messageOf } from '../../core/base/text.js';
import { sayError } from '../../words/describe-error.js';
import type { Say } from '../../words/say.js';
import type { SessionError } from './playable.js';

/** An error before it is put into words, so that a change of language can word it again. */
export interface Problem {
  readonly cause: ChickenFootError;
  /** The seat of the computer player that failed. */
  readonly seat?: number;
  /** Whether it was the search for a hint that failed. */
  readonly isHint?: boolean;
}

export function asChickenFootError(thrown: unknown): ChickenFootError {
  if (thrown instanceof ChickenFootError) return thrown;
  return new ChickenFootError('strategy-failed', messageOf(thrown), { cause: thrown });
}

export function errorFor({ cause, seat, isHint }: Problem, say: Say): SessionError {
  const { code, field, facts } = cause;
  const message = isHint ? say('error.hintFailed') : sayError(cause, say);
  return Object.freeze({ code, field, facts, message, cause, ...(seat !== undefined && { seat }) });
}
