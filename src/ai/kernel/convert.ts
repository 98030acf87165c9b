// Converts the library's tiles, boards and actions to the kernel's codes, and back.

import type { Action } from '../../core/game/actions.js';
import { type Board, findEnd } from '../../core/game/board.js';
import type { Round } from '../../core/game/state.js';
import type { TurnProgress } from '../../core/game/turn.js';
import type { Rules } from '../../core/rules/rules.js';
import { halvesOf, type Tile, tileOf } from '../../core/tiles/tile.js';
import type { Move } from '../../core/view/knowledge.js';
import type { PlayerView, RoundView } from '../../core/view/view.js';
import { has, innerOf, outerOf, type PlayCode, playOf } from './bits.js';
import { addToHand, layDouble, layOnTable, removeFromHand, setBoneyardSize } from './move-tiles.js';
import { At, Max, type MoveCode, NoPlay, type Simulation, TableAt, TurnStage } from './offsets.js';
import { clearTable, createSimulation, handOf } from './simulation.js';

/** A tile with the half that shows `inner` facing the table. */
export function encodeTile(tile: Tile, inner = halvesOf(tile)[0]): PlayCode {
  const [high, low] = halvesOf(tile);
  return playOf(inner, high + low - inner);
}

/** An action, or the event that it logged. A missed call is no move. */
export function encodeMove(made: Action | Move['event'], board: Board): MoveCode {
  if ('end' in made) return encodeTile(made.tile, findEnd(board, made.end)!.value);
  if (made.type === 'missed-call') return NoPlay.none;
  return made.type === 'draw' || made.type === 'drew' ? NoPlay.draw : NoPlay.pass;
}

export function encodeStage({ hasDrawn, hasPlayed }: TurnProgress): TurnStage {
  if (hasDrawn) return TurnStage.hasDrawn;
  return hasPlayed ? TurnStage.hasPlayed : TurnStage.start;
}

/** Makes the present table that of a board and a boneyard, whose tiles are left unknown. */
export function loadTable(
  sim: Simulation,
  { board, boneyardSize }: Pick<RoundView, 'board' | 'boneyardSize'>,
  rules: Rules,
): void {
  clearTable(sim, rules.set);
  for (const { inner, outer, on } of board.tiles) {
    if (on) layOnTable(sim, playOf(inner, outer));
    else layDouble(sim, inner, rules.spokes);
  }
  setBoneyardSize(sim, boneyardSize);
}

/** A view's table, turn and hand, with room to keep a table for each move so far. */
export function loadView({ rules, round, names, seat, hand }: PlayerView): Simulation {
  const sim = createSimulation(rules, names.length, round.events.length);
  loadTable(sim, round, rules);
  addTiles(sim, seat ?? 0, hand);
  sim[At.turn] = handOf(round.turn);
  sim[At.stage] = encodeStage(round);
  return sim;
}

export function addTiles(sim: Simulation, seat: number, tiles: readonly Tile[]): void {
  for (const tile of tiles) addToHand(sim, handOf(seat), encodeTile(tile));
}

export function tilesOf(sim: Simulation, seat: number): Tile[] {
  const tiles: Tile[] = [];
  for (let high = 0; high < Max.numbers; high++) {
    for (let low = 0; low <= high && sim[handOf(seat) + high]; low++) {
      if (has(sim[handOf(seat) + high]!, low)) tiles.push(tileOf(high, low));
    }
  }
  return tiles;
}

/** @param size - With the reserve. */
export function boneyardOf(sim: Simulation, size: number): Tile[] {
  const tiles = [...sim.subarray(At.boneyard, At.boneyard + size)];
  return tiles.map((tile) => tileOf(innerOf(tile), outerOf(tile)));
}

/** Does to the tiles what an action is about to do to this round. The turn is left to the caller. */
export function followAction(sim: Simulation, action: Action, round: Round): void {
  const hand = handOf(round.turn);
  const move = encodeMove(action, round.board);
  if (move >= 0) {
    removeFromHand(sim, hand, move);
    layOnTable(sim, move);
  } else if (move === NoPlay.draw) {
    addToHand(sim, hand, encodeTile(round.boneyard[0]!));
    sim[TableAt.drawable]!--;
  }
}
