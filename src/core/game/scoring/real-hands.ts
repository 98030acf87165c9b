// `scoreHand` and `scoreRound`: scoring for hands that someone has typed in from a real table.

import { invalid, readChoice, readList, readRecord } from '../../base/input.js';
import { readRules } from '../../rules/resolve.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules, type RulesInput } from '../../rules/rules.js';
import { checkNoRepeats, readHand } from '../../tiles/parse.js';
import type { HandScore, RoundScore } from './score-types.js';
import { itemise, scoreHands, scoringOutsideGame } from './count-points.js';
import { usesHooks } from '../variant.js';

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
