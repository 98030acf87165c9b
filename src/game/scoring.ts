import { invalid, readChoice, readList, readRecord } from '../input.js';
import { readRules } from '../rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from '../rules/rules.js';
import { checkNoRepeats, readHand } from '../tiles/parse.js';
import { halvesOf, pipsOf, type Tile } from '../tiles/tile.js';
import { askHook, type Hooks } from './variant.js';

/** Points that a hand costs beyond its pips. */
export interface Penalty {
  /** Which rule charges them. `'variant'` is the difference that a `scoreHand` hook made. */
  readonly kind: 'double-blank' | 'blank-half' | 'go-out-on-double' | 'variant';
  /** The tile in the hand that they are for, if they are for one. */
  readonly tile: Tile | null;
  /** How many. */
  readonly points: number;
}

/** A hand's score, itemised. */
export interface HandScore {
  /** The tiles in the hand. */
  readonly tiles: readonly Tile[];
  /** The sum of their pips. */
  readonly pips: number;
  /** Whatever else the hand costs. */
  readonly penalties: readonly Penalty[];
  /** The pips plus the penalties. */
  readonly total: number;
}

/** The scores of one round. */
export interface RoundScore {
  /** Each seat's points. */
  readonly scores: readonly number[];
  /** The seat that went out; after a block or a penalised finish, all with the lowest score. */
  readonly winners: readonly number[];
  /** The seat that laid its last tile, or `null` if the round was blocked. */
  readonly wentOut: number | null;
  /** Each seat's hand, itemised. */
  readonly hands: readonly HandScore[];
}

/** A hand from a real table: a list of tiles, or one line such as `'9-4, 2|2 [0:0]'`. */
export type HandInput = string | readonly string[];

/** What `scoreRound` needs to know, besides the hands. */
export interface ScoreRoundOptions {
  /** The rules to score by. */
  readonly rules?: RulesInput | undefined;
  /** Whether the seat with the empty hand went out on a double. */
  readonly wentOutOnDouble?: boolean | undefined;
}

function blankPenalty(tile: Tile, rules: Rules): number {
  const [high, low] = halvesOf(tile);
  return low > 0 ? 0 : high > 0 ? rules.blankHalf : rules.doubleBlank;
}

/** What a tile costs the seat that is caught with it. */
export function tileCost(tile: Tile, rules: Rules): number {
  return pipsOf(tile) + blankPenalty(tile, rules);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function seatsWithLowest(scores: readonly number[]): number[] {
  const lowest = Math.min(...scores);
  return [...scores.keys()].filter((seat) => scores[seat] === lowest);
}

function itemise(hooks: Hooks, hand: readonly Tile[], rules: Rules, fined: boolean): HandScore {
  const tiles = Object.freeze([...hand]);
  const pips = sum(tiles.map(pipsOf));
  const penalties: Penalty[] = [];
  let total = pips;
  const charge = (kind: Penalty['kind'], tile: Tile | null, points: number) => {
    if (points) penalties.push({ kind, tile, points });
    total += points;
  };
  for (const tile of tiles) {
    charge(tile === '0-0' ? 'double-blank' : 'blank-half', tile, blankPenalty(tile, rules));
  }
  const hook = hooks?.scoreHand;
  if (hook) {
    const ask = () => hook(tiles, { points: total, rules });
    const points = askHook(hooks, 'scoreHand', ask, Number.isSafeInteger, 'a whole number');
    charge('variant', null, points - total);
  }
  if (fined) charge('go-out-on-double', null, rules.goOutPenalty);
  return { tiles, pips, penalties, total };
}

export function scoreHands(
  hooks: Hooks,
  held: readonly (readonly Tile[])[],
  rules: Rules,
  wentOutOnDouble: boolean,
): RoundScore {
  const out = held.findIndex((hand) => hand.length === 0);
  const penalised = wentOutOnDouble && rules.goOutOnDouble === 'penalty';
  const hands = held.map((hand, seat) => itemise(hooks, hand, rules, penalised && seat === out));
  const scores = hands.map((hand) => hand.total);
  return {
    scores,
    winners: out < 0 || penalised ? seatsWithLowest(scores) : [out],
    wentOut: out < 0 ? null : out,
    hands,
  };
}

export function scoreHandIn(hooks: Hooks, hand: HandInput, rules?: RulesInput): HandScore {
  const resolved = readRules(rules);
  const tiles = readHand(hand, 'hand', resolved.set);
  checkNoRepeats(tiles, 'hand', 'invalid-tile');
  return itemise(hooks, tiles, resolved, false);
}

export function scoreRoundIn(
  hooks: Hooks,
  hands: readonly HandInput[],
  options: ScoreRoundOptions = {},
): RoundScore {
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
  const { wentOutOnDouble = false } = given;
  const onDouble = readChoice(wentOutOnDouble, 'wentOutOnDouble', [true, false]);
  if (onDouble && (out === undefined || rules.goOutOnDouble === 'forbidden')) {
    const why = out === undefined ? 'no hand is empty' : 'these rules forbid it';
    throw invalid('invalid-argument', 'wentOutOnDouble', true, `false, as ${why}`);
  }
  return scoreHands(hooks, held, rules, onDouble);
}

/**
 * Scores one hand as a game would, from tiles written as people write them.
 *
 * @example
 * ```ts
 * import { scoreHand } from 'chickenfoot-dominoes';
 *
 * console.log(scoreHand('0-0, 2|5').total); // 57
 * ```
 */
export function scoreHand(hand: HandInput, rules?: RulesInput): HandScore {
  return scoreHandIn(null, hand, rules);
}

/**
 * Scores a round at a real table, and names its winners. The seat that went out has an empty hand.
 * A tile that is typed in twice, even in two hands, is refused.
 *
 * @example
 * ```ts
 * import { scoreRound } from 'chickenfoot-dominoes';
 *
 * console.log(scoreRound(['', '9-8 3-1', '0-0 5-2', '[6:6]']).scores); // [0, 21, 57, 12]
 * ```
 */
export function scoreRound(hands: readonly HandInput[], options?: ScoreRoundOptions): RoundScore {
  return scoreRoundIn(null, hands, options);
}
