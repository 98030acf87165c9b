// What people type: numbers and names.

import { text } from './text/languages';

/** One of the page's own refusals. Its message is for the players. */
export class Refusal extends Error {}

/** Typed digits as a number. Anything else is NaN, which the library refuses by name. */
export function wholeNumber(typed: string): number {
  const digits = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** Names, one to a line or with commas between them. */
export function namesIn(typed: string): string[] {
  const names = typed.split(/[\n,;，、،]/).map((name) => name.trim());
  return names.filter(Boolean);
}

export function checkNameIsFree(name: string, taken: readonly string[]): void {
  const plain = (one: string) => one.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
  if (taken.map(plain).includes(plain(name))) throw new Refusal(text().nameTaken(name));
}
