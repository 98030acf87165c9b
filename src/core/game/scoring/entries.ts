// What each seat is left with when a round ends at a real table, as people enter it.

import type { ErrorFacts } from '../../base/error-facts.js';
import { ChickenFootError } from '../../base/errors.js';
import { invalid, readList, readWhole } from '../../base/input.js';
import { OPTIONS } from '../../rules/options.js';
import { printable, shown } from '../../base/text.js';
import { checkNoRepeats, readHand } from '../../tiles/parse.js';
import { type Tile, tileOf } from '../../tiles/tile.js';
import { typedHand, typedTile } from '../../tiles/notation.js';
import type { Leftover } from './count-points.js';
import type { Setup } from '../validate/read-setup.js';

/** What is entered for a seat when a round ends: its hand, as `scoreRound` takes it, or its points. */
export type Entry = string | readonly string[] | number;

/** Runs a check of one player's entry, and adds that player's name to any error. */
export function namingPlayer<T>({ names }: Pick<Setup, 'names'>, seat: number, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ChickenFootError)) throw error;
    const name = names[seat]!;
    throw new ChickenFootError(error.code, `${printable(name)}: ${error.message}`, {
      field: error.field,
      facts: error.facts && { ...error.facts, player: { seat, name } },
    });
  }
}

/** A tile that cannot be where it is said to be. */
export function misplaced(field: string, where: string, facts: ErrorFacts & { tile: Tile }) {
  const message = `${field} has ${facts.tile}, which is ${where}. Take it out.`;
  return new ChickenFootError('invalid-tile', message, { field, facts });
}

/** The tile of the set that some digits would be with a dash between them, such as `5-7` for `57`. */
function tileIn(digits: string, set: number): string | null {
  const readings = [1, 2].map((cut) => `${digits.slice(0, cut)}-${digits.slice(cut)}`);
  const isInSet = (text: string) => {
    const tile = typedTile(text, 'entry');
    return tile !== null && Number(tile.split('-')[0]) <= set;
  };
  return readings.find(isInSet) ?? null;
}

function refuseDigitsAlone(text: string, field: string, set: number): void {
  const [digits = '', more] = typedHand(text, field);
  if (more !== undefined || !/^\d+$/.test(digits)) return;
  const [points, tile] = [Number(digits), tileIn(digits, set)];
  const message =
    `${field} is ${shown(text)}, which could be ${points} points or ` +
    `${tile ? `the tile ${tile}` : 'a tile'}. Give points as the number ${points}, and a tile ` +
    `with both its halves, as in '${tile ?? '6-4'}'.`;
  const facts = { type: 'points-or-tile', points, tile } as const;
  throw new ChickenFootError('invalid-tile', message, { field, facts });
}

function readLeftover(entry: unknown, field: string, set: number): Leftover {
  if (typeof entry === 'number') return readWhole(entry, field, 0, OPTIONS.targetScore.range[1]);
  if (typeof entry === 'string') refuseDigitsAlone(entry, field, set);
  else if (!Array.isArray(entry)) {
    throw invalid('invalid-argument', field, entry, 'a hand, or a number of points', {
      type: 'no-entry',
    });
  }
  const hand = readHand(entry, field, set);
  checkNoRepeats(hand, field, 'invalid-tile');
  return hand;
}

export function tilesIn(left: Leftover): readonly Tile[] {
  return typeof left === 'number' ? [] : left;
}

function readAbsence(entry: unknown, field: string): 0 {
  if (entry === null) return 0;
  const wanted = 'null, as this player was not at the table';
  throw invalid('invalid-argument', field, entry, wanted, { type: 'not-at-table' });
}

/**
 * One entry for each seat, with no tile in two hands and the center in none.
 *
 * @param absent - The seats whose entry must be `null`, which is read as 0.
 */
export function readLeftovers(
  value: unknown,
  field: string,
  table: Pick<Setup, 'names' | 'rules'>,
  center: number,
  absent: readonly number[] = [],
): Leftover[] {
  const { names, rules } = table;
  const holders = new Map<Tile, string>();
  const readOne = (entry: unknown, name: string, seat: number) => {
    if (absent.includes(seat)) return readAbsence(entry, name);
    const left = readLeftover(entry, name, rules.set);
    for (const tile of tilesIn(left)) {
      if (tile === tileOf(center, center)) {
        throw misplaced(name, "this round's center", { type: 'center-in-hand', tile });
      }
      const holder = holders.get(tile);
      if (holder !== undefined) {
        throw misplaced(name, `there twice, as ${holder} has it too`, { type: 'tile-twice', tile });
      }
      holders.set(tile, printable(names[seat]!));
    }
    return left;
  };
  return readList(value, field, [names.length, names.length], (entry, name, seat) =>
    namingPlayer(table, seat, () => readOne(entry, name, seat)),
  );
}
