// Turns stored text into data, and refuses text that would fill the memory before it could be checked.

import { ChickenFootError } from './errors.js';
import { checkLimit, invalid, isRecord } from './input.js';
import { messageOf } from './text.js';

/** A whole action, however it is spaced and ordered, or else one mark that starts a value. */
const ACTION_OR_MARK =
  /\{\s*(?:"(?:type|seat|tile|end)"\s*:\s*(?:\d\d?|"(?:play|draw|pass|\d\d?-\d\d?(?::\d)?)")\s*(?:,\s*)?){1,4}\}\s*,?|[{[,:]/g;

/**
 * The most that a text may weigh, at 1 for an action and 2 for any other mark. Parsed, each unit takes
 * up to some 50 bytes. The longest game has 1,000 rounds of under 2,500 actions, and a card is smaller.
 */
const MAX_WEIGHT = 2_500_000;

function isTooHeavy(text: string): boolean {
  if (text.length * 2 <= MAX_WEIGHT) return false;
  let weight = 0;
  for (const [match] of text.matchAll(ACTION_OR_MARK)) {
    weight += match.length > 1 ? 1 : 2;
    if (weight > MAX_WEIGHT) return true;
  }
  return false;
}

/**
 * @param what - What it should be, such as `save`.
 * @param source - The call that gives such a text.
 */
export function parseStored(text: unknown, what: string, source: string): unknown {
  const field = `The ${what}`;
  if (isRecord(text)) return text;
  if (ArrayBuffer.isView(text) || text instanceof ArrayBuffer) {
    const message = `${field} is bytes. Decode it first: new TextDecoder().decode(bytes).`;
    throw new ChickenFootError('invalid-save', message);
  }
  if (typeof text !== 'string') {
    throw invalid('invalid-save', field, text, `the text that ${source} gave`);
  }
  checkLimit(text.length, field, 'saveLength');
  if (isTooHeavy(text)) {
    const message = `${field} has more parts than the longest game. Use the text that ${source} gave.`;
    throw new ChickenFootError('limit-exceeded', message, { field });
  }
  try {
    // `trim` also takes off a byte order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    const why = !text.trim()
      ? 'is empty'
      : text.includes('\0')
        ? 'is not UTF-8 text; it may be UTF-16'
        : `is cut short or is not JSON (${messageOf(cause)})`;
    const message = `${field} ${why}. Use the whole text that ${source} gave.`;
    throw new ChickenFootError('invalid-save', message, { cause });
  }
}
