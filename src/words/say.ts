// Looks a sentence up in the caller's language, and falls back to English.

import { ChickenFootError } from '../core/base/errors.js';
import { checkCallback, invalid, isRecord, readRecord } from '../core/base/input.js';
import { printable, shown } from '../core/base/text.js';
import { defaultName } from '../core/game/validate/read-input.js';
import { english } from './english.js';
import type { HintFact } from './hint-facts.js';
import type { Words } from './words.js';

/** For any function that writes for a player. */
export interface WordsOptions {
  /** A language, or only the sentences to change. English fills the gaps. */
  readonly words?: Partial<Words> | undefined;
}

/** Gives one sentence of a language. */
export type Say = <Key extends keyof Words>(key: Key, ...facts: Parameters<Words[Key]>) => string;

type AnyWords = Readonly<Record<string, ((facts?: unknown) => unknown) | undefined>>;

/** Checks the `words` that a caller gave, if any. */
export function readWords(value: unknown = english): Say {
  if (!isRecord(value))
    throw invalid('invalid-argument', 'words', value, 'a language, such as spanish');
  for (const key of value === english ? [] : Object.keys(value)) {
    const field = `words.${printable(key)}`;
    if (!(key in english)) {
      throw new ChickenFootError(
        'unknown-option',
        `words has no ${shown(key)}. Use a key of english.`,
        { field },
      );
    }
    checkCallback(value[key], field);
  }
  return (key, ...[facts = {}]: unknown[]) => {
    // A language may also have no answer for one case, such as a value that an option gained later.
    const sentence = (value as AnyWords)[key]?.(facts) ?? (english as AnyWords)[key]!(facts);
    if (typeof sentence === 'string') return sentence;
    throw invalid('invalid-argument', `words.${key}`, sentence, 'a function that returns text');
  };
}

/** For a function whose only option is `words`. */
export function readWordsOptions(options: unknown = {}): Say {
  return readWords(readRecord(options, 'options', ['words']).words);
}

/** A seat's name, safe to print on one line. */
export function nameOf(names: readonly string[], seat: number, say: Say): string {
  const name = names[seat];
  if (name === undefined) {
    throw invalid('invalid-state', 'seat', seat, 'a state or a view as the library made it');
  }
  return name === defaultName(seat) ? say('seat.unnamed', { number: seat + 1 }) : printable(name);
}

export function sayHintFact(say: Say, fact: HintFact): string {
  return say(`hint.${fact.type}`, fact as never);
}

/**
 * The keys that a language has no sentence for, and so would show in English. It is empty for a
 * complete language. Call it in a test, to learn of the keys that a later release adds.
 *
 * @throws `unknown-option` for a key that `english` does not have, most often a misspelt one.
 * @example
 * ```ts
 * import { missingWords, spanish } from 'chickenfoot-dominoes/words';
 *
 * console.log(missingWords(spanish)); // []
 * console.log(missingWords({ language: () => 'fr' })[0]); // 'seat.unnamed'
 * ```
 */
export function missingWords(words: Partial<Words>): string[] {
  readWords(words ?? null);
  return Object.keys(english).filter((key) => words[key as keyof Words] === undefined);
}
