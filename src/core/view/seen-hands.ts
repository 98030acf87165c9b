// The hands that are shown when a round ends, checked against all that one seat has seen.

import { ChickenFootError } from '../base/errors.js';
import { namingPlayer, misplaced, readLeftovers } from '../game/scoring/entries.js';
import { type Leftover, tileCost } from '../game/scoring/count-points.js';
import { drawable, hasGoneOut } from '../game/turn.js';
import { invalid } from '../base/input.js';
import { sum } from '../base/lists.js';
import { counted } from '../base/text.js';
import type { Tile } from '../tiles/tile.js';
import { unseenTiles } from './knowledge.js';
import { checkWereUnseen } from './seen-deal.js';
import type { PlayerView } from './view.js';

const CODE = 'invalid-action';

function checkTiles(view: PlayerView, seat: number, tiles: readonly Tile[], field: string): void {
  const expected = view.round.handSizes[seat]!;
  if (tiles.length !== expected) {
    const facts = { type: 'tile-count', expected, found: tiles.length } as const;
    throw invalid(CODE, field, tiles, `the ${counted(expected, 'tile')} that it holds`, facts);
  }
  if (seat !== view.seat) return checkWereUnseen(tiles, field, view);
  const tile = tiles.find((one) => !view.hand.includes(one));
  if (tile) throw misplaced(field, "not in this seat's hand", { type: 'tile-not-held', tile });
}

/** Points have to lie between the cheapest and the dearest hand that the seat could be holding. */
function checkPoints(view: PlayerView, seat: number, points: number, field: string): void {
  const size = view.round.handSizes[seat]!;
  const costs = (seat === view.seat ? view.hand : unseenTiles(view))
    .map((tile) => tileCost(tile, view.rules))
    .sort((a, b) => a - b);
  const [min, max] = [sum(costs.slice(0, size)), sum(costs.slice(costs.length - size))];
  if (points >= min && points <= max) return;
  const range = min === max ? `${min}` : `${min} to ${max}`;
  const wanted = `${range}, which is what its ${counted(size, 'tile')} can come to`;
  throw invalid(CODE, field, points, wanted, { type: 'impossible-points', min, max });
}

/**
 * With nothing left to draw, we accept that the round is blocked, although someone may have
 * overlooked a play.
 *
 * @param countsPips - Whether a hand costs what the options say, which a variant may change.
 */
export function readShownHands(
  view: PlayerView,
  given: unknown,
  field: string,
  countsPips: boolean,
): Leftover[] {
  const { round, rules } = view;
  if (!hasGoneOut(round) && drawable(round.boneyardSize, rules) > 0) {
    const message = 'The round is not over: no seat has gone out, and tiles are left to draw.';
    const facts = { type: 'wrong-phase', phase: 'playing' } as const;
    throw new ChickenFootError('wrong-phase', message, { field: 'action.type', facts });
  }
  const left = readLeftovers(given, field, view, round.center);
  for (const [seat, held] of left.entries()) {
    namingPlayer(view, seat, () => {
      if (typeof held !== 'number') checkTiles(view, seat, held, `${field}[${seat}]`);
      else if (countsPips) checkPoints(view, seat, held, `${field}[${seat}]`);
    });
  }
  return left;
}
