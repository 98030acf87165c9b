import type { Tile } from '../tiles/tile.js';
import type { EndId } from './board.js';

/** What any action may carry. */
export interface ActionBase {
  /** The step that the action was chosen at. If the game has moved on, it is refused as stale. */
  readonly step?: number | undefined;
}

/** Lays a tile on an open end. */
export interface PlayAction extends ActionBase {
  /** Tells the actions apart. */
  readonly type: 'play';
  /** The seat that acts. */
  readonly seat: number;
  /** The tile, either half first. */
  readonly tile: Tile;
  /** The end that it goes on. */
  readonly end: EndId;
}

/** Takes the next tile of the boneyard. */
export interface DrawAction extends ActionBase {
  /** Tells the actions apart. */
  readonly type: 'draw';
  /** The seat that acts. */
  readonly seat: number;
}

/** Ends a turn without laying a tile, or without laying another. */
export interface PassAction extends ActionBase {
  /** Tells the actions apart. */
  readonly type: 'pass';
  /** The seat that acts. */
  readonly seat: number;
}

/** Deals the next round. It is the host's: no view lists it, and no strategy is asked for it. */
export interface NextRoundAction extends ActionBase {
  /** Tells the actions apart. */
  readonly type: 'next-round';
}

/** Anything that `legalActions` can list. */
export type Action = PlayAction | DrawAction | PassAction | NextRoundAction;

/**
 * What only the host of a game may do. `reduce` takes these, and no list of legal actions has them.
 * One that carries a `seat` is refused, so that a client cannot pass it off as its own move.
 *
 * - `'missed-call'`: the seat that has just played down to one tile did not announce it, and takes
 *   `rules.missedCall` tiles.
 * - `'end-game'`: the game stops here. An unfinished round is not scored.
 */
export type HostAction = ({ readonly type: 'missed-call' } | { readonly type: 'end-game' }) &
  ActionBase;
