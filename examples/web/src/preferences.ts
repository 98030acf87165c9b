// What a person has chosen for every game in this browser.

import { read, write } from './browser-storage';
import { createStore } from './create-store';
import { type Language, LANGUAGES } from './text/languages';

interface Preferences {
  readonly language: Language;
  readonly numerals: boolean;
  readonly sound: boolean;
  /** The name that was last used at an online table. */
  readonly name: string;
}

const keyOf = (preference: string) => `chickenfoot.${preference}`;

/** Until a language is chosen, it is the first of the browser's that the game has. */
function readLanguage(): Language {
  const wanted = [read(keyOf('language')) ?? '', ...navigator.languages];
  const codes = wanted.map((tag) => tag.slice(0, 2));
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

const store = createStore<Preferences>({
  language: readLanguage(),
  numerals: read(keyOf('numerals')) === 'true',
  sound: read(keyOf('sound')) === 'true',
  name: read(keyOf('name')) ?? '',
});

export function setPreferences(changes: Partial<Preferences>): void {
  for (const [preference, value] of Object.entries(changes)) write(keyOf(preference), `${value}`);
  store.change(changes);
}

export const usePreferences = store.useValue;

/** The library's sentences and the page's own, in the chosen language. */
export const useLanguage = () => LANGUAGES[usePreferences().language];
