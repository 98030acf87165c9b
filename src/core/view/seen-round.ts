// The start and the end of a round, as one seat sees them.

import { invalid, readList, readWhole } from '../base/input.js';
import { counted, isMisspelling, printable, shown } from '../base/text.js';
import { sum } from '../base/values.js';
import { leadWithoutTiles, possibleCenters } from '../game/deal/deal.js';
import { readCenter, readPosition } from '../game/deal/fixed-deals.js';
import { roundAsDealt } from '../game/effects.js';
import { errorOf, type Refusal } from '../game/legal.js';
import { type Leftover, tileCost } from '../game/scoring/count-points.js';
import { misplaced, namingPlayer, readLeftovers } from '../game/scoring/real-hands.js';
import type { PublicState } from '../game/state.js';
import { drawable, hasGoneOut, seatAfterCenter } from '../game/turn.js';
import { checkDealFits } from '../rules/resolve.js';
import type { Rules } from '../rules/rules.js';
import { checkNoRepeats, readHand } from '../tiles/parse.js';
import { setSize, type Tile } from '../tiles/tile.js';
import { unseenTiles } from './knowledge.js';
import type { PlayerView, RoundView } from './view.js';

// ---- The deal ----
// The start of a round, as one seat reports it.

const CODE = 'invalid-deal';

type Before = Pick<PublicState, 'rules' | 'names' | 'results'> & { readonly seat: number | null };

function readLead(given: unknown, field: string, table: Before): number {
  const { rules, names, results } = table;
  // Whoever turns out to hold a dealt center decides who plays first.
  const isKnown = results.length > 0 && rules.center === 'set-aside';
  const lead = given ?? (isKnown ? leadWithoutTiles(table) : null);
  if (lead !== null) return readWhole(lead, field, 0, names.length - 1, CODE);
  const wanted = 'the seat that plays first, which the rules alone do not tell';
  throw invalid(CODE, field, given, wanted, { type: 'lead-needed' });
}

function usualHandSizes(rules: Rules, seats: number, first: number): number[] {
  checkDealFits(rules, seats);
  const laidCenter = (seat: number) =>
    rules.center !== 'set-aside' && seatAfterCenter(seat, seats, rules) === first;
  return Array.from({ length: seats }, (_, seat) => rules.handSize - (laidCenter(seat) ? 1 : 0));
}

/** Tiles that have just come into the viewer's hand, and so can be neither down nor there already. */
export function checkWereUnseen(
  tiles: readonly Tile[],
  field: string,
  { hand, round }: { hand: readonly Tile[]; round: Pick<RoundView, 'board'> },
): void {
  checkNoRepeats(tiles, field, 'invalid-tile');
  for (const tile of tiles) {
    if (round.board.tiles.some((placed) => placed.tile === tile)) {
      throw misplaced(field, 'already down', { type: 'tile-is-down', tile });
    }
    if (hand.includes(tile)) {
      throw misplaced(field, "already in this seat's hand", { type: 'tile-is-yours', tile });
    }
  }
}

const DEAL_KEYS = ['hand', 'lead', 'center', 'handSizes'];

/** Refuses the news of a deal that would be misread: another seat's, or one with a misspelt key. */
export function checkDealNews(
  news: Record<string, unknown>,
  seat: number | null,
  field: string,
): void {
  const { forSeat = seat } = news;
  if (forSeat !== seat) {
    const whose = (one: unknown) => (one === null ? 'a spectator' : `seat ${shown(one)}`);
    const message = `This deal is the news for ${whose(forSeat)}, and the view is of ${whose(seat)}.`;
    throw errorOf(
      { code: 'not-your-seat', key: 'forSeat', message: `${message} Use the view's own news.` },
      field,
    );
  }
  // News may carry an app's own keys, so only one that seems to stand for a missing key is refused.
  for (const meant of DEAL_KEYS.filter((key) => news[key] === undefined)) {
    const typo = Object.keys(news).find((key) => key !== meant && isMisspelling(key, meant));
    if (typo === undefined) continue;
    const message = `A deal has no ${shown(typo)}. Use ${meant}.`;
    throw errorOf({ code: 'unknown-option', key: printable(typo), message }, field);
  }
}

/** @param step - The game's step once the round is dealt. */
export function readSeenDeal(
  given: Record<string, unknown>,
  field: string,
  table: Before,
  step: number,
): { round: RoundView; hand: Tile[] } {
  const { rules, names, results, seat } = table;
  const seats = names.length;
  const centers = possibleCenters(rules, results);
  const { center: named = centers.length === 1 ? centers[0] : undefined } = given;
  const center = readCenter(named, `${field}.center`, centers, CODE);
  const lead = readLead(given.lead, `${field}.lead`, table);
  const laidBy =
    given.laidBy === undefined
      ? null
      : readWhole(given.laidBy, `${field}.laidBy`, 0, seats - 1, CODE);
  const board =
    given.board === undefined
      ? undefined
      : readPosition(given.board, `${field}.board`, center, rules);

  const offBoard = setSize(rules.set) - 1 - (board?.length ?? 0);
  const readSize = (size: unknown, name: string) => readWhole(size, name, 1, offBoard, CODE);
  const handSizes =
    given.handSizes === undefined
      ? usualHandSizes(rules, seats, lead)
      : readList(given.handSizes, `${field}.handSizes`, [seats, seats], readSize, CODE);
  const boneyardSize = offBoard - sum(handSizes);
  if (boneyardSize < 0) {
    const wanted = `sizes that add up to at most ${offBoard}`;
    const facts = { type: 'tile-count', expected: offBoard, found: sum(handSizes) } as const;
    throw invalid(CODE, `${field}.handSizes`, handSizes, wanted, facts);
  }
  const round = roundAsDealt(
    { center, lead, laidBy, handSizes, board },
    results.length,
    step,
    rules,
  );

  const hand = readHand(
    given.hand ?? (seat === null ? [] : given.hand),
    `${field}.hand`,
    rules.set,
  );
  checkWereUnseen(hand, `${field}.hand`, { hand: [], round });
  const expected = seat === null ? 0 : handSizes[seat]!;
  if (hand.length !== expected) {
    const wanted = `${counted(expected, 'tile')}, or give handSizes that say otherwise`;
    const facts = { type: 'tile-count', expected, found: hand.length } as const;
    throw invalid(CODE, `${field}.hand`, hand, wanted, facts);
  }
  return { round: { ...round, handSizes, boneyardSize }, hand };
}

// ---- The hands at the end ----
// The hands that are shown when a round ends, checked against all that one seat has seen.

function checkTiles(view: PlayerView, seat: number, tiles: readonly Tile[], field: string): void {
  const expected = view.round.handSizes[seat]!;
  if (tiles.length !== expected) {
    const facts = { type: 'tile-count', expected, found: tiles.length } as const;
    throw invalid(
      'invalid-action',
      field,
      tiles,
      `the ${counted(expected, 'tile')} that it holds`,
      facts,
    );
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
  throw invalid('invalid-action', field, points, wanted, { type: 'impossible-points', min, max });
}

/**
 * With nothing left to draw, we accept that the round is blocked, although someone may have
 * overlooked a play.
 */
export function refusalOfShowing({ round, rules }: PlayerView): Refusal | null {
  if (hasGoneOut(round) || drawable(round.boneyardSize, rules) === 0) return null;
  const message = 'The round is not over: no seat has gone out, and tiles are left to draw.';
  const facts = { type: 'wrong-phase', phase: 'playing' } as const;
  return { code: 'wrong-phase', key: 'type', message, facts };
}

/** @param countsPips - Whether a hand costs what the options say, which a variant may change. */
export function readShownHands(
  view: PlayerView,
  given: unknown,
  field: string,
  countsPips: boolean,
): Leftover[] {
  const left = readLeftovers(given, field, view, view.round.center);
  for (const [seat, held] of left.entries()) {
    namingPlayer(view, seat, () => {
      if (typeof held !== 'number') checkTiles(view, seat, held, `${field}[${seat}]`);
      else if (countsPips) checkPoints(view, seat, held, `${field}[${seat}]`);
    });
  }
  return left;
}
