/**
 * A game in progress, for any framework: people and computer players, pace, hints and undo.
 *
 * @module chickenfoot-dominoes/session
 */

export type {
  Playable,
  PlayableSnapshot,
  Player,
  Preferences,
  SessionError,
  TablePlayer,
  WaitingFor,
} from './playable.js';
export type { SessionOptions } from './read-options.js';
export { createSession } from './session.js';
export type { LocalSession, Session, Snapshot } from './types.js';
