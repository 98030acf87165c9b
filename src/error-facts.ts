import type { Tile } from './tiles/tile-type.js';

/** The mistakes that a player can make, as opposed to a programmer, and the facts of each. */
export interface ErrorDetails {
  /** The game has moved on to `step`. */
  'stale-action': { readonly step: number };
  /** The action does not belong in this `phase`. */
  'wrong-phase': { readonly phase: 'playing' | 'round-over' | 'game-over' };
  /** It is this seat's turn. */
  'out-of-turn': { readonly seat: number; readonly name: string };
  /** The hand has no such tile. */
  'tile-not-held': { readonly tile: Tile };
  /** The place is taken, or was never there. */
  'end-not-open': object;
  /** The double `foot` needs `missing` more tiles first. */
  'frozen-end': { readonly foot: Tile; readonly missing: number };
  /** The tile does not have the end's `number`. */
  'tile-does-not-match': { readonly tile: Tile; readonly number: number };
  /** The tile is a double, and may not be the last one. */
  'last-double': { readonly tile: Tile };
  /** The variant forbids the play. */
  'not-allowed': { readonly tile: Tile };
  /** Nothing is laid in a turn with a draw. */
  'drawn-tile-waits': object;
  /** This tile fits. */
  'must-play': { readonly tile: Tile };
  /** A draw is due. */
  'must-draw': object;
  /** No draw is left. */
  'must-pass': object;
  /** No one is open to the penalty for a missed call. */
  'no-missed-call': object;

  /** A whole number from `min` to `max` is needed. A `max` of `null` is no limit. */
  'out-of-range': { readonly min: number; readonly max: number | null };
  /** The text is longer than `max`. */
  'too-long': { readonly max: number };
  /** A name is empty. */
  'no-name': object;
  /** The table of hand sizes has no entry for this many players. */
  'no-hand-size': { readonly players: number };
  /** A hand of one tile could be the center alone. */
  'hand-too-small': object;
  /** The lead cannot depend on a center that depends on the lead. */
  'lead-needs-center': object;
  /** The hands need too many tiles. `fittingSet`, if any set would do, or `fittingHandSize` cures it. */
  'deal-too-large': {
    readonly players: number;
    readonly handSize: number;
    readonly set: number;
    readonly fittingSet: number | null;
    readonly fittingHandSize: number;
  };

  /** The text is not a tile. */
  'not-a-tile': { readonly text: string };
  /** The tile is not in a double-`set` set. */
  'tile-not-in-set': { readonly tile: Tile; readonly set: number };
  /** A set has one of each tile. */
  'tile-twice': { readonly tile: Tile };
}

/**
 * What a refusal is about, as data: a `type` from {@link ErrorDetails}, and its details. Later
 * releases may add types.
 */
export type ErrorFacts = {
  [Type in keyof ErrorDetails]: { readonly type: Type } & ErrorDetails[Type];
}[keyof ErrorDetails];
