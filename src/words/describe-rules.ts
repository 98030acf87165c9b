import type { Setup } from '../core/game/validate/read-setup.js';
import { seatAfterCenter } from '../core/game/turn.js';
import { usesHooks } from '../core/game/variant.js';
import { isRecord } from '../core/base/input.js';
import { readRules } from '../core/rules/resolve.js';
import { centersOf, MIN_PLAYERS, type Rules, type RulesInput } from '../core/rules/rules.js';
import { printable } from '../core/base/text.js';
import { setSize, tileOf } from '../core/tiles/tile.js';
import { readWordsOptions, type Say, type WordsOptions } from './say.js';

function describeHands({ handSize: given }: RulesInput, { handSize }: Rules, say: Say): string {
  if (!isRecord(given)) return say('rules.handSize', { handSize });
  const sizes = Object.entries(given).map(([players, size]) => ({
    players: Number(players),
    handSize: size,
  }));
  return say('rules.handSizes', { sizes });
}

/** One line for each topic. A rule that most tables do without is mentioned only when it is on. */
function describeOptionsInForce(given: RulesInput, say: Say): string[] {
  const rules = readRules(given);
  const { set, center, reserve, playAgain, missedCall } = rules;
  const centers = centersOf(rules).map((number) => tileOf(number, number));
  const holderPlays = seatAfterCenter(0, MIN_PLAYERS, rules) === 0;
  const topics = [
    [say('rules.set', { set, tiles: setSize(set) }), describeHands(given, rules, say)],
    [say('rules.rounds', { centers, descend: !Array.isArray(rules.rounds) })],
    [
      say('rules.center', { center, holderPlays }),
      center !== 'set-aside' && rules.centerSearch === 'together' && say('rules.searchTogether'),
    ],
    [
      say('rules.firstLead', { lead: rules.firstLead }),
      say('rules.nextLead', { lead: rules.nextLead }),
    ],
    [say('rules.feet', rules), rules.deadFoot === 'releases' && say('rules.footReleases')],
    [say('rules.drawing', rules), reserve > 0 && say('rules.reserve', { tiles: reserve })],
    [
      playAgain === 'after-double' && say('rules.againAfterDouble'),
      playAgain === 'always' && say('rules.againAlways'),
    ],
    [missedCall > 0 && say('rules.missedCall', { tiles: missedCall })],
    [say('rules.goOutOnDouble', { rule: rules.goOutOnDouble, penalty: rules.goOutPenalty })],
    [rules.block === 'one-stuck' && say('rules.oneStuck')],
    [say('rules.scoring', rules)],
    [say('rules.ending', rules)],
  ];
  return topics.map((sentences) => sentences.filter(Boolean).join(' ')).filter(Boolean);
}

/** The options, and then the variant's own rules. A variant is never left unmentioned. */
export function rulesInForce(
  { rules, variant, houseRules }: Pick<Setup, 'variant' | 'houseRules'> & { rules: RulesInput },
  say: Say,
): string[] {
  const lines = describeOptionsInForce(rules, say);
  if (variant === null) return lines;
  if (houseRules?.length) return [...lines, ...houseRules.map(printable)];
  return [...lines, say('rules.unlistedVariant', { name: printable(variant) })];
}

/**
 * The options in force as sentences, in the order that a host would explain them. For a variant,
 * use its engine's `describeRules`, which adds the house rules.
 *
 * @function
 * @example
 * ```ts
 * import { describeRules, presets } from 'chickenfoot-dominoes';
 *
 * console.log(describeRules(presets.sixSpoke).join('\n'));
 * ```
 */
export const describeRules = /* @__PURE__ */ usesHooks(
  (hooks, rules: RulesInput = {}, options?: WordsOptions): string[] => {
    const game = { rules, variant: hooks?.name ?? null, houseRules: hooks?.houseRules };
    return rulesInForce(game, readWordsOptions(options));
  },
);
