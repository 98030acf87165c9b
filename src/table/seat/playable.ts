// What a session and an online seat have in common. The element and the React hooks need no more.

import type { Hint } from '../../ai/advice/hint.js';
import type { ChickenFootError } from '../../core/base/errors.js';
import type { Engine } from '../../core/engine.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { UndoPreview } from '../../core/record/replay.js';
import type { Strategy } from '../../ai/strategy.js';
import type { PlayerView } from '../../core/view/view.js';
import type { WordsOptions } from '../../words/say.js';
import type { Words } from '../../words/words.js';

/** Who plays a seat: someone at the screen, or any computer player. */
export type Player = 'person' | Strategy;

/** What has to happen for the game to go on. Later releases may add types. */
export type WaitingFor =
  | {
      /**
       * - `'person'`: the person on turn has to `act`. Online, that may be someone else.
       * - `'reveal'`: the person on turn has to take the device. Call `reveal` when they have.
       * - `'forced'`: a draw or a pass is about to be made for a person, under `skipForced`.
       * - `'computer'`: a computer player is thinking.
       * - `'failed'`: it has thrown, or has run out of time. Call `setSeat` to replace or retry it.
       * - `'call'`: a person is down to one tile, and has `callMs` to `call`. Other moves wait.
       */
      readonly type: 'person' | 'reveal' | 'forced' | 'computer' | 'failed' | 'call';
      /** The seat on turn, or the one that has to call. */
      readonly seat: number;
    }
  | {
      /** The round is over. `act({ type: 'next-round' })` deals the next, or online says "ready". */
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

/** Someone with a seat at an online table. */
export interface TablePlayer {
  /** The name that they gave. A computer player has a seat's default name, such as `Player 3`. */
  readonly name: string;
  /** Whether they are connected. A computer player always is. */
  readonly isHere: boolean;
  /** A computer player's skill, from 0 to 100, or `null` for a person. */
  readonly skill: number | null;
  /** Whether this person is in charge: they set the table up, start a game and can free a seat. */
  readonly isOwner: boolean;
  /** Whether they have been gone for the host's `awayMs`, so that the owner may free their seat. */
  readonly isAway: boolean;
  /** Whether they have held the table up for `awayMs`, so that anyone seated may `goOnWithout` them. */
  readonly isHoldingUp: boolean;
  /** Whether a computer plays this person's tiles just now. */
  readonly hasStandIn: boolean;
  /** While the table goes on without them: the name of whoever asked for that. */
  readonly standInAskedBy: string | null;
  /** Whether the seat has been given up or freed, so that the next person to join takes it. */
  readonly isFree: boolean;
  /** Whether they are ready for the next round or, between games, in for the next game. */
  readonly isReady: boolean;
  /** Whether a device with no seat says "That's me", and waits for `letIn` or `turnAway`. */
  readonly isAskedFor: boolean;
  /** Whether the seat belongs to an account of the app, so that nobody can ask for it. */
  readonly hasAccount: boolean;
  /** The games that they have won at this table. */
  readonly wins: number;
}

/** All that a screen needs. It is frozen, and stays the same object until something changes. */
export interface PlayableSnapshot {
  /** Whether the game runs on this device or at an online table. */
  readonly kind: 'session' | 'online';
  /** Whether this game offers hints. At a variant's online table, it needs the engine. */
  readonly canHint: boolean;
  /** The game as the person at the screen may see it. Online, it is `null` before the start. */
  readonly view: PlayerView | null;
  /** What has to happen next, or `null` once the game is over. */
  readonly waitingFor: WaitingFor | null;
  /** The last refusal or failure. It goes when the game moves on. */
  readonly error: SessionError | null;
  /** The moves of this view, best first, once `hint` has been called and has answered. */
  readonly hints: readonly Hint[] | null;
  /** Whether a hint is being worked out. */
  readonly isHinting: boolean;
  /** The language that was asked for, if one was. */
  readonly words?: Partial<Words> | undefined;
  /** Which game this is, from 0. `playAgain` adds one. */
  readonly game: number;
  /**
   * The last-tile call of the person at the screen. `'possible'`: `call` would count now, either
   * before the play or after it. `'made'`: it has been made before the play. `null`: there is none
   * to make, or no one judges it.
   */
  readonly call: 'possible' | 'made' | null;
  /** When the time for the call or for the turn runs out, by `Date.now()`, if a clock is running. */
  readonly deadline: number | null;
  /** On one device: whether this game lets people take moves back. */
  readonly canUndo?: boolean;
  /** On one device: what `undo` would do, or `null` if no person has made a choice yet. */
  readonly undo?: UndoPreview | null;
  /** On one device: who plays each seat. */
  readonly seats?: readonly Player[];
  /** Online: who has each seat, in seat order. */
  readonly players?: readonly TablePlayer[];
  /** Online: the link to the table. A `'lost'` one is tried again, and a `'closed'` one is not. */
  readonly connection?: 'connecting' | 'open' | 'lost' | 'closed';
}

/** What `configure` can change during a game. Whatever is left out stays as it is. */
export interface Preferences extends WordsOptions {
  /**
   * The least time that a computer's move takes, so that it can be followed. The default is 600.
   * Online the host sets that, and this paces only the moves of `skipForced`.
   */
  readonly paceMs?: number | undefined;
  /** Whether to draw and pass for a person who has no choice. The default is `false`. */
  readonly skipForced?: boolean | undefined;
}

/** What a session and a seat at an online table both take. */
export interface SeatOptions extends Preferences {
  /** The variant's engine, if the game is of one. Online, only hints need it. */
  readonly engine?: Engine | undefined;
  /** Where hints come from, such as a worker. The default is `hintAsync`, on this thread. */
  readonly hint?:
    | ((view: PlayerView, options: { readonly signal: AbortSignal }) => Promise<readonly Hint[]>)
    | undefined;
}

/**
 * A game that a screen can play: a session, or a seat at an online table. Its functions need no
 * `this`, so they can be passed around on their own.
 */
export interface Playable<Shown extends PlayableSnapshot = PlayableSnapshot> {
  /**
   * Calls the listener at once, and on each change. Returns the way to stop. If a listener throws,
   * the error goes to `console.error`, and the game and the other listeners go on.
   */
  readonly subscribe: (listener: (snapshot: Shown) => void) => () => void;
  /** The snapshot as it now stands. */
  readonly getSnapshot: () => Shown;
  /**
   * Takes a move of the person at the screen, or `'next-round'`, and says whether it was accepted
   * (online: sent). A refusal goes in the snapshot's `error`, and is not thrown. A session also
   * takes a `HostAction`.
   */
  readonly act: (action: Action | HostAction) => boolean;
  /** Works out the snapshot's `hints`, and resolves with them: with none if the game moved on. */
  readonly hint: () => Promise<readonly Hint[]>;
  /** Stops all thinking, timers and listeners. */
  readonly dispose: () => void;
  /** Announces the last tile, and says whether that counted (online: was sent). */
  readonly call: () => boolean;
  /** Starts a new game with the same seats and rules. Online, it says "I am in". */
  readonly playAgain: () => boolean;
  /** Changes the pace, the language or `skipForced`. */
  readonly configure: (preferences: Preferences) => void;
  /** On one device: this seat's person has the device, so show their hand. */
  readonly reveal?: (seat: number) => void;
  /** On one device: hides the hand that is shown, until the next `reveal`. */
  readonly conceal?: () => void;
  /** On one device: goes back to before a person's last choice, and says whether there was one. */
  readonly undo?: () => boolean;
  /** On one device: hands a seat to a computer player or to a person. */
  readonly setSeat?: (seat: number, who: Player) => void;
}
