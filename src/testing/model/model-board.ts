// This folder is a slow, simple reference implementation of docs/rules.md. It may import types
// from `game/`, and no rules: a law that asked the reducer's own code would agree with its faults.

import type { BoardEnd, EndId, PlacedTile } from '../../core/game/board.js';
import type { GameState } from '../../core/game/state.js';
import { carries, isDouble, type Tile } from '../../core/tiles/tile.js';

/** A board, worked out from nothing but the tiles that are down. */
export interface BoardModel {
  /** The open ends, oldest first. */
  readonly ends: Map<EndId, BoardEnd>;
  /** The double that freezes the board, and how many tiles it still needs. */
  foot: Tile | null;
  missing: number;
}

/** Lays the tiles again one by one. `inspect` sees each tile after the center, before it is down. */
export function rebuildBoard(
  { round, rules }: GameState,
  inspect?: (placed: PlacedTile, board: BoardModel) => void,
): BoardModel {
  const board: BoardModel = { ends: new Map(), foot: null, missing: 0 };
  const { tiles } = round.board;
  for (const [index, placed] of tiles.entries()) {
    const { tile, on, inner, outer } = placed;
    if (index > 0) {
      inspect?.(placed, board);
      if (board.ends.get(on!)?.tile === board.foot && --board.missing === 0) board.foot = null;
      board.ends.delete(on!);
    }
    let sides = 1;
    if (isDouble(tile)) {
      sides = index === 0 ? rules.spokes : rules.toes;
      board.foot = tile;
      board.missing = sides;
    }
    for (let side = 0; side < sides; side++) {
      const id = `${tile}:${side}` as const;
      board.ends.set(id, { id, value: outer, tile });
    }
    if (board.foot && rules.deadFoot === 'releases') {
      // This tile is the foot's double or one of its toes, so its inner half has the foot's number.
      const down = tiles.slice(0, index + 1).filter((one) => carries(one.tile, inner));
      if (down.length === rules.set + 1) board.foot = null;
    }
  }
  return board;
}

export function isPlayable(end: BoardEnd, { foot }: BoardModel): boolean {
  return foot === null || end.tile === foot;
}
