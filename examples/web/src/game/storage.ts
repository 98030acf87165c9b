// The game in localStorage, and the games that are kept aside there.

import { ChickenFootError, loadGame } from 'chickenfoot-dominoes';
import { type Game, LEVELS, PACES, type Settings } from './game';

export const SAVE_KEY = 'chickenfoot.game';
const VERSION = 2;

/** Saves that would not open. Release 0.1.0 gave the prefix its name. */
const UNOPENED = 'chickenfoot.damaged.';
/** The unfinished game that the latest deal replaced. */
const REPLACED = 'chickenfoot.replaced';

export interface Stored extends Game {
  /** Counts what people have done, and not computer players. `null` is from release 0.1.0. */
  readonly revision: number | null;
}

export function encode({ people, level, pace }: Settings, save: string, revision: number): string {
  return JSON.stringify({ version: VERSION, people, level, pace, revision, save });
}

/** Release 0.1.0 stored no version, and had one person. */
export function decode(text: string): Stored | 'newer' | 'damaged' {
  try {
    const { version = 1, people = 1, level, pace, revision = null, save } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    const state = loadGame(save);
    const isWhole = (value: number, min: number, max: number) =>
      Number.isInteger(value) && value >= min && value <= max;
    const isSound =
      (LEVELS.includes(level) || isWhole(level, 0, 100)) &&
      Object.hasOwn(PACES, pace) &&
      isWhole(people, 1, state.names.length) &&
      (revision === null || isWhole(revision, 0, Infinity));
    return isSound ? { state, people, level, pace, revision } : 'damaged';
  } catch (error) {
    return error instanceof ChickenFootError && error.code === 'newer-format' ? 'newer' : 'damaged';
  }
}

/** A browser may have storage turned off, or full. */
function attempt<T>(task: (storage: Storage) => T, otherwise: T): T {
  try {
    return task(localStorage);
  } catch {
    return otherwise;
  }
}

export const read = (key: string) => attempt((storage) => storage.getItem(key), null);
export const forget = (key: string) => attempt((storage) => storage.removeItem(key), undefined);

/** Returns whether it worked. */
export function write(key: string, text: string): boolean {
  return attempt((storage) => (storage.setItem(key, text), true), false);
}

export interface KeptAside {
  readonly key: string;
  readonly text: string;
  readonly date: Date | null;
}

export function keptAside(): KeptAside[] {
  return attempt((storage) => Object.entries<string>(storage), [])
    .filter(([key]) => key === REPLACED || key.startsWith(UNOPENED))
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([key, text]) => {
      const date = key === REPLACED ? null : new Date(key.slice(UNOPENED.length));
      return { key, text, date };
    });
}

/** A later release may open it, or someone may mend it. Returns whether it is safe. */
export function keepUnopened(text: string): boolean {
  if (keptAside().some((kept) => kept.text === text)) return true;
  return write(UNOPENED + new Date().toISOString(), text);
}

export const keepReplaced = (text: string) => write(REPLACED, text);

export function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = 'chickenfoot-save.txt';
  link.click();
  URL.revokeObjectURL(link.href);
}
