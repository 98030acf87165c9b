import { english, spanish } from 'chickenfoot-dominoes/words';
import { page } from '../store';
import { en } from './en';
import { es } from './es';

/** `words` are the library's sentences, and `text` is the page's own. */
export const LANGUAGES = {
  en: { name: 'English', words: english, text: en },
  es: { name: 'Español', words: spanish, text: es },
};

export type Language = keyof typeof LANGUAGES;

/** The one that was chosen, or else the first of the browser's that we have. */
export function language(): Language {
  const wanted = [page.language, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wanted.find((one): one is Language => Object.hasOwn(LANGUAGES, one ?? '')) ?? 'en';
}

export const text = () => LANGUAGES[language()].text;
export const words = () => LANGUAGES[language()].words;
