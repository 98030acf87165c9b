import { readRecord } from '../core/base/input.js';
import type { Entry } from '../core/game/scoring/entries.js';
import { checkVariant, type Hooks } from '../core/game/variant.js';
import { type DoubtFacts, doubtsOfRound } from '../scorecard/doubts.js';
import {
  readRound,
  RECORD_KEYS,
  type RecordOptions,
  roundToEnter,
} from '../scorecard/record-round.js';
import { readCard, type Scorecard } from '../scorecard/scorecard.js';
import { nameOf, readWords, type Say, type WordsOptions } from './say.js';

/** Something in a round's entries that the set cannot give. `seat` is `null` if no one seat is at fault. */
export type Doubt = DoubtFacts & {
  /** A sentence for the players. */
  readonly message: string;
};

/** Those of `recordRound`, and a language. */
export interface DoubtOptions extends RecordOptions, WordsOptions {}

function sayDoubt(doubt: DoubtFacts, names: readonly string[], say: Say): string {
  if (doubt.type === 'too-many-zeros') {
    return say('doubt.zeros', { names: doubt.seats.map((seat) => nameOf(names, seat, say)) });
  }
  const { seat, points, most } = doubt;
  return seat === null
    ? say('doubt.total', { points, most })
    : say('doubt.points', { name: nameOf(names, seat, say), points, most });
}

export function doubtsAboutIn(
  hooks: Hooks,
  input: Scorecard,
  entries: readonly (Entry | null)[],
  options: DoubtOptions = {},
): Doubt[] {
  const card = readCard(input);
  checkVariant(hooks, card.variant, 'scorecard');
  const given = readRecord(options, 'options', [...RECORD_KEYS, 'words']);
  const say = readWords(given.words);
  const index = roundToEnter(card, given.round);
  const round = readRound(hooks, card, index, entries, given);
  return doubtsOfRound(hooks, card, index, round, given.wentOut === null).map((doubt) => ({
    ...doubt,
    message: sayDoubt(doubt, card.names, say),
  }));
}

/**
 * What `recordRound` would take although the set cannot give it: more points than the tiles left are
 * worth, or more seats at 0 than there can be. Ask the players before saving. It is empty if all can
 * be true.
 *
 * @throws Whatever `recordRound` would throw for these entries.
 * @example
 * ```ts
 * import { createScorecard, doubtsAbout } from 'chickenfoot-dominoes';
 *
 * const card = createScorecard({ players: ['North', 'East', 'South'] });
 * for (const { seat, message } of doubtsAbout(card, ['', 1717, 5])) console.log(seat, message);
 * ```
 */
export function doubtsAbout(
  card: Scorecard,
  entries: readonly (Entry | null)[],
  options?: DoubtOptions,
): Doubt[] {
  return doubtsAboutIn(null, card, entries, options);
}
