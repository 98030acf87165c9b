import { isRecord } from '../input.js';
import { counted, listed } from '../text.js';
import { setSize, tileOf } from '../tiles/tile.js';
import { readRules } from './resolve.js';
import { centersOf, type Rules, type RulesInput } from './rules.js';

/**
 * The rules in force as plain English sentences, in the order that a host would explain them.
 *
 * @example
 * ```ts
 * import { describeRules, presets } from 'chickenfoot-dominoes';
 *
 * console.log(describeRules(presets.sixSpoke).join('\n'));
 * ```
 */
export function describeRules(rules: RulesInput = {}): string[] {
  const all = readRules(rules);
  const { set, spokes, toes, targetScore } = all;
  return [
    `The set is double-${set}: ${setSize(set)} tiles. ${describeHands(rules, all)}`,
    describeRounds(all),
    {
      'set-aside': 'The center is set aside before the deal, and the lead plays first.',
      dealt:
        'The center is dealt with the rest. Its holder lays it, and the next player plays first. ' +
        'If no one holds it, players draw in turn from the lead until it turns up.',
      'highest-held':
        'The center is the highest of the remaining ones that anyone holds. Its holder lays it, ' +
        'and the next player plays first. If no one holds one, players draw in turn from the ' +
        'lead until one turns up.',
    }[all.center],
    describeLeads(all),
    `The center needs ${counted(spokes, 'spoke')} and any later double needs ` +
      `${counted(toes, 'toe')} before a tile can go anywhere else.`,
    'A player who can play must. One who cannot ' +
      (all.draw === 'one'
        ? 'draws one tile, plays if a tile now fits, and otherwise passes.'
        : 'draws until a tile fits, and passes if the boneyard runs out.'),
    {
      allowed: 'A player may go out on a double.',
      forbidden: 'A player may not go out on a double.',
      penalty: `Going out on a double costs ${counted(all.goOutPenalty, 'point')}.`,
    }[all.goOutOnDouble],
    describeScoring(all),
    targetScore === null
      ? 'The lowest total after the last round wins.'
      : `The game ends early after a round in which anyone reaches ${targetScore}. ` +
        'The lowest total wins.',
  ];
}

function describeHands({ handSize: given }: RulesInput, { handSize }: Rules): string {
  if (!isRecord(given)) return `Each player is dealt ${counted(handSize, 'tile')}.`;
  const sizes = Object.entries(given).map(([players, size]) => `${size} with ${players} players`);
  return `Each player is dealt ${listed(sizes)}.`;
}

function describeRounds(rules: Rules): string {
  const centers = centersOf(rules).map((center) => tileOf(center, center));
  if (centers.length === 1) return `There is 1 round, with ${listed(centers)} as the center.`;
  const which =
    typeof rules.rounds === 'object'
      ? listed(centers)
      : `${centers[0]} down to ${centers[centers.length - 1]}`;
  return `There are ${centers.length} rounds, with ${which} as the centers.`;
}

function describeLeads({ firstLead, nextLead }: Rules): string {
  const mostMatching = 'whoever holds the most tiles that match the center';
  const first = {
    'first-seat': 'the first seat',
    'highest-draw': 'whoever draws the highest tile',
    'most-matching': mostMatching,
  }[firstLead];
  const next = {
    rotate: 'the player after the last lead',
    'most-matching': mostMatching,
    'last-winner': "the last round's winner",
  }[nextLead];
  return `The first lead is ${first}. After that it is ${next}.`;
}

function describeScoring({ doubleBlank, blankHalf }: Rules): string {
  const blanks = [
    `0-0 counts ${doubleBlank}`,
    ...(blankHalf ? [`any other blank half counts ${blankHalf}`] : []),
  ];
  return (
    'A round ends when a player goes out or no one can play. Each player scores the pips left ' +
    `in their hand; ${listed(blanks)}.`
  );
}
