// The tiles that are already down when a fixed deal starts in mid-round.

import { ChickenFootError } from '../../base/errors.js';
import { isRecord, readList, readRecord } from '../../base/input.js';
import type { Rules } from '../../rules/rules.js';
import { readTile } from '../../tiles/parse.js';
import { carries, setSize, type Tile } from '../../tiles/tile.js';
import { type Board, type BoardEnd, type Placement, playableEnds, startBoard } from '../board.js';
import { readEndId } from '../validate/read-action.js';
import { refusalOfPlacement } from '../refusal.js';
import { boardAfter } from '../turn.js';

const CODE = 'invalid-deal';

/** Lays each tile in turn, checked like any play, and gives it the end that it went on. */
export function readPosition(
  value: unknown,
  field: string,
  center: number,
  rules: Rules,
): Placement[] {
  let board = startBoard(center, null, rules);
  const layNext = (item: unknown, name: string) => {
    const placement = readPlacement(item, name, board, rules);
    board = boardAfter(board, placement, null, rules);
    return placement;
  };
  return readList(value, field, [0, setSize(rules.set)], layNext, CODE);
}

/** The first end that a tile fits. If it fits none, the end that gives the most useful refusal. */
export function closestEnd(tile: Tile, board: Board): BoardEnd {
  const playable = playableEnds(board);
  return [...playable, ...board.ends].find(({ value }) => carries(tile, value)) ?? playable[0]!;
}

function readPlacement(item: unknown, field: string, board: Board, rules: Rules): Placement {
  const given = isRecord(item) ? readRecord(item, field, ['tile', 'end'], CODE) : { tile: item };
  const tile = readTile(given.tile, field, rules.set);
  if (board.tiles.some((placed) => placed.tile === tile)) {
    const facts = { type: 'tile-twice', tile } as const;
    throw new ChickenFootError(CODE, `${field}: ${tile} is already down.`, { field, facts });
  }
  const end =
    given.end === undefined
      ? closestEnd(tile, board).id
      : readEndId(given.end, `${field}.end`, board, CODE);
  // No one holds these tiles, so none of them is a seat's last.
  const refusal = refusalOfPlacement({ tile, end }, Infinity, board, rules);
  if (!refusal) return { tile, end };
  const details = { field, facts: refusal.facts, cause: refusal };
  throw new ChickenFootError(CODE, `${field}: ${refusal.message}`, details);
}
