// Between the library's tiles, boards and actions and the kernel's.

import type { Action } from '../../../game/actions.js';
import { type Board, findEnd } from '../../../game/board.js';
import type { Round } from '../../../game/state.js';
import type { Progress } from '../../../game/turn.js';
import type { Rules } from '../../../rules/rules.js';
import { halvesOf, type Tile, tileOf } from '../../../tiles/tile.js';
import { both, innerOf, lowest, minusLowest, outerOf, type Play, playOf, upTo } from './bits.js';
import { At, Hand, type Move, NoPlay, type Position, Stage, Table } from './layout.js';
import { clearTable, handOf } from './position.js';
import { giveUp, lay, openFoot, take } from './tiles.js';

/** A tile with the half that shows `inner` facing the table. */
export function kernelTile(tile: Tile, inner = halvesOf(tile)[0]): Play {
  const [high, low] = halvesOf(tile);
  return playOf(inner, high + low - inner);
}

export function kernelMove(action: Action, board: Board): Move {
  if (action.type === 'play') return kernelTile(action.tile, findEnd(board, action.end)!.value);
  return action.type === 'draw' ? NoPlay.draw : NoPlay.pass;
}

export function kernelStage({ hasDrawn, hasPlayed }: Progress): Stage {
  if (hasDrawn) return Stage.hasDrawn;
  return hasPlayed ? Stage.hasPlayed : Stage.start;
}

/** Makes the present table that of a board, with nothing to draw. */
export function loadBoard(position: Position, { tiles }: Board, rules: Rules): void {
  const [center, ...plays] = tiles;
  clearTable(position, rules.set);
  openFoot(position, center!.inner, rules.spokes);
  for (const { inner, outer } of plays) lay(position, playOf(inner, outer));
}

export function takeTiles(position: Position, seat: number, tiles: readonly Tile[]): void {
  for (const tile of tiles) take(position, handOf(seat), kernelTile(tile));
}

export function tilesOf(position: Position, seat: number): Tile[] {
  const hand = handOf(seat);
  const tiles: Tile[] = [];
  for (let highs = position[hand + Hand.numbers]!; highs; highs = minusLowest(highs)) {
    const high = lowest(highs);
    for (let lows = both(position[hand + high]!, upTo(high)); lows; lows = minusLowest(lows)) {
      tiles.push(tileOf(high, lowest(lows)));
    }
  }
  return tiles;
}

/** @param size - With the reserve. */
export function boneyardOf(position: Position, size: number): Tile[] {
  const tiles = position.subarray(At.boneyard, At.boneyard + size);
  return Array.from(tiles, (tile) => tileOf(innerOf(tile), outerOf(tile)));
}

/** Does to the tiles what the reducer is about to do to this round. The turn is left to the reducer. */
export function followAction(position: Position, action: Action, round: Round): void {
  const hand = handOf(round.turn);
  const move = kernelMove(action, round.board);
  if (move >= 0) {
    giveUp(position, hand, move);
    lay(position, move);
  } else if (move === NoPlay.draw) {
    take(position, hand, kernelTile(round.boneyard[0]!));
    position[Table.drawable]!--;
  }
}
