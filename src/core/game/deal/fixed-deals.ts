// Checks the deals that a caller lays out by hand.

import { ChickenFootError, type ErrorCode } from '../../base/errors.js';
import { invalid, isRecord, readList, readRecord, readWhole } from '../../base/input.js';
import { listed } from '../../base/text.js';
import { centersOf, type Rules } from '../../rules/rules.js';
import { checkNoRepeats, readTile, readTiles } from '../../tiles/parse.js';
import { carries, setSize, type Tile, tileOf, tilesExcept } from '../../tiles/tile.js';
import { type Board, type BoardEnd, type Placement, playableEnds, startBoard } from '../board.js';
import { errorOf, refusalOfPlacement } from '../legal.js';
import type { FixedDeal } from '../state.js';
import { boardAfter } from '../turn.js';
import { readEndId } from '../validate/read-input.js';
import { possibleCenters } from './deal.js';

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

// ---- Positions ----
// The tiles that are already down when a fixed deal starts in mid-round.

/** Lays each tile in turn, checked like any play, and gives it the end that it went on. */
export function readPosition(
  value: unknown,
  field: string,
  center: number,
  rules: Rules,
): Placement[] {
  let board = startBoard(center, null, rules);
  const layNext = (item: unknown, name: string) => {
    const placement = readPlacement(item, name, board, rules);
    board = boardAfter(board, placement, null, rules);
    return placement;
  };
  return readList(value, field, [0, setSize(rules.set)], layNext, CODE);
}

/** The first end that a tile fits. If it fits none, the end that gives the most useful refusal. */
export function closestEnd(tile: Tile, board: Board): BoardEnd {
  const playable = playableEnds(board);
  return [...playable, ...board.ends].find(({ value }) => carries(tile, value)) ?? playable[0]!;
}

function readPlacement(item: unknown, field: string, board: Board, rules: Rules): Placement {
  const given = isRecord(item) ? readRecord(item, field, ['tile', 'end'], CODE) : { tile: item };
  const tile = readTile(given.tile, field, rules.set);
  if (board.tiles.some((placed) => placed.tile === tile)) {
    const facts = { type: 'tile-twice', tile } as const;
    throw new ChickenFootError(CODE, `${field}: ${tile} is already down.`, { field, facts });
  }
  const end =
    given.end === undefined
      ? closestEnd(tile, board).id
      : readEndId(given.end, `${field}.end`, board, CODE);
  // No one holds these tiles, so none of them is a seat's last.
  const refusal = refusalOfPlacement({ tile, end }, Infinity, board, rules);
  if (!refusal) return { tile, end };
  const details = { field, facts: refusal.facts, cause: errorOf(refusal) };
  throw new ChickenFootError(CODE, `${field}: ${refusal.message}`, details);
}
