import { type Language, LANGUAGES } from '../text/languages';
import { read, write } from './storage';

export interface Preferences {
  readonly language: Language;
  readonly numerals: boolean;
}

const [LANGUAGE_KEY, NUMERALS_KEY] = ['chickenfoot.language', 'chickenfoot.numerals'];

/** Until a language is chosen, it is the first of the browser's that the game has. */
export function readPreferences(): Preferences {
  const wanted = [read(LANGUAGE_KEY) ?? '', ...navigator.languages].map((tag) => tag.slice(0, 2));
  const language = wanted.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? 'en';
  return { language, numerals: read(NUMERALS_KEY) === 'true' };
}

export function writePreferences({ language, numerals }: Preferences): void {
  write(LANGUAGE_KEY, language);
  write(NUMERALS_KEY, `${numerals}`);
}
