import { english } from './english.js';
import { readWords } from './say.js';
import type { Words } from './words.js';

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
