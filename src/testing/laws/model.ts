// The rules said a second time, slowly and simply. Nothing here may call into `game/`: a law that
// asked the reducer's own code would agree with the reducer's own faults.

import type { Action, PlayAction } from '../../game/actions.js';
import type { BoardEnd, EndId, PlacedTile } from '../../game/board.js';
import type { GameState } from '../../game/state.js';
import type { Rules } from '../../rules/rules.js';
import { carries, isDouble, type Tile } from '../../tiles/tile.js';

/** A board, worked out from nothing but the tiles that are down. */
export interface BoardModel {
  /** The open ends, oldest first. */
  readonly ends: Map<EndId, BoardEnd>;
  /** The double that still needs tiles, and how many. */
  foot: Tile | null;
  missing: number;
}

/** Lays the tiles again one by one. `inspect` sees each tile after the center, before it is down. */
export function rebuildBoard(
  { round, rules }: GameState,
  inspect?: (placed: PlacedTile, board: BoardModel) => void,
): BoardModel {
  const board: BoardModel = { ends: new Map(), foot: null, missing: 0 };
  for (const [index, placed] of round.board.tiles.entries()) {
    const { tile, on, outer } = placed;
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
  }
  return board;
}

export function isPlayable(end: BoardEnd, { foot }: BoardModel): boolean {
  return foot === null || end.tile === foot;
}

/** The plays that the options give a seat, on turn or not. A variant may refuse some of them. */
export function playsByOptions(state: GameState, seat: number, board: BoardModel): PlayAction[] {
  const hand = state.round.hands[seat]!;
  const ends = [...board.ends.values()].filter((end) => isPlayable(end, board));
  const plays: PlayAction[] = [];
  for (const tile of hand) {
    if (state.rules.goOutOnDouble === 'forbidden' && hand.length === 1 && isDouble(tile)) continue;
    for (const end of ends) {
      if (carries(tile, end.value)) plays.push({ type: 'play', seat, tile, end: end.id });
    }
  }
  return plays;
}

/** One center for each round that the rules provide for. */
export function plannedCenters({ set, rounds }: Rules): number[] {
  if (typeof rounds === 'object') return [...rounds];
  const all = upTo(set + 1).reverse();
  return rounds === 'all' ? all : all.slice(0, rounds);
}

/** The numbers from 0 to `count - 1`. */
export function upTo(count: number): number[] {
  return [...Array<undefined>(count).keys()];
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function lowestSeats(scores: readonly number[]): number[] {
  return upTo(scores.length).filter((seat) => scores.every((other) => scores[seat]! <= other));
}

/** An action in words. Two actions are the same if their words are. */
export function wordsFor(action: Action): string {
  if (action.type === 'next-round') return 'the next round';
  const what = action.type === 'play' ? `${action.tile} on ${action.end}` : action.type;
  return `seat ${action.seat}'s ${what}`;
}
