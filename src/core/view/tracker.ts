import { halvesOf, type Tile } from '../tiles/tile.js';
import { knowledgeOf, unseenTiles } from './knowledge.js';
import { couldBe } from './moves.js';
import { type PlayerView, readView } from './view.js';

/** What a seat that counts the tiles knows about the current round. */
export interface Tracker {
  /** `unseen[n]`: how many tiles with an n are neither on the board nor in this seat's hand. */
  readonly unseen: readonly number[];
  /** Those tiles, which are in other hands or in the boneyard. */
  readonly unseenTiles: readonly Tile[];
  /** `lacks[seat]`: the numbers that that seat provably does not hold, lowest first. */
  readonly lacks: readonly (readonly number[])[];
}

/** For each number of the set, how many of the tiles carry it. */
function countNumbers(tiles: readonly Tile[], set: number): number[] {
  const counts = new Array<number>(set + 1).fill(0);
  for (const tile of tiles) {
    const [high, low] = halvesOf(tile);
    counts[high]!++;
    if (low !== high) counts[low]!++;
  }
  return counts;
}

/** The tiles that each seat could be holding. */
function possibleTiles(view: PlayerView, hidden: readonly Tile[]): (readonly Tile[])[] {
  const { handSizes, boneyardSize, events } = view.round;
  const known = knowledgeOf(events, view);
  const bySeat = (usesProofs: boolean) =>
    known.map(({ lack }, seat) =>
      seat === view.seat
        ? view.hand
        : hidden.filter((tile) => lack && (!usesProofs || couldBe(lack, tile))),
    );
  const possible = bySeat(true);
  const inSomeHand = new Set(possible.flat());
  const inNoHand = hidden.filter((tile) => !inSomeHand.has(tile));
  const addsUp =
    inNoHand.length <= boneyardSize &&
    possible.every((tiles, seat) => tiles.length >= handSizes[seat]!);
  // If it does not, someone at a real table has overlooked a play, and it is not known who.
  return addsUp ? possible : bySeat(false);
}

/**
 * Counts the tiles for a seat, and says only what is provable. A draw or a pass that a seat had no
 * choice about proves that it lacked the playable numbers; a tile that it then draws and keeps may
 * bring any number back. A number with no unseen tile is lacked by every other seat.
 *
 * @example
 * ```ts
 * import { createGame, tracker, viewFor } from 'chickenfoot-dominoes';
 *
 * const { unseen, lacks } = tracker(viewFor(createGame({ players: 4 }), 0));
 * console.log(`${unseen[6]} sixes are unseen, and the next seat lacks`, lacks[1]);
 * ```
 */
export function tracker(view: PlayerView): Tracker {
  const own = readView(view);
  const hidden = unseenTiles(own);
  const { set } = own.rules;
  return {
    unseen: countNumbers(hidden, set),
    unseenTiles: hidden,
    lacks: possibleTiles(own, hidden).map((possible) =>
      countNumbers(possible, set).flatMap((count, number) => (count ? [] : [number])),
    ),
  };
}
