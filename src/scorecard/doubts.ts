// Points that the set cannot give. `recordRound` takes them, since they may hold a family's own bonus.

import { sum } from '../core/base/lists.js';
import type { Tile } from '../core/base/tile-type.js';
import { itemise } from '../core/game/scoring/count-points.js';
import { tilesIn } from '../core/game/scoring/entries.js';
import type { Hooks } from '../core/game/variant.js';
import { tileOf, tilesExcept } from '../core/tiles/tile.js';
import { type CardRound, rulesAsPlayed, type Scorecard } from './scorecard.js';

/** What is doubtful about a round's entries, as data. Later releases may add types. */
export type DoubtFacts =
  /** A seat's `points` are more than the `most` that the tiles left are worth. With no seat, their sum is. */
  | {
      readonly type: 'too-many-points';
      readonly seat: number | null;
      readonly points: number;
      readonly most: number;
    }
  /** These `seats` have 0 points, and too few tiles that cost nothing are left for that. */
  | {
      readonly type: 'too-many-zeros';
      readonly seat: number | null;
      readonly seats: readonly number[];
    };

/** @param isBlocked - Whether the caller said that no one went out, so that no 0 is an empty hand. */
export function doubtsOfRound(
  hooks: Hooks,
  card: Scorecard,
  index: number,
  { center, entries, wentOut, absent = [] }: CardRound,
  isBlocked: boolean,
): DoubtFacts[] {
  const scoring = { rules: rulesAsPlayed(card), round: index, center };
  const worthOf = (tiles: readonly Tile[]) => itemise(hooks, tiles, scoring).total;
  const left = tilesExcept(card.rules.set, [tileOf(center, center), ...entries.flatMap(tilesIn)]);
  const costs = left.map((tile) => worthOf([tile]));
  // A variant may charge more for tiles together than apart, or the reverse.
  const most = Math.max(worthOf(left), sum(costs));
  const counted = entries.flatMap((points, seat) =>
    typeof points === 'number' && !absent.includes(seat) ? [{ seat, points }] : [],
  );

  const doubts: DoubtFacts[] = counted
    .filter(({ points }) => points > most)
    .map((entry) => ({ type: 'too-many-points', ...entry, most }));
  const total = sum(counted.map(({ points }) => points));
  if (!doubts.length && total > most) {
    doubts.push({ type: 'too-many-points', seat: null, points: total, most });
  }

  const seats = [...entries.keys()].filter(
    (seat) => seat === wentOut || (entries[seat] === 0 && !absent.includes(seat)),
  );
  const freeTiles = costs.filter((cost) => cost <= 0).length;
  if (seats.length > freeTiles + (isBlocked ? 0 : 1)) {
    const holders = seats.filter((seat) => seat !== wentOut);
    doubts.push({ type: 'too-many-zeros', seat: holders.length === 1 ? holders[0]! : null, seats });
  }
  return doubts;
}
