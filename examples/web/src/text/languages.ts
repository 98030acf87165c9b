import { english, spanish, type Words } from 'chickenfoot-dominoes/words';
import { en } from './en';
import { es } from './es';

/** `words` are the library's sentences, and `text` is the page's own. */
export const LANGUAGES = {
  en: { name: 'English', words: english, text: en },
  es: { name: 'Español', words: spanish, text: es },
};

export type Language = keyof typeof LANGUAGES;

/** A seat that was given no name is called by its number, in the reader's language. */
export function namesIn({ names }: { names: readonly string[] }, words: Words): string[] {
  return names.map((name, seat) => {
    const unnamed = { number: seat + 1 };
    return name === english['seat.unnamed'](unnamed) ? words['seat.unnamed'](unnamed) : name;
  });
}
