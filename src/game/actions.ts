import { invalid, isRecord, readChoice, readWhole } from '../input.js';
import { readTile } from '../tiles/parse.js';
import type { Tile } from '../tiles/tile.js';
import { type EndId, findEnd } from './board.js';
import type { Table } from './state.js';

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

/** Ends a turn in which nothing fits and there is no draw left to make. */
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

/** Anything that `reduce` takes. */
export type Action = PlayAction | DrawAction | PassAction | NextRoundAction;

const CODE = 'invalid-action';
const TYPES = ['play', 'draw', 'pass', 'next-round'] as const;

/** A checked copy of an action. Other keys, such as a store's `meta`, are left behind. */
export function readAction(value: unknown, table: Table): Action {
  if (!isRecord(value)) throw invalid(CODE, 'action', value, 'one of the legal actions');
  const type = readChoice(value.type, 'action.type', TYPES, CODE);
  const step =
    value.step === undefined
      ? undefined
      : readWhole(value.step, 'action.step', 0, Number.MAX_SAFE_INTEGER, CODE);
  if (type === 'next-round') return { type, step };
  const seat = readWhole(value.seat, 'action.seat', 0, table.names.length - 1, CODE);
  if (type !== 'play') return { type, seat, step };
  const tile = readTile(value.tile, 'action.tile', table.rules.set);
  return { type, seat, tile, end: readEndId(value.end, table), step };
}

function readEndId(value: unknown, table: Table): EndId {
  if (findEnd(table.round.board, value)) return value as EndId;
  const match = typeof value === 'string' && /^(\d\d?-\d\d?):(\d\d?)$/.exec(value);
  if (!match) throw invalid(CODE, 'action.end', value, "an open end's id, such as '4-4:0'");
  return `${readTile(match[1], 'action.end')}:${Number(match[2])}`;
}
