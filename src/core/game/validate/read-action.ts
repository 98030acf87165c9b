import type { ErrorCode } from '../../base/errors.js';
import { invalid, isRecord, readChoice, readWhole } from '../../base/input.js';
import { readTile } from '../../tiles/parse.js';
import type { Action, HostAction } from '../actions.js';
import { type Board, type EndId, findEnd } from '../board.js';
import type { PublicState } from '../state.js';

const CODE = 'invalid-action';
const TYPES = ['missed-call', 'end-game', 'play', 'draw', 'pass', 'next-round'] as const;

/** A checked copy of an action. Other keys, such as a store's `meta`, are left behind. */
export function readAction(value: unknown, table: PublicState): Action | HostAction {
  if (!isRecord(value)) throw invalid(CODE, 'action', value, 'one of the legal actions');
  const type = readChoice(value.type, 'action.type', TYPES, CODE);
  const step = readStep(value.step);
  if (type === 'next-round') return { type, step };
  if (type === 'missed-call' || type === 'end-game') {
    // A server may forward any action that has its sender's seat, so these must not have one.
    if (value.seat === undefined) return { type, step };
    throw invalid(CODE, 'action.seat', value.seat, `no seat: '${type}' is the host's action`);
  }
  const seat = readWhole(value.seat, 'action.seat', 0, table.names.length - 1, CODE);
  if (type !== 'play') return { type, seat, step };
  const tile = readTile(value.tile, 'action.tile', table.rules.set);
  return {
    type,
    seat,
    tile,
    end: readEndId(value.end, 'action.end', table.round.board, CODE),
    step,
  };
}

export function readStep(value: unknown): number | undefined {
  if (value === undefined) return undefined;
  return readWhole(value, 'action.step', 0, Number.MAX_SAFE_INTEGER, CODE);
}

/** An end's id in canonical form. Whether that end is open is for the rules to say. */
export function readEndId(value: unknown, field: string, board: Board, code: ErrorCode): EndId {
  if (findEnd(board, value)) return value as EndId;
  const match = typeof value === 'string' && /^(\d\d?-\d\d?):(\d\d?)$/.exec(value);
  if (!match) throw invalid(code, field, value, "an open end's id, such as '4-4:0'");
  return `${readTile(match[1], field)}:${Number(match[2])}`;
}
