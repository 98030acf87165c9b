import { readWhole } from '../input.js';
import type { Tile } from '../tiles/tile.js';
import type { EndId } from './board.js';
import { readTable } from './intake.js';
import type { Table } from './state.js';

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
  /** A foot got its last toe, or the center its last spoke. */
  'foot-closed': {
    /** Who finished it. */
    readonly seat: number;
    /** The double. */
    readonly tile: Tile;
    /** Whether that double is the center. */
    readonly isCenter: boolean;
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
  /** A seat laid its last tile. */
  'went-out': {
    /** Who went out. */
    readonly seat: number;
  };
  /** The boneyard is empty and no seat can play. */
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

/**
 * What has happened after `step`, oldest first and across rounds. Without a step, everything. A
 * state's log names every drawn tile; a view's names only its own seat's.
 *
 * @example
 * ```ts
 * import { createGame, eventsSince, legalActions, reduce } from 'chickenfoot-dominoes';
 *
 * const before = createGame({ players: 2, seed: 1 });
 * const after = reduce(before, legalActions(before)[0]);
 * console.log(eventsSince(after, before.step)); // what to animate
 * ```
 */
export function eventsSince(stateOrView: Table, step = -1): GameEvent[] {
  const { history, round } = readTable(stateOrView);
  readWhole(step, 'step', -1, Number.MAX_SAFE_INTEGER);
  let first = history.length;
  while (first > 0 && history[first - 1]!.at(-1)!.step > step) first--;
  return [...history.slice(first), round.events].flat().filter((event) => event.step > step);
}
