// How likely each tile is to have come into each hand, and when.
//
// Every tile that a seat was dealt or drew is a slot, and so is each place in the boneyard. A slot
// gives each tile a weight: 0 where a draw or a pass rules the tile out, and less than 1 where the
// seat would probably have played that tile sooner than the ones that it chose.

import { possibleCenters } from '../game/deal.js';
import { type Tile, tileOf } from '../tiles/tile.js';
import { couldBe, fits, movesOf, unseenTiles } from '../view/knowledge.js';
import type { PlayerView } from '../view/view.js';
import type { Style } from './sim/policy.js';
import { chanceOfPreferring, stylesOf } from './styles.js';

export interface Beliefs {
  /** How each seat seems to play. */
  readonly styles: readonly Style[];
  /** The tiles to place: those unseen, and then those that other seats have played. */
  readonly tiles: readonly Tile[];
  /** How many of those are unseen. */
  readonly unseen: number;
  /** As many as there are tiles. The boneyard's come last. */
  readonly slots: readonly BeliefSlot[];
}

export interface BeliefSlot {
  /** Whose it is, or -1 in the boneyard. */
  readonly seat: number;
  /** The step at which it was drawn, or 0 if it was dealt. */
  readonly step: number;
  /** By place in `tiles`. */
  readonly weights: readonly number[];
}

/** Keeps a tile possible, however many plays speak against it. */
const LEAST = 1e-30;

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
  handSizes.forEach((dealt, seat) => {
    if (seat === view.seat) return;
    const weights = tiles.map(
      (tile, place) => +(place < unseen && (shown?.[seat]!.tiles.includes(tile) ?? true)),
    );
    // Backwards, because a slot has been through every move since it came into the hand.
    const backwards = moves.filter((move) => move.event.seat === seat).reverse();
    for (const { event, wanted, proof } of backwards) {
      if (event.type === 'drew') slots.push({ seat, step: event.step, weights: [...weights] });
      tiles.forEach((tile, place) => {
        if (!couldBe(proof, tile)) weights[place] = 0;
        if (event.type !== 'played') return;
        if (tile === event.tile) weights[place] = 1;
        else if (weights[place] && fits(tile, wanted)) {
          const chance = chanceOfPreferring(event.tile, tile, styles[seat]!, rules);
          weights[place] = Math.max(LEAST, weights[place] * chance);
        }
      });
    }
    const first = weights.map((weight, place) => (undealt.includes(tiles[place]!) ? 0 : weight));
    for (let slot = 0; slot < dealt; slot++) slots.push({ seat, step: 0, weights: first });
  });
  const weights = tiles.map((_, place) => +(place < unseen));
  for (let slot = 0; slot < round.boneyardSize; slot++) slots.push({ seat: -1, step: 0, weights });
  return { styles, tiles, unseen, slots };
}
