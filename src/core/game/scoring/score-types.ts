// The types of a hand's and a round's score.

import type { Tile } from '../../tiles/tile.js';

/** Points that a hand costs beyond its pips. */
export interface Penalty {
  /** Which rule charges them. `'variant'` is the difference that a variant's hook made. */
  readonly kind: 'double-blank' | 'blank-half' | 'go-out-on-double' | 'variant';
  /** The tile in the hand that they are for, if they are for one. */
  readonly tile: Tile | null;
  /** How many. */
  readonly points: number;
}

/** A hand's score, itemised. */
export interface HandScore {
  /** The tiles in the hand. */
  readonly tiles: readonly Tile[];
  /** The sum of their pips. */
  readonly pips: number;
  /** Whatever else the hand costs. */
  readonly penalties: readonly Penalty[];
  /** The pips plus the penalties. */
  readonly total: number;
}

/** The scores of one round. */
export interface RoundScore {
  /** Each seat's points. */
  readonly scores: readonly number[];
  /** The seat that went out; after a block or a penalised finish, all with the lowest score. */
  readonly winners: readonly number[];
  /** The seat that laid its last tile, or `null` if the round was blocked. */
  readonly wentOut: number | null;
  /** Each seat's hand, itemised. */
  readonly hands: readonly HandScore[];
}
