// What a session takes, what it shows, and what can be asked of it.

import { readEngine } from '../../core/engine.js';
import { readStrategy } from '../../ai/strategy.js';
import { invalid, readChoice, readList, readRecord } from '../../core/base/input.js';
import type { GameState } from '../../core/game/state.js';
import { readAnyState } from '../../core/game/validate/read-state.js';
import type { UndoPreview } from '../../core/record/replay.js';
import type { PlayerView } from '../../core/view/view.js';
import { DEFAULT_CALL_MS, readTime } from '../machine/table.js';
import type {
  Playable,
  PlayableSnapshot,
  Player,
  Preferences,
  SeatOptions,
} from '../seat/playable.js';
import { readPreferences, SEAT_KEYS } from '../seat/seat.js';

/** The game, who plays it, and how. */
export interface SessionOptions extends SeatOptions {
  /** From `createGame` or `loadGame`. */
  readonly state: GameState;
  /** One for each seat. `hard` and `computer` think in slices, and do not hold the thread. */
  readonly seats: readonly Player[];
  /**
   * How long a person has to `call` their last tile, under `rules.missedCall`. The default is 3,000.
   * With `null` the session does not judge the call, and the app sends `'missed-call'` itself.
   */
  readonly callMs?: number | null | undefined;
  /**
   * How long a computer player may think before it is reported as failed. The default is 10,000.
   * Its move still counts if it comes before the player is replaced.
   */
  readonly timeoutMs?: number | undefined;
  /** Whether people may ask for hints. The default is `true`. */
  readonly hints?: boolean | undefined;
  /** Whether people may take moves back. The default is `true`. */
  readonly undo?: boolean | undefined;
}

/** All that a session's screen needs. It is frozen, and stays the same object until something changes. */
export interface Snapshot extends PlayableSnapshot {
  /** Tells it from an online seat's snapshot. */
  readonly kind: 'session';
  /** The game as the person at the screen may see it, or as a spectator may. */
  readonly view: PlayerView;
  /** Whether this game lets people take moves back. */
  readonly canUndo: boolean;
  /** What `undo` would do, or `null` if there is nothing that it could take back. */
  readonly undo: UndoPreview | null;
  /** Who plays each seat. */
  readonly seats: readonly Player[];
  /** Whether `pause` has stopped the computer players and the time for the call. */
  readonly isPaused: boolean;
}

/** A game in progress on one device. */
export interface Session extends Playable<Snapshot> {
  /**
   * Announces the last tile, and says whether that counted. It counts while `waitingFor` is
   * `'call'`, or ahead of the play, in a turn in which the person holds two tiles.
   */
  readonly call: () => boolean;
  /** With several people on one screen: this seat's person has the device, so show their hand. */
  readonly reveal: (seat: number) => void;
  /** Hides the hand that is shown, until the next `reveal`. */
  readonly conceal: () => void;
  /**
   * Goes back to before a person's last choice, and says whether there was one. A choice is any
   * play, or a draw or a pass where something else was allowed.
   */
  readonly undo: () => boolean;
  /** Hands a seat to a computer player or to a person, also in the middle of its turn. */
  readonly setSeat: (seat: number, who: Player) => void;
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
  /** The game as `saveGame` writes it. It holds every hand, and works after `dispose` too. */
  readonly save: () => string;
}

const KEYS = ['state', 'seats', 'callMs', 'timeoutMs', 'hints', 'undo', ...SEAT_KEYS];

export function readPlayer(who: unknown, field: string): Player {
  if (typeof who !== 'string') return readStrategy(who, field);
  if (who === 'person') return who;
  throw invalid('invalid-strategy', field, who, "'person', or a computer player such as medium()");
}

export function readOptions(options: SessionOptions) {
  readRecord(options, 'options', KEYS);
  const { callMs = DEFAULT_CALL_MS, timeoutMs = 10_000, hints = true, undo = true } = options;
  const engine = readEngine(options.engine);
  const state = readAnyState(options.state);
  const count = state.names.length;
  const seats = readList(options.seats, 'seats', [count, count], readPlayer, 'invalid-strategy');
  return {
    state,
    seats: Object.freeze(seats),
    settings: {
      engine,
      paceMs: readPreferences(options).paceMs,
      callMs: callMs === null ? null : readTime(callMs, 'callMs'),
      awayMs: null,
    },
    timeoutMs: readTime(timeoutMs, 'timeoutMs'),
    canHint: readChoice(hints, 'hints', [true, false]),
    canUndo: readChoice(undo, 'undo', [true, false]),
  };
}
