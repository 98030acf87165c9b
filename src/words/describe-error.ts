import type { DoubtFacts, ErrorFacts } from '../core/base/error-facts.js';
import type { ChickenFootError, ErrorCode } from '../core/base/errors.js';
import { invalid } from '../core/base/input.js';
import { printable } from '../core/base/text.js';
import { OPTION_NAMES } from '../core/rules/options.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../core/rules/rules.js';
import { english } from './english.js';
import { nameOf, readWordsOptions, type Say, type WordsOptions } from './say.js';

/** The errors that a player can meet although they carry no facts. */
const BY_CODE = {
  'invalid-save': 'error.damagedSave',
  'inconsistent-save': 'error.damagedSave',
  'newer-format': 'error.newerFormat',
  'wrong-variant': 'error.wrongVariant',
  'nothing-to-undo': 'error.nothingToUndo',
  'strategy-failed': 'error.computerFailed',
  'illegal-strategy-action': 'error.computerFailed',
} as const satisfies Partial<Record<ErrorCode, string>>;

function sayName({ seat, name }: { seat: number; name: string }, say: Say): string {
  const names: string[] = [];
  names[seat] = name;
  return nameOf(names, seat, say);
}

/** Facts hold what people typed, exactly as they typed it. */
function readyToPrint(facts: ErrorFacts, say: Say): ErrorFacts {
  if ('text' in facts) return { ...facts, text: printable(facts.text) };
  return 'name' in facts ? { ...facts, name: sayName(facts, say) } : facts;
}

export function sayDoubt(doubt: DoubtFacts, names: readonly string[], say: Say): string {
  const named = (seat: number) => nameOf(names, seat, say);
  const name = doubt.seat === null ? '' : named(doubt.seat);
  switch (doubt.type) {
    case 'too-many-points':
      return name ? say('doubt.points', { ...doubt, name }) : say('doubt.total', doubt);
    case 'too-many-zeros':
      return say('doubt.zeros', { names: doubt.seats.map(named) });
    case 'unlikely-total':
      return say('doubt.arrival', { ...doubt, name });
    case 'round-missing':
      return say('doubt.roundMissing', { round: doubt.round + 1 });
    case 'points-stay':
      return say('doubt.pointsStay', { rounds: doubt.rounds.map((round) => round + 1) });
    case 'has-played':
      return say('doubt.hasPlayed', { ...doubt, name });
  }
}

type Refusal = Pick<ChickenFootError, 'code'> & Partial<Pick<ChickenFootError, 'field' | 'facts'>>;

export function sayError({ code, field, facts }: Refusal, say: Say): string {
  if (code in BY_CODE) return say(BY_CODE[code as keyof typeof BY_CODE]);
  if (facts?.type === 'doubtful') {
    return facts.doubts.map((doubt) => sayDoubt(doubt, facts.names, say)).join(' ');
  }
  const isPlain = !facts || facts.type === 'out-of-range' || facts.type === 'list-length';
  if (isPlain && field === 'players') {
    return say('error.playerCount', { min: MIN_PLAYERS, max: MAX_PLAYERS });
  }
  const name = OPTION_NAMES.find((one) => field?.split('[')[0] === `rules.${one}`);
  if (isPlain && name) {
    const option = say(`option.${name}`);
    return facts?.type === 'out-of-range'
      ? say('error.optionOutOfRange', { ...facts, option })
      : say('error.badOption', { option });
  }
  // A server may be of a later release, with facts that this one has no sentence for.
  if (!facts || !(`error.${facts.type}` in english)) return say('error.other');
  const problem = say(`error.${facts.type}`, readyToPrint(facts, say) as never);
  const { player } = facts;
  return player ? say('error.ofPlayer', { name: sayName(player, say), problem }) : problem;
}

/**
 * A refusal as a sentence for the player, where its `message` is for the programmer. It reads only
 * `code`, `field` and `facts`, so a server can send those and let each client choose its language.
 *
 * @example
 * ```ts
 * import { createGame, whyRefused } from 'chickenfoot-dominoes';
 * import { describeError, spanish } from 'chickenfoot-dominoes/words';
 *
 * const state = createGame({ players: 2, deals: [{ hands: [['9-4'], ['8-6']], lead: 0 }] });
 * const error = whyRefused(state, { type: 'draw', seat: 0 });
 * if (error) console.log(describeError(error, { words: spanish }));
 * ```
 */
export function describeError(
  error: Pick<ChickenFootError, 'code'> & Partial<Pick<ChickenFootError, 'field' | 'facts'>>,
  options?: WordsOptions,
): string {
  if (typeof error?.code !== 'string') {
    throw invalid('invalid-argument', 'error', error, 'a ChickenFootError');
  }
  return sayError(error, readWordsOptions(options));
}
