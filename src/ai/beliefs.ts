// Which tiles may have come into each hand, and when.
//
// Every tile that a seat was dealt or drew is a slot, and so is each place in the boneyard. A slot
// allows the tiles that no draw or pass rules out.

import { possibleCenters } from '../game/deal.js';
import { type Tile, tileOf } from '../tiles/tile.js';
import { unseenTiles } from '../view/knowledge.js';
import { couldBe, movesOf } from '../view/moves.js';
import type { PlayerView } from '../view/view.js';
import { Style } from './sim/policy.js';
import { tableBefore } from './sim/table.js';
import { stylesOf } from './styles.js';

export interface Beliefs {
  /** How each seat seems to play. */
  readonly styles: readonly Style[];
  /** The tiles to place: those unseen, and then those that other seats have played. */
  readonly tiles: readonly Tile[];
  /** How many of those are unseen. */
  readonly unseen: number;
  /** As many as there are tiles. A seat's run from its last draw back, and the boneyard's come last. */
  readonly slots: readonly BeliefSlot[];
  /** By seat, its telling moves from the last back: 0 for a draw, and for a play the table before it. */
  readonly pasts: readonly (readonly number[])[];
}

export interface BeliefSlot {
  /** Whose it is, or -1 in the boneyard. */
  readonly seat: number;
  /** The step at which it was drawn, or 0 if it was dealt. */
  readonly step: number;
  /** By place in `tiles`. */
  readonly allows: readonly boolean[];
}

/** A bound on the work of judging a guess at a large hand. */
const MOVES_REMEMBERED = 24;

export function beliefsOf(view: PlayerView): Beliefs {
  const { rules, round, results } = view;
  const { handSizes, moves } = movesOf(round.events, view);
  const styles = stylesOf(view);
  const tiles = unseenTiles(view);
  const unseen = tiles.length;
  for (const { event } of moves) {
    if (event.type === 'played' && event.seat !== view.seat) tiles.push(event.tile);
  }
  // A higher double of the pool would have been the center, had it been dealt to anyone.
  const wasDealt = round.board.tiles[0]!.seat !== null;
  const pool = wasDealt ? possibleCenters(rules, results.slice(0, round.index)) : [];
  const undealt = pool
    .filter((center) => center > round.center)
    .map((center) => tileOf(center, center));
  const shown = results[round.index]?.hands;

  const slots: BeliefSlot[] = [];
  const pasts = handSizes.map((dealt, seat) => {
    const past: number[] = [];
    if (seat === view.seat) return past;
    const allows = tiles.map(
      (tile, place) => place < unseen && (shown?.[seat]!.tiles.includes(tile) ?? true),
    );
    // Backwards, because a slot has been through every move since it came into the hand.
    for (const { event, proof } of moves.filter((move) => move.event.seat === seat).reverse()) {
      if (event.type === 'drew') {
        slots.push({ seat, step: event.step, allows: [...allows] });
        past.push(0);
      }
      tiles.forEach((tile, place) => (allows[place] &&= couldBe(proof, tile)));
      if (event.type === 'played') {
        allows[tiles.indexOf(event.tile)] = true;
        past.push(tableBefore(round.board.tiles.findIndex(({ tile }) => tile === event.tile)));
      }
    }
    const first = allows.map((allowed, place) => allowed && !undealt.includes(tiles[place]!));
    for (let slot = 0; slot < dealt; slot++) slots.push({ seat, step: 0, allows: first });
    return past.slice(0, styles[seat] === Style.random ? 0 : MOVES_REMEMBERED);
  });
  const allows = tiles.map((_, place) => place < unseen);
  for (let slot = 0; slot < round.boneyardSize; slot++) slots.push({ seat: -1, step: 0, allows });
  return { styles, tiles, unseen, slots, pasts };
}
