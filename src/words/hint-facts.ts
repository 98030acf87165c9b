import type { Tile } from '../core/tiles/tile.js';

/** The reasons that a hint can give for a move, and the facts of each. */
export interface HintDetails {
  /** No tile fits. */
  'cannot-play': object;
  /** It is the hand's last tile. */
  'goes-out': object;
  /** What leaves the hand. */
  'sheds-points': { readonly points: number };
  /** What leaves the hand, in a variant that may charge for it in its own way. */
  'sheds-pips': { readonly pips: number };
  /** The tile is a double. */
  'lays-double': { readonly tile: Tile };
  /** The tile is a double that too few tiles are left to finish. */
  'dead-foot': { readonly tile: Tile };
  /** Every other seat provably lacks the number that is left showing. */
  'all-lack': { readonly number: number };
  /** The next seat provably lacks it. */
  'next-lacks': { readonly number: number };
  /** The new end lets in this double of the seat's own. */
  'opens-own-double': { readonly tile: Tile };
  /** How many more tiles of the hand fit the new end. */
  'follow-ups': { readonly count: number; readonly number: number };
  /** It is a draw that the seat did not have to make. */
  'draws-by-choice': object;
  /** It is a pass with a tile that could be laid. */
  'keeps-tile': object;
  /** A tile fits, but may not be laid in this turn. */
  'must-wait': object;
  /** The seat would otherwise go out on a double, and pay this. */
  'avoids-penalty': { readonly points: number };
  /** The seat goes out on a double, and pays this. */
  'pays-penalty': { readonly points: number };
  /** The seat keeps the turn. */
  'plays-again': object;
}

/** One reason for a move, as data: a `type` from {@link HintDetails}, and its details. */
export type HintFact = {
  [Type in keyof HintDetails]: { readonly type: Type } & HintDetails[Type];
}[keyof HintDetails];
