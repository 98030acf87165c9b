// What can be done in a game, and what its log then says.

import type { Tile } from '../tiles/tile.js';
import type { EndId, Placement } from './board.js';

// ---- Actions ----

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

const HOST_TYPES = ['missed-call', 'end-game'] as const;

export const ACTION_TYPES = [...HOST_TYPES, 'play', 'draw', 'pass', 'next-round'] as const;

export function isHostType(type: unknown): type is HostAction['type'] {
  return HOST_TYPES.includes(type as HostAction['type']);
}

// ---- Events ----

/** What each type of event holds, besides its `type` and `step`. */
export interface EventDetails {
  /** A round began. Any draws in search of a dealt center are counted in `handSizes`. */
  dealt: {
    /** Which round, from 0. */
    readonly round: number;
    /** The number on the center. */
    readonly center: number;
    /** Who laid the center, or `null` if no one held it. */
    readonly laidBy: number | null;
    /** The seat that plays first. */
    readonly first: number;
    /** Each seat's number of tiles, once the center is down. */
    readonly handSizes: readonly number[];
    /** The tiles that were down besides the center, if the round began from a position. */
    readonly board?: readonly Placement[];
  };
  /** A tile went down. */
  played: {
    /** Who laid it. */
    readonly seat: number;
    /** Which tile. */
    readonly tile: Tile;
    /** The end that it went on. */
    readonly end: EndId;
  };
  /** A double went down and froze the board. The center opens with `dealt` instead. */
  'foot-opened': {
    /** Who laid it. */
    readonly seat: number;
    /** The double. */
    readonly tile: Tile;
  };
  /** A foot got its last toe or was released, or the center got its last spoke. */
  'foot-closed': {
    /** Who finished it. */
    readonly seat: number;
    /** The double. */
    readonly tile: Tile;
    /** Whether that double is the center. */
    readonly isCenter: boolean;
    /** Present if it is unfinished, and `deadFoot: 'releases'` closed it. */
    readonly released?: true;
  };
  /** A seat drew a tile. */
  drew: {
    /** Who drew. */
    readonly seat: number;
    /** The tile. It is `null` in every view but that seat's own. */
    readonly tile: Tile | null;
  };
  /** A seat passed. */
  passed: {
    /** Who passed. */
    readonly seat: number;
  };
  /** A seat did not announce its last tile, and took the penalty. */
  'missed-call': {
    /** Who did not. */
    readonly seat: number;
    /** How many tiles it took: fewer than the penalty if the boneyard ran out. */
    readonly count: number;
    /** Those tiles. It is `null` in every view but that seat's own. */
    readonly tiles: readonly Tile[] | null;
  };
  /** A seat laid its last tile. */
  'went-out': {
    /** Who went out. */
    readonly seat: number;
  };
  /** Nothing is left to draw and no seat can play, or under `'one-stuck'` the seat on turn cannot. */
  blocked: object;
  /** A round was scored. */
  scored: {
    /** Which round, from 0: its place in `results`. */
    readonly round: number;
    /** Each seat's points. */
    readonly scores: readonly number[];
    /** The seats that won the round. */
    readonly winners: readonly number[];
  };
  /** The host stopped the game. */
  'game-ended': object;
}

/**
 * Something that happened. Its `step` is the game's step just after the action that caused it, and
 * one action can cause several. Later releases may add types, so ignore those you do not know.
 */
export type GameEvent = {
  [Type in keyof EventDetails]: {
    /** Which kind of event: a key of {@link EventDetails}. */
    readonly type: Type;
    /** The game's step just after it. */
    readonly step: number;
  } & EventDetails[Type];
}[keyof EventDetails];
