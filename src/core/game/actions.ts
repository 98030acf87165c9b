import type { Tile } from '../tiles/tile.js';
import type { EndId } from './board.js';

/** What any action may carry. */
export interface ActionBase {
  /** The step that the action was chosen at. If the game has moved on, it is refused as stale. */
  readonly step?: number | undefined;
}

/** Lays a tile on an open end. */
export interface PlayAction extends ActionBase {
  /** The kind of action. */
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
  /** The kind of action. */
  readonly type: 'draw';
  /** The seat that acts. */
  readonly seat: number;
}

/** Ends a turn without laying a tile, or without laying another. */
export interface PassAction extends ActionBase {
  /** The kind of action. */
  readonly type: 'pass';
  /** The seat that acts. */
  readonly seat: number;
}

/** Deals the next round. Only the host sends it, so no view lists it and no strategy chooses it. */
export interface NextRoundAction extends ActionBase {
  /** The kind of action. */
  readonly type: 'next-round';
}

/** Anything that `legalActions` can list. */
export type Action = PlayAction | DrawAction | PassAction | NextRoundAction;

/**
 * Actions for the host only. `reduce` accepts them, but `legalActions` never returns them.
 * One that carries a `seat` is refused, so that a client cannot pass it off as its own move.
 *
 * - `'missed-call'`: the seat that has just played down to one tile did not announce it, and takes
 *   `rules.missedCall` tiles.
 * - `'end-game'`: the game stops here. An unfinished round is not scored.
 */
export type HostAction = ({ readonly type: 'missed-call' } | { readonly type: 'end-game' }) &
  ActionBase;
