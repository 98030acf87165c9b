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
  SeatOptions,
  SessionError,
  TablePlayer,
  WaitingFor,
} from '../seat/playable.js';
export type { Session, SessionOptions, Snapshot } from './options.js';
export { createSession } from './session.js';
