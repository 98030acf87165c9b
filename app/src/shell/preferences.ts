// What a person has chosen for every game in this browser.

import { english, spanish, type Words } from 'chickenfoot-dominoes/words';
import { en } from '../text/en';
import { es } from '../text/es';
import { createStore, read, write } from './store';

/** `words` are the library's sentences, and `text` is the app's own. */
export const LANGUAGES = {
  en: { name: 'English', words: english, text: en },
  es: { name: 'Español', words: spanish, text: es },
};

export type Language = keyof typeof LANGUAGES;

interface Preferences {
  readonly language: Language;
  readonly numerals: boolean;
  readonly sound: boolean;
}

const keyOf = (preference: string) => `chickenfoot.${preference}`;

/** Until a language is chosen, it is the first of the browser's that the app has. */
function readLanguage(): Language {
  const ofScores = /"language":"(\w+)"/.exec(read('chickenfoot-score-keeper') ?? '')?.[1];
  const wanted = [read(keyOf('language')) ?? '', ofScores ?? '', ...navigator.languages];
  const codes = wanted.map((tag) => tag.split('-')[0]!);
  return codes.find((code): code is Language => Object.keys(LANGUAGES).includes(code)) ?? 'en';
}

const store = createStore<Preferences>({
  language: readLanguage(),
  numerals: read(keyOf('numerals')) === 'true',
  sound: read(keyOf('sound')) === 'true',
});

export function setPreferences(changes: Partial<Preferences>): void {
  for (const [preference, value] of Object.entries(changes)) write(keyOf(preference), `${value}`);
  store.change(changes);
}

export const usePreferences = store.useValue;
export const useLanguage = () => LANGUAGES[usePreferences().language];
/** The same, outside a component. */
export const language = () => LANGUAGES[store.get().language];

export const isYou = (name: string) =>
  Object.values(LANGUAGES).some(({ text }) => text.you === name);

/** The name by which the library knows a seat that has none, and which it translates. */
export const unnamed = (seat: number) => english['seat.unnamed']({ number: seat + 1 });

/** A seat that was given no name is called by its number, in the reader's language. */
export function namesIn(names: readonly string[], words: Words): string[] {
  return names.map((name, seat) =>
    name === unnamed(seat) ? words['seat.unnamed']({ number: seat + 1 }) : name,
  );
}
