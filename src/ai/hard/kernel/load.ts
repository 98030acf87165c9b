// Between the library's tiles, boards and actions and the kernel's.

import type { Action } from '../../../game/actions.js';
import { type Board, findEnd } from '../../../game/board.js';
import type { Round } from '../../../game/state.js';
import type { TurnProgress } from '../../../game/turn.js';
import type { Rules } from '../../../rules/rules.js';
import { halvesOf, type Tile, tileOf } from '../../../tiles/tile.js';
import type { Move as LoggedMove } from '../../../view/moves.js';
import type { PlayerView, RoundView } from '../../../view/view.js';
import { has, innerOf, outerOf, type Play, playOf } from './bits.js';
import { setBoneyardSize } from './deal.js';
import { At, Most, type Move, NoPlay, type Position, Stage, Table } from './layout.js';
import { clearTable, createPosition, handOf } from './position.js';
import { giveUp, lay, openFoot, take } from './tiles.js';

/** A tile with the half that shows `inner` facing the table. */
export function kernelTile(tile: Tile, inner = halvesOf(tile)[0]): Play {
  const [high, low] = halvesOf(tile);
  return playOf(inner, high + low - inner);
}

/** An action, or the event that it logged. A missed call is no move. */
export function kernelMove(made: Action | LoggedMove['event'], board: Board): Move {
  if ('end' in made) return kernelTile(made.tile, findEnd(board, made.end)!.value);
  if (made.type === 'missed-call') return NoPlay.none;
  return made.type === 'draw' || made.type === 'drew' ? NoPlay.draw : NoPlay.pass;
}

export function kernelStage({ hasDrawn, hasPlayed }: TurnProgress): Stage {
  if (hasDrawn) return Stage.hasDrawn;
  return hasPlayed ? Stage.hasPlayed : Stage.start;
}

/** Makes the present table that of a board and a boneyard, whose tiles are left unknown. */
export function loadTable(
  position: Position,
  { board, boneyardSize }: Pick<RoundView, 'board' | 'boneyardSize'>,
  rules: Rules,
): void {
  clearTable(position, rules.set);
  for (const { inner, outer, on } of board.tiles) {
    if (on) lay(position, playOf(inner, outer));
    else openFoot(position, inner, rules.spokes);
  }
  setBoneyardSize(position, boneyardSize);
}

/** A view's table, turn and hand, with room to keep a table for each move so far. Every seat is careful. */
export function loadView({ rules, round, names, seat, hand }: PlayerView): Position {
  const position = createPosition(rules, names.length, round.events.length);
  loadTable(position, round, rules);
  takeTiles(position, seat ?? 0, hand);
  position[At.turn] = handOf(round.turn);
  position[At.stage] = kernelStage(round);
  return position;
}

export function takeTiles(position: Position, seat: number, tiles: readonly Tile[]): void {
  for (const tile of tiles) take(position, handOf(seat), kernelTile(tile));
}

export function tilesOf(position: Position, seat: number): Tile[] {
  const tiles: Tile[] = [];
  for (let high = 0; high < Most.numbers; high++) {
    for (let low = 0; low <= high && position[handOf(seat) + high]; low++) {
      if (has(position[handOf(seat) + high]!, low)) tiles.push(tileOf(high, low));
    }
  }
  return tiles;
}

/** @param size - With the reserve. */
export function boneyardOf(position: Position, size: number): Tile[] {
  const tiles = [...position.subarray(At.boneyard, At.boneyard + size)];
  return tiles.map((tile) => tileOf(innerOf(tile), outerOf(tile)));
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
