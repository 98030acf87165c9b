// What a session shows, and what can be asked of it.

import type { UndoPreview } from '../../core/record/undo.js';
import type { PlayerView } from '../../core/view/view.js';
import type { Playable, PlayableSnapshot, Player, Preferences } from './playable.js';

/** All that a screen needs. It is frozen, and stays the same object until something changes. */
export interface Snapshot extends PlayableSnapshot {
  /** The game as the person at the screen may see it, or as a spectator may. */
  readonly view: PlayerView;
  /** What `undo` would do, or `null` if no person has made a choice yet. */
  readonly undo: UndoPreview | null;
  /** Who plays each seat. */
  readonly seats: readonly Player[];
  /** Whether `pause` has stopped the computer players and the time for the call. */
  readonly isPaused?: boolean;
}

/** A game in progress on one device. `createSession` returns a {@link LocalSession}, which has more. */
export interface Session extends Playable<Snapshot> {
  /** With several people on one screen: this seat's person has the device, so show their hand. */
  readonly reveal: (seat: number) => void;
  /**
   * Goes back to before a person's last choice, and says whether there was one. A choice is any
   * play, or a draw or a pass where something else was allowed.
   */
  readonly undo: () => boolean;
  /** Hands a seat to a computer player or to a person, also in the middle of its turn. */
  readonly setSeat: (seat: number, who: Player) => void;
  /** The game as `saveGame` writes it. It holds every hand, and works after `dispose` too. */
  readonly save: () => string;
}

/** What `createSession` returns. */
export interface LocalSession extends Session {
  /**
   * Announces the last tile, and says whether that counted. It counts while `waitingFor` is
   * `'call'`, or ahead of the play, in a turn in which the person holds two tiles.
   */
  readonly call: () => boolean;
  /** Hides the hand that is shown, until the next `reveal`. */
  readonly conceal: () => void;
  /**
   * Starts a new game in this session, with the same seats, rules and starting totals, a fresh seed
   * and no fixed deals. It says whether it could. The old game is dropped, finished or not.
   */
  readonly playAgain: () => boolean;
  /** Stops the computer players, `skipForced` and the time for the call. People can still act. */
  readonly pause: () => void;
  /** Goes on after `pause`. A computer's move, or the time for the call, starts afresh. */
  readonly resume: () => void;
  /** Changes the pace, the language or `skipForced`, at once. */
  readonly configure: (preferences: Preferences) => void;
}
