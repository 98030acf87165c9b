// What a session shows, and what can be asked of it.

import type { Hint } from '../ai/advice/hint.js';
import type { ChickenFootError } from '../base/errors.js';
import type { Action, HostAction } from '../game/actions.js';
import type { UndoPreview } from '../record/undo.js';
import type { PlayerView } from '../view/view.js';
import type { Player } from './read-options.js';

/** What has to happen for the game to go on. Later releases may add types. */
export type WaitingFor =
  | {
      /**
       * - `'person'`: the person whose view this is has to `act`.
       * - `'reveal'`: the person on turn has to take the device. Call `reveal` when they have.
       * - `'forced'`: the session is about to draw or pass for a person, under `skipForced`.
       * - `'computer'`: a computer player is thinking.
       * - `'failed'`: it has failed, or is overdue. Call `setSeat` to replace it, or to try again.
       */
      readonly type: 'person' | 'reveal' | 'forced' | 'computer' | 'failed';
      /** The seat on turn. */
      readonly seat: number;
    }
  | {
      /** The round is over. `act({ type: 'next-round' })` deals the next. */
      readonly type: 'next-round';
    };

/** Something that was refused, or that went wrong. The game is as it was before. */
export interface SessionError extends Pick<ChickenFootError, 'code' | 'field' | 'facts'> {
  /** A sentence for the player, in the session's `words`. */
  readonly message: string;
  /** The seat of the computer player that failed, if one did. */
  readonly seat?: number;
  /** The error itself, whose own message is for the programmer and may name hidden tiles. */
  readonly cause: ChickenFootError;
}

/** All that a screen needs. It is frozen, and stays the same object until something changes. */
export interface Snapshot {
  /** The game as the person at the screen may see it, or as a spectator may. */
  readonly view: PlayerView;
  /** What has to happen next, or `null` once the game is over. */
  readonly waitingFor: WaitingFor | null;
  /** The last refusal or failure. It goes when the game moves on. */
  readonly error: SessionError | null;
  /** The moves of this view, best first, once `hint` has been called and has answered. */
  readonly hints: readonly Hint[] | null;
  /** Whether a hint is being worked out. */
  readonly isHinting: boolean;
  /** What `undo` would do, or `null` if no person has made a choice yet. */
  readonly undo: UndoPreview | null;
  /** Who plays each seat. */
  readonly seats: readonly Player[];
}

/** A game in progress. Its functions need no `this`, so they can be passed around on their own. */
export interface Session {
  /** Calls the listener at once, and on each change. Returns the way to stop. */
  readonly subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
  /** The snapshot as it now stands. */
  readonly getSnapshot: () => Snapshot;
  /**
   * Takes a move of the person at the screen, `'next-round'` or a `HostAction`, and says whether it
   * was accepted. A refusal goes in the snapshot's `error`, and is not thrown.
   */
  readonly act: (action: Action | HostAction) => boolean;
  /** With several people on one screen: this seat's person has the device, so show their hand. */
  readonly reveal: (seat: number) => void;
  /**
   * Goes back to before a person's last choice, and says whether there was one. A choice is any
   * play, or a draw or a pass where something else was allowed.
   */
  readonly undo: () => boolean;
  /** Works out the snapshot's `hints`, and resolves with them: with none if the game moved on. */
  readonly hint: () => Promise<readonly Hint[]>;
  /** Hands a seat to a computer player or to a person, also in the middle of its turn. */
  readonly setSeat: (seat: number, who: Player) => void;
  /** The game as `saveGame` writes it. It holds every hand. */
  readonly save: () => string;
  /** Stops all thinking, timers and listeners. Only `save` and `getSnapshot` do anything after it. */
  readonly dispose: () => void;
}
