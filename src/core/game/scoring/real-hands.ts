// Hands and points as people type them in from a real table.

import type { ErrorFacts } from '../../base/error-facts.js';
import { ChickenFootError } from '../../base/errors.js';
import { invalid, readChoice, readList, readRecord, readWhole } from '../../base/input.js';
import { printable, shown } from '../../base/text.js';
import { OPTIONS } from '../../rules/options.js';
import { readRules } from '../../rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from '../../rules/rules.js';
import { checkNoRepeats, readHand, typedHand, typedTile } from '../../tiles/parse.js';
import { type Tile, tileOf } from '../../tiles/tile.js';
import type { HandScore, RoundScore } from '../state.js';
import type { Setup } from '../validate/read-input.js';
import { usesHooks } from '../variant.js';
import { itemise, type Leftover, scoreHands, scoringOutsideGame } from './count-points.js';

// ---- One hand, or one round ----
// `scoreHand` and `scoreRound`: scoring for hands that someone has typed in from a real table.

/** A hand from a real table: a list of tiles, or one line such as `'9-4, 2|2 [0:0]'`. */
export type HandInput = string | readonly string[];

/** What `scoreRound` needs to know, besides the hands. */
export interface ScoreRoundOptions {
  /** The rules to score by. */
  readonly rules?: RulesInput | undefined;
  /** Whether the seat with the empty hand went out on a double. */
  readonly wentOutOnDouble?: boolean | undefined;
}

export function readWentOutOnDouble(given: unknown = false, hasGoneOut: boolean, rules: Rules) {
  const onDouble = readChoice(given, 'wentOutOnDouble', [true, false]);
  if (!onDouble || (hasGoneOut && rules.goOutOnDouble !== 'forbidden')) return onDouble;
  const why = hasGoneOut ? 'these rules forbid it' : 'no hand is empty';
  const facts = { type: 'not-out-on-double', isForbidden: hasGoneOut } as const;
  throw invalid('invalid-argument', 'wentOutOnDouble', true, `false, as ${why}`, facts);
}

/**
 * Scores one hand as a game would, from tiles written as people write them.
 *
 * @function
 * @example
 * ```ts
 * import { scoreHand } from 'chickenfoot-dominoes';
 *
 * console.log(scoreHand('0-0, 2|5').total); // 57
 * ```
 */
export const scoreHand = /* @__PURE__ */ usesHooks(
  (hooks, hand: HandInput, rules?: RulesInput): HandScore => {
    const resolved = readRules(rules);
    const tiles = readHand(hand, 'hand', resolved.set);
    checkNoRepeats(tiles, 'hand', 'invalid-tile');
    return itemise(hooks, tiles, scoringOutsideGame(resolved), null);
  },
);

/**
 * Scores a round at a real table, and names its winners. The seat that went out has an empty hand.
 * A tile that is typed in twice, even in two hands, is refused.
 *
 * @function
 * @example
 * ```ts
 * import { scoreRound } from 'chickenfoot-dominoes';
 *
 * console.log(scoreRound(['', '9-8 3-1', '0-0 5-2', '[6:6]']).scores); // [0, 21, 57, 12]
 * ```
 */
export const scoreRound = /* @__PURE__ */ usesHooks(
  (hooks, hands: readonly HandInput[], options: ScoreRoundOptions = {}): RoundScore => {
    const given = readRecord(options, 'options', ['rules', 'wentOutOnDouble']);
    const rules = readRules(given.rules);
    const held = readList(hands, 'hands', [MIN_PLAYERS, MAX_PLAYERS], (hand, field) =>
      readHand(hand, field, rules.set),
    );
    checkNoRepeats(held.flat(), 'hands', 'invalid-tile');
    const [out, another] = [...held.keys()].filter((seat) => held[seat]!.length === 0);
    if (another !== undefined) {
      const wanted = `that seat's tiles: only one seat can go out, and hands[${out}] is empty too`;
      throw invalid('invalid-argument', `hands[${another}]`, hands[another], wanted);
    }
    const onDouble = readWentOutOnDouble(given.wentOutOnDouble, out !== undefined, rules);
    return scoreHands(hooks, held, scoringOutsideGame(rules), onDouble);
  },
);

// ---- A round of a scorecard or of a view ----
// What each seat is left with when a round ends at a real table, as people enter it.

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
