import { ChickenFootError, type ErrorCode } from '../../base/errors.js';
import { invalid, readList, readRecord, readWhole } from '../../base/input.js';
import { centersOf, type Rules } from '../../rules/rules.js';
import { listed } from '../../base/text.js';
import { checkNoRepeats, readTiles } from '../../tiles/parse.js';
import { tileOf, tilesExcept } from '../../tiles/tile.js';
import { possibleCenters } from './deal.js';
import { readPosition } from './starting-board.js';
import type { FixedDeal } from '../state.js';

const CODE = 'invalid-deal';

/** Checks every deal now, so that a game cannot fail on one several rounds in. */
export function readDeals(value: unknown, rules: Rules, seats: number): FixedDeal[] {
  const deals: (FixedDeal & { center: number })[] = [];
  const readNext = (deal: unknown, field: string) =>
    deals.push(readDeal(deal, field, rules, seats, possibleCenters(rules, deals)));
  readList(value, 'deals', [0, centersOf(rules).length], readNext, CODE);
  return deals;
}

export function readCenter(
  value: unknown,
  field: string,
  centers: readonly number[],
  code: ErrorCode,
): number {
  const center = centers.find((possible) => possible === value);
  if (center !== undefined) return center;
  const wanted = `${listed(centers, 'or')}, to suit rules.rounds`;
  throw invalid(code, field, value, wanted, { type: 'wrong-center', centers });
}

function readDeal(
  value: unknown,
  field: string,
  rules: Rules,
  seats: number,
  centers: readonly number[],
): FixedDeal & { center: number } {
  const given = readRecord(value, field, ['hands', 'boneyard', 'board', 'lead', 'center'], CODE);
  const { center: named = rules.center === 'highest-held' ? undefined : centers[0] } = given;
  const center = readCenter(named, `${field}.center`, centers, CODE);
  const readHand = (hand: unknown, name: string) => readTiles(hand, name, rules.set, 1, CODE);
  const hands = readList(given.hands, `${field}.hands`, [seats, seats], readHand, CODE);
  const boneyard =
    given.boneyard === undefined
      ? undefined
      : readTiles(given.boneyard, `${field}.boneyard`, rules.set, 0, CODE);
  const board =
    given.board === undefined ? [] : readPosition(given.board, `${field}.board`, center, rules);

  const double = tileOf(center, center);
  const dealt = [...board.map(({ tile }) => tile), ...hands.flat(), ...(boneyard ?? [])];
  if (dealt.includes(double)) {
    const message = `${field} holds ${double}, which is the center and already down. Take it out.`;
    throw new ChickenFootError(CODE, message, { field });
  }
  checkNoRepeats(dealt, field, CODE);
  const missing = boneyard ? tilesExcept(rules.set, [double, ...dealt]) : [];
  if (missing.length) {
    const message = `${field}.boneyard lacks ${listed(missing)}. List every remaining tile, or none.`;
    throw new ChickenFootError(CODE, message, { field: `${field}.boneyard` });
  }
  return {
    center,
    hands,
    ...(boneyard && { boneyard }),
    ...(board.length > 0 && { board }),
    ...(given.lead !== undefined && {
      lead: readWhole(given.lead, `${field}.lead`, 0, seats - 1, CODE),
    }),
  };
}
