// Names and lines of chat, as people type them and as others see them.

import { invalid, limits, readName } from '../../../core/base/input.js';
import { printable } from '../../../core/base/text.js';
import { defaultName } from '../../../core/game/validate/read-input.js';
import { chatTooLong } from '../errors.js';
import { onlineLimits } from '../limits.js';
import type { Member } from './hosted-table.js';

/** Characters that are drawn as nothing. U+2800 is the empty Braille cell. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** One line, with single spaces. Joiners stay, since emoji and some scripts need them. */
function tidied(text: string): string {
  // To JavaScript a byte order mark is a space, and to the eye it is nothing.
  return text
    .replace(/\ufeff/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The same for any two texts that look alike, and empty for one that shows as nothing. */
function lookOf(text: string): string {
  const visible = tidied(text)
    .replace(/\p{Cc}/gu, '')
    .replace(INVISIBLE, '');
  return tidied(visible.normalize('NFKC')).toLowerCase();
}

/** Accents with no letter under them are no name either. */
const showsAsNothing = (text: string) => !/[^\p{M} ]/u.test(lookOf(text));

export function isSameName(a: string, b: string): boolean {
  return lookOf(a) === lookOf(b);
}

export function readPersonName(given: string): string {
  return readName(showsAsNothing(given) ? '' : tidied(given), 'name', 'invalid-players');
}

/** An account cannot be asked for another name, so one is found for it: `Ann`, `Ann 2` and so on. */
export function nameForAccount(given: string, taken: readonly string[]): string {
  const roomForNumber = ' 99'.length;
  const shortened = tidied(given).slice(0, limits.nameLength - roomForNumber);
  const base = showsAsNothing(shortened) ? 'Guest' : shortened;
  let name = base;
  for (let number = 2; taken.some((other) => isSameName(other, name)); number++) {
    name = `${base} ${number}`;
  }
  return name;
}

/**
 * Names each computer player by its seat, as in `Player 3`. A screen may show that in any language,
 * so a number that ends a person's name is passed over.
 */
export function withComputersNamed(players: readonly Member[]): Member[] {
  const people = players.filter(({ skill }) => skill === null);
  const used = new Set(people.map(({ name }) => Number(/ (\d+)$/.exec(lookOf(name))?.[1])));
  return players.map((player, seat) => {
    if (player.skill === null) return player;
    let number = seat + 1;
    while (used.has(number)) number++;
    used.add(number);
    return { ...player, name: defaultName(number - 1) };
  });
}

export function readChatLine(given: string): string {
  if (showsAsNothing(given)) throw invalid('invalid-argument', 'text', given, 'something to say');
  const text = printable(tidied(given));
  if ([...text].length > onlineLimits.chatLength) throw chatTooLong();
  return text;
}
