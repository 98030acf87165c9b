import { last } from '../../base/lists.js';
import { carries, heaviestFirst, type Tile, tileSet } from '../../tiles/tile.js';
import { shuffle, streamOf } from './random.js';
import { seatsWithLowest } from '../scoring/count-points.js';
import type { GameState } from '../state.js';
import { seatAfter } from '../turn.js';

/** All that a deal depends on. */
export type Undealt = Pick<GameState, 'rules' | 'names' | 'seed' | 'deals' | 'results'>;

type Played = Pick<GameState, 'rules' | 'names' | 'results'>;

/** The seat with the heaviest of these tiles, one drawn by each. */
export function highestDraw(drawn: readonly Tile[]): number {
  return drawn.indexOf([...drawn].sort(heaviestFirst)[0]!);
}

/** Breaks a tie for the lead: the first tied seat, counting from the one that `'rotate'` gives. */
function firstOf(tied: readonly number[], { names, results }: Played): number {
  const previous = last(results);
  const inRotation = previous ? seatAfter(previous.lead, names.length) : 0;
  return tied.find((seat) => seat >= inRotation) ?? tied[0]!;
}

function leadRule({ rules, results }: Played) {
  return results.length > 0 ? rules.nextLead : rules.firstLead;
}

/** The lead of the next round, or `null` if it depends on tiles that are drawn or dealt. */
export function leadWithoutTiles(game: Played): number | null {
  const rule = leadRule(game);
  if (rule === 'highest-draw' || rule === 'most-matching') return null;
  const candidates = rule === 'last-winner' ? last(game.results)!.winners : [...game.names.keys()];
  return firstOf(candidates, game);
}

/** @param hands - The hands as first dealt. */
export function chooseLead(
  game: Undealt,
  hands: readonly (readonly Tile[])[],
  center: number,
): number {
  const known = leadWithoutTiles(game);
  if (known !== null) return known;
  if (leadRule(game) === 'most-matching') {
    const matches = hands.map((hand) => hand.filter((tile) => carries(tile, center)).length);
    return firstOf(seatsWithLowest(matches.map((count) => -count)), game);
  }
  const { seed, rules, results } = game;
  const random =
    results.length > 0 ? streamOf(seed, 'lead', results.length) : streamOf(seed, 'lead');
  return highestDraw(shuffle(tileSet(rules.set), random).slice(0, hands.length));
}
