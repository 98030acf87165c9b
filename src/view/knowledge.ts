// What draws and passes prove about hidden tiles.
//
// Each hidden tile is a slot. A draw or a pass proves that no tile then in the hand fitted, so it
// rules numbers out for the slots that exist at that moment, and not for tiles drawn later. An older
// slot has been through all that a newer one has, so a hand's slots run from most to least limited.

import { findEnd, isFrozen, layTile, startBoard } from '../game/board.js';
import type { EventDetails, GameEvent } from '../game/events.js';
import type { Table } from '../game/state.js';
import { invalid } from '../input.js';
import { halvesOf, isDouble, type Tile, tilesExcept } from '../tiles/tile.js';
import type { PlayerView } from './view.js';

/** One hidden tile. Each field is a set of numbers, with bit n for the number n. */
export interface Slot {
  /** It is not a tile with two different halves that carries any of these. */
  notMixed: number;
  /** It is not the double of any of these. */
  notDouble: number;
}

/** Whether a tile carries any of a set of numbers. */
export function fits(tile: Tile, numbers: number): boolean {
  const halves = halvesOf(tile);
  return (numbers & ((1 << halves[0]) | (1 << halves[1]))) !== 0;
}

export function couldBe(slot: Slot, tile: Tile): boolean {
  return !fits(tile, isDouble(tile) ? slot.notDouble : slot.notMixed);
}

/** The tiles that are neither on the board nor in the viewer's hand, in the order of the set. */
export function unseenTiles({ rules, round, hand }: PlayerView): Tile[] {
  return tilesExcept(rules.set, [...hand, ...round.board.tiles.map(({ tile }) => tile)]);
}

/** A play, a draw or a pass, with what the table then asked of the seat. */
export interface Move {
  readonly event: Extract<GameEvent, { type: 'played' | 'drew' | 'passed' }>;
  /** The numbers that could be played on, with bit n for the number n. */
  readonly wanted: number;
  /** What the move proves of every tile that the seat held. A play proves nothing. */
  readonly proof: Slot;
}

/** Reads a round's events: the size of each hand as dealt, and the moves in order. */
export function movesOf(events: readonly GameEvent[], { rules, restricted, names }: Table) {
  const damaged = (event: unknown) =>
    invalid('invalid-state', "A view's event", event, 'a view from viewFor, whose log replays');
  const { center, handSizes } = events[0] as EventDetails['dealt'];
  if (events[0]!.type !== 'dealt' || handSizes.length !== names.length) throw damaged(events[0]);
  const sizes = [...handSizes];
  const moves: Move[] = [];
  let board = startBoard(center, null, rules);
  for (const event of [...events]) {
    if (event.type !== 'played' && event.type !== 'drew' && event.type !== 'passed') continue;
    if (!sizes[event.seat] || (event.type === 'played' && !findEnd(board, event.end))) {
      throw damaged(event);
    }
    let wanted = 0;
    for (const end of [...board.ends]) if (!isFrozen(end, board)) wanted |= 1 << end.value;
    const notMixed = restricted || event.type === 'played' ? 0 : wanted;
    const mayHideDouble = sizes[event.seat] === 1 && rules.goOutOnDouble === 'forbidden';
    moves.push({ event, wanted, proof: { notMixed, notDouble: mayHideDouble ? 0 : notMixed } });
    if (event.type === 'drew') sizes[event.seat]!++;
    if (event.type === 'played') {
      sizes[event.seat]!--;
      board = layTile(board, event.tile, event.end, event.seat, rules);
    }
  }
  return { handSizes, moves };
}

/** Each seat's slots, most limited first. */
export function slotsOf(view: PlayerView): Slot[][] {
  const unknown = (): Slot => ({ notMixed: 0, notDouble: 0 });
  const { handSizes, moves } = movesOf(view.round.events, view);
  const hands = handSizes.map((size) => Array.from({ length: size }, unknown));
  for (const { event, proof } of moves) {
    const slots = hands[event.seat]!;
    for (const slot of slots) {
      slot.notMixed |= proof.notMixed;
      slot.notDouble |= proof.notDouble;
    }
    if (event.type === 'drew') slots.push(unknown());
    if (event.type === 'played') {
      // Any slot that the tile suits may have held it. Giving up the most limited one leaves the
      // weakest claim about the rest, which is all that is proved.
      slots.splice(
        slots.findIndex((slot) => couldBe(slot, event.tile)),
        1,
      );
    }
  }
  return hands;
}
