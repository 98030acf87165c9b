// The order that a player has put their tiles in. It is kept in `localStorage` under the tiles that
// they were dealt, so it is theirs again after a reload, or when the device comes back to them.

import { isRecord } from '../../core/base/input.js';
import { sortTiles } from '../../core/tiles/parse.js';
import type { GameEvent } from '../../core/game/actions.js';
import type { Tile } from '../../core/tiles/tile.js';
import type { PlayerView } from '../../core/view/view.js';
import { readStored, store } from '../browser.js';

const STORAGE_KEY = 'chickenfoot.hands';
/** Twice the hands of the largest table. Older ones are dropped. */
const MOST_KEPT = 24;

type Orders = Map<string, readonly Tile[]>;

/** Where storage is blocked or full, this is the only copy. */
let inMemory: Orders | undefined;

function readOrders(): Orders {
  const stored = readStored(STORAGE_KEY);
  const entries = isRecord(stored) ? Object.entries(stored) : [];
  return new Map(entries.filter((entry): entry is [string, Tile[]] => Array.isArray(entry[1])));
}

function tilesDrawnIn(event: GameEvent): readonly Tile[] {
  if (event.type === 'drew' && event.tile) return [event.tile];
  return event.type === 'missed-call' ? (event.tiles ?? []) : [];
}

const isOwn = (event: GameEvent, { seat }: PlayerView) => 'seat' in event && event.seat === seat;

/** It stays the same through a round, and differs between seats, rounds and games. */
function dealOf(view: PlayerView): string {
  const own = view.round.events.filter((event) => isOwn(event, view));
  const played = own.flatMap((event) => (event.type === 'played' ? [event.tile] : []));
  const drawn = own.flatMap(tilesDrawnIn);
  const dealt = [...view.hand, ...played].filter((tile) => !drawn.includes(tile));
  return `${view.seat}:${dealt.sort().join()}`;
}

/** The hand as the player has arranged it, with newer tiles at its end, or else sorted. */
export function orderOf(view: PlayerView): Tile[] {
  inMemory ??= readOrders();
  const arranged = inMemory.get(dealOf(view));
  if (!arranged) return sortTiles(view.hand);
  return [...new Set([...arranged, ...view.hand])].filter((tile) => view.hand.includes(tile));
}

export function isSorted(view: PlayerView): boolean {
  return orderOf(view).join() === sortTiles(view.hand).join();
}

/** @param tiles - `null` sorts the hand, and each tile that comes to it. */
export function keepOrder(view: PlayerView, tiles: readonly Tile[] | null): void {
  // Another tab may have stored hands since this one looked.
  inMemory = new Map([...readOrders(), ...(inMemory ?? [])]);
  inMemory.delete(dealOf(view));
  if (tiles) inMemory.set(dealOf(view), tiles);
  store(STORAGE_KEY, Object.fromEntries([...inMemory].slice(-MOST_KEPT)));
}

export function withTileAt(tiles: readonly Tile[], tile: Tile, place: number): Tile[] {
  const others = tiles.filter((one) => one !== tile);
  return [...others.slice(0, place), tile, ...others.slice(place)];
}

/** The tiles that the player drew in their latest turn. */
export function justDrawn(view: PlayerView): Tile[] {
  let drawn: Tile[] = [];
  let isSameTurn = false;
  for (const event of view.round.events.filter((one) => 'seat' in one)) {
    if (isOwn(event, view)) drawn = [...(isSameTurn ? drawn : []), ...tilesDrawnIn(event)];
    isSameTurn = isOwn(event, view);
  }
  return drawn;
}
