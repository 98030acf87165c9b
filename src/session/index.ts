/**
 * A game in progress, for any framework: people and computer players, pace, hints and undo.
 *
 * @module chickenfoot-dominoes/session
 */

export type { Player, SessionOptions } from './read-options.js';
export { createSession } from './session.js';
export type { Session, SessionError, Snapshot, WaitingFor } from './types.js';
