// Text that runs from right to left, and names that run the other way than their sentence.

export type TextDirection = 'ltr' | 'rtl';

const RIGHT_TO_LEFT_LANGUAGES = 'ar arc ckb dv fa he iw ks ps sd syr ug ur yi'.split(' ');
const RIGHT_TO_LEFT_SCRIPTS = 'adlm arab hebr nkoo rohg syrc thaa'.split(' ');

/** The blocks of Unicode whose letters run from right to left. */
const RIGHT_TO_LEFT_LETTER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const FIRST_STRONG_ISOLATE = '\u2068';
const POP_DIRECTIONAL_ISOLATE = '\u2069';

/** The direction of a language tag, such as `he` or `az-Arab-IR`. A script in the tag decides. */
export function directionOf(tag: string): TextDirection {
  const [language = '', second = ''] = tag.toLowerCase().split(/[-_]/);
  const isRightToLeft = /^[a-z]{4}$/.test(second)
    ? RIGHT_TO_LEFT_SCRIPTS.includes(second)
    : RIGHT_TO_LEFT_LANGUAGES.includes(language);
  return isRightToLeft ? 'rtl' : 'ltr';
}

/** Marks a name, so that it cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return FIRST_STRONG_ISOLATE + name + POP_DIRECTIONAL_ISOLATE;
}

/** A name needs no marks where both it and its sentence run from left to right. */
export function isolatedIfMixed(name: string, direction: TextDirection): string {
  return direction === 'rtl' || RIGHT_TO_LEFT_LETTER.test(name) ? isolated(name) : name;
}

/** Splits a sentence at the marks that `isolated` added, so that markup can take their place. */
export function splitAtIsolates(sentence: string): { text: string; isIsolated: boolean }[] {
  const runs = sentence.split(/[\u2068\u2069]/);
  return runs.map((text, index) => ({ text, isIsolated: index % 2 === 1 }));
}
