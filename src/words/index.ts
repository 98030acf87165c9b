/**
 * Every sentence that a player reads, in English and in Spanish. Each function that writes for a
 * player takes a language as `{ words }` among its options.
 *
 * @module chickenfoot-dominoes/words
 */

export { describeError } from './describe-error.js';
export { describeOptions } from './describe-rules.js';
export { english } from './english.js';
export type { HintDetails, HintFact } from './hint-facts.js';
export { missingWords } from './say.js';
export type { WordsOptions } from './say.js';
export { spanish } from './spanish.js';
export type { Deed, Sentences, Who, Words } from './words.js';
