import { deepFreeze } from '../base/values.js';
import type { Rules } from '../rules/rules.js';
import { halvesOf, type Tile, tileOf } from '../tiles/tile.js';

/**
 * A tile and one of its free sides, such as `'4-4:0'`. A double's sides count from 0, clockwise;
 * any other tile has only side 0. An id means the same place all round.
 */
export type EndId = `${Tile}:${number}`;

/** A tile that is down. */
export interface PlacedTile {
  /** Which tile it is. */
  readonly tile: Tile;
  /** The end that it was laid on, or `null` for the center. */
  readonly on: EndId | null;
  /** The number on the half that touches that end. */
  readonly inner: number;
  /** The number on its other half. */
  readonly outer: number;
  /** Who laid it, or `null` for a center that no one held, and for the tiles of a position. */
  readonly seat: number | null;
}

/** A tile of a position, and the end that it lies on. */
export interface Placement {
  /** The tile. */
  readonly tile: Tile;
  /** The end. */
  readonly end: EndId;
}

/** A free side of a tile that is down. */
export interface BoardEnd {
  /** Its id. */
  readonly id: EndId;
  /** The number that a tile has to match. */
  readonly value: number;
  /** The tile that it is a side of. */
  readonly tile: Tile;
}

/** The tiles that are down, as flat lists. A tile's `on` names the one that it joins. */
export interface Board {
  /** In the order that they were laid, so the center is first. */
  readonly tiles: readonly PlacedTile[];
  /** Every open end, oldest first, frozen or not. */
  readonly ends: readonly BoardEnd[];
  /** The center or the double that is unfinished and so freezes the rest, or `null`. */
  readonly foot: Tile | null;
}

const { freeze } = Object;

/** Each end is made once and shared by all boards, as freezing it and spelling its id are slow. */
const ENDS = /* @__PURE__ */ new Map<Tile, BoardEnd[][]>();

/** Every free side that a tile has when it is laid. */
function sidesOf({ tile, on, inner, outer }: PlacedTile, rules: Rules): BoardEnd[] {
  const count = on === null ? rules.spokes : inner === outer ? rules.toes : 1;
  let byValue = ENDS.get(tile);
  if (!byValue) ENDS.set(tile, (byValue = []));
  const sides = (byValue[outer] ??= []);
  for (let side = sides.length; side < count; side++) {
    sides.push(freeze({ id: `${tile}:${side}` as const, value: outer, tile }));
  }
  return sides.slice(0, count);
}

export function startBoard(center: number, seat: number | null, rules: Rules): Board {
  const tile = tileOf(center, center);
  const placed = { tile, on: null, inner: center, outer: center, seat };
  return deepFreeze({ tiles: [placed], ends: sidesOf(placed, rules), foot: tile });
}

/** The open end with this id, if there is one. */
export function findEnd({ ends }: Board, id: unknown): BoardEnd | undefined {
  // Array methods are several times slower on frozen arrays than a plain loop is.
  for (let index = 0; index < ends.length; index++) {
    if (ends[index]!.id === id) return ends[index];
  }
  return undefined;
}

/**
 * The board with one more tile, frozen. The end must be open, and the tile must match it. A foot
 * stays until its last toe is down: `boardAfter` adds the rule that may release it sooner.
 */
export function layTile(
  board: Board,
  { tile, end: on }: Placement,
  seat: number | null,
  rules: Rules,
): Board {
  const [high, low] = halvesOf(tile);
  const end = findEnd(board, on)!;
  const inner = end.value;
  const placed = freeze({ tile, on, inner, outer: high + low - inner, seat });
  const ends = [...board.ends, ...sidesOf(placed, rules)];
  ends.splice(ends.indexOf(end), 1);
  const stillOpen = board.foot !== null && ends.some((open) => open.tile === board.foot);
  return freeze({
    tiles: freeze([...board.tiles, placed]),
    ends: freeze(ends),
    foot: high === low ? tile : stillOpen ? board.foot : null,
  });
}

/** While the center or a foot is unfinished, only it can be played on. */
export function isFrozen(end: BoardEnd, board: Board): boolean {
  return board.foot !== null && end.tile !== board.foot;
}

/** The open ends that are not frozen, oldest first. */
export function playableEnds(board: Board): BoardEnd[] {
  // Array methods are slow on frozen arrays, and quick on a copy.
  const ends = [...board.ends];
  return board.foot === null ? ends : ends.filter((end) => !isFrozen(end, board));
}

/** How many tiles with this number are not on the board. */
export function unplayedWith(number: number, board: Board, rules: Rules): number {
  const down = board.tiles.filter(({ inner, outer }) => inner === number || outer === number);
  return rules.set + 1 - down.length;
}
