// The scores of a game played with real tiles, as they are stored. A card holds what happened, in
// order: the rounds, and between them who came and went. `ledger.ts` works all else out from that.

import { isRecord } from '../core/base/input.js';
import type { RoundScore } from '../core/game/state.js';
import type { Setup } from '../core/game/validate/read-input.js';
import type { Tile } from '../core/tiles/tile.js';

export const CARD_FORMAT = 'chickenfoot-scorecard';
export const CARD_VERSION = 3;

/** One round on a scorecard. A hand that was entered as points has no `tiles`, and those as `pips`. */
export interface CardRound extends RoundScore {
  /** The number on its center double. */
  readonly center: number;
  /** What was entered for each seat, to start a correction from: its tiles, or its points. */
  readonly entries: readonly (readonly Tile[] | number)[];
  /** Whether the seat that went out did so on a double. */
  readonly wentOutOnDouble: boolean;
  /** The seats that were not at the table, if any. Each has 0 for its entry and its score. */
  readonly absent?: readonly number[] | undefined;
}

/** A player joining the game, leaving it or coming back. */
export interface SeatChange {
  /** Which of those it was. */
  readonly type: 'join' | 'leave' | 'return';
  /** The player's seat. */
  readonly seat: number;
  /** The round that it came before, from 0. */
  readonly round: number;
  /** The total that was typed for the player. With `null` it is the default, and follows corrections. */
  readonly total: number | null;
}

/** A center that was left out of the game. */
export interface SkippedCenter {
  /** The round that would have had it, from 0. The next center took that round. */
  readonly round: number;
  /** The number on it. */
  readonly center: number;
}

/** The scores of a game played with real tiles, as plain frozen JSON that every later release opens. */
export interface Scorecard extends Setup {
  /** Tells a scorecard from a state or a view. */
  readonly format: 'chickenfoot-scorecard';
  /** The version of this shape. */
  readonly version: number;
  /**
   * Every round entered, in order. One that was taken back is `null` until it is entered again. If
   * a correction ends the game sooner, the rounds after its end stay here, and are not counted.
   */
  readonly rounds: readonly (CardRound | null)[];
  /** Who joined, left or came back, in order. */
  readonly seatChanges: readonly SeatChange[];
  /** The centers that were left out. */
  readonly skipped: readonly SkippedCenter[];
  /** Whether the game was ended before its rules would have ended it. */
  readonly isEnded: boolean;
}

export function isScorecard(value: unknown): value is Scorecard {
  return isRecord(value) && value.format === CARD_FORMAT;
}
