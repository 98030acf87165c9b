import { loadGame, saveGame } from 'chickenfoot-dominoes';
import { LEVELS, PACES, type Session } from './session';

export const SAVE_KEY = 'chickenfoot.game';

export function decode(text: string): Session {
  const { save, level, pace } = JSON.parse(text);
  if (!LEVELS.includes(level) || !Object.hasOwn(PACES, pace)) throw new Error('Unknown settings');
  return { state: loadGame(save), level, pace };
}

/** Returns whether it worked: a browser may have storage turned off, or full. */
function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function readSave(): string | null {
  try {
    return localStorage.getItem(SAVE_KEY);
  } catch {
    return null;
  }
}

export function writeSave({ state, level, pace }: Session): boolean {
  return write(SAVE_KEY, JSON.stringify({ level, pace, save: saveGame(state) }));
}

/** Keeps a save that would not open, under a key of its own, in case it can be mended. */
export function keepAside(text: string): boolean {
  return write(`chickenfoot.damaged.${new Date().toISOString()}`, text);
}
