import { last } from '../lists.js';
import { carries, heaviestFirst, type Tile, tileSet } from '../tiles/tile.js';
import { shuffle, streamOf } from './random.js';
import { seatsWithLowest } from './scoring.js';
import type { GameState } from './state.js';
import { seatAfter } from './turn.js';

/** All that a deal depends on. */
export type Undealt = Pick<GameState, 'rules' | 'names' | 'seed' | 'deals' | 'results'>;

/** The seat with the heaviest of these tiles, one drawn by each. */
export function highestDraw(drawn: readonly Tile[]): number {
  return drawn.indexOf([...drawn].sort(heaviestFirst)[0]!);
}

/** @param hands - The hands as first dealt. */
export function chooseLead(
  game: Undealt,
  hands: readonly (readonly Tile[])[],
  center: number,
): number {
  const { rules } = game;
  const previous = last(game.results);
  const seats = hands.length;
  const inRotation = previous ? seatAfter(previous.lead, seats) : 0;
  const firstOf = (tied: readonly number[]) => tied.find((seat) => seat >= inRotation) ?? tied[0]!;
  switch (previous ? rules.nextLead : rules.firstLead) {
    case 'first-seat':
    case 'rotate':
      return inRotation;
    case 'highest-draw': {
      const random = previous
        ? streamOf(game.seed, 'lead', game.results.length)
        : streamOf(game.seed, 'lead');
      return highestDraw(shuffle(tileSet(rules.set), random).slice(0, seats));
    }
    case 'most-matching': {
      const matches = hands.map((hand) => hand.filter((tile) => carries(tile, center)).length);
      return firstOf(seatsWithLowest(matches.map((count) => -count)));
    }
    case 'last-winner':
      return firstOf(previous!.winners);
  }
}
