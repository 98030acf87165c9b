// The game in localStorage, and the games that are kept aside there.

import { ChickenFootError, loadGame } from 'chickenfoot-dominoes';
import { readAll, write } from '../browser-storage';
import { LEVELS } from '../setup/levels';
import { type Game, PACES, type Progress, type Settings } from './game';

export const SAVE_KEY = 'chickenfoot.game';
const VERSION = 2;

/** Saves that would not open. Release 0.1.0 gave the prefix its name. */
const UNOPENED = 'chickenfoot.damaged.';
/** Unfinished games that a deal replaced. Release 0.2.0 kept one, with no date after the prefix. */
const REPLACED = 'chickenfoot.replaced';

export interface Stored extends Game {
  /** Counts what people have done, and not computer players. `null` is from release 0.1.0. */
  readonly revision: number | null;
}

export function encode(settings: Settings, { save, owesCall }: Progress, revision: number): string {
  const { people, level, pace } = settings;
  return JSON.stringify({ version: VERSION, people, level, pace, revision, save, owesCall });
}

/** Release 0.1.0 stored no version, and had one person. */
export function decode(text: string): Stored | 'newer' | 'damaged' {
  try {
    const stored = JSON.parse(text);
    const { version = 1, people = 1, level, pace, revision = null, save } = stored;
    if (version > VERSION) return 'newer';
    const state = loadGame(save);
    const isWhole = (value: number, min: number, max: number) =>
      Number.isInteger(value) && value >= min && value <= max;
    const isSound =
      (LEVELS.includes(level) || isWhole(level, 0, 100)) &&
      Object.hasOwn(PACES, pace) &&
      isWhole(people, 1, state.names.length) &&
      (revision === null || isWhole(revision, 0, Infinity));
    const owesCall = stored.owesCall !== false;
    return isSound ? { state, owesCall, people, level, pace, revision } : 'damaged';
  } catch (error) {
    return error instanceof ChickenFootError && error.code === 'newer-format' ? 'newer' : 'damaged';
  }
}

export interface KeptAside {
  readonly key: string;
  readonly text: string;
  readonly date: Date | null;
}

/** The latest first. */
export function keptAside(): KeptAside[] {
  return readAll()
    .filter(([key]) => key.startsWith(REPLACED) || key.startsWith(UNOPENED))
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([key, text]) => {
      const time = key.match(/\d{4}-.*Z/)?.[0];
      return { key, text, date: time ? new Date(time) : null };
    });
}

/** Never writes over another game. Returns whether this one is safe. */
function keep(prefix: string, text: string): boolean {
  const all = keptAside();
  if (all.some((kept) => kept.text === text)) return true;
  let key = prefix + new Date().toISOString();
  while (all.some((kept) => kept.key === key)) key += '+';
  return write(key, text);
}

/** A later release may open it, or someone may mend it. */
export const keepUnopened = (text: string) => keep(UNOPENED, text);
export const keepReplaced = (text: string) => keep(`${REPLACED}.`, text);

export function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = 'chickenfoot-save.txt';
  link.click();
  URL.revokeObjectURL(link.href);
}
