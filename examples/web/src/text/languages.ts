import { english, spanish, type Words } from 'chickenfoot-dominoes/words';
import { en } from './en';
import { es } from './es';

/** `words` are the library's sentences, and `text` is the page's own. */
export const LANGUAGES = {
  en: { name: 'English', words: english, text: en },
  es: { name: 'Español', words: spanish, text: es },
};

export type Language = keyof typeof LANGUAGES;

export const isYou = (name: string) =>
  Object.values(LANGUAGES).some(({ text }) => text.you === name);

/** The name by which the library knows a seat that has none, and which it translates. */
export const unnamed = (seat: number) => english['seat.unnamed']({ number: seat + 1 });

/** A seat that was given no name is called by its number, in the reader's language. */
export function namesIn({ names }: { names: readonly string[] }, words: Words): string[] {
  return names.map((name, seat) =>
    name === unnamed(seat) ? words['seat.unnamed']({ number: seat + 1 }) : name,
  );
}
