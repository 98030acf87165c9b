// The one place where the game changes. It lives outside React, so that two clicks in one frame
// see each other's work.

import { type Action, type GameState, reduce, undo } from 'chickenfoot-dominoes';
import { useSyncExternalStore } from 'react';
import { FIRST_SETUP, newSession, type Pace, type Session, type Setup, YOU } from './session';
import { decode, keepAside, readSave, SAVE_KEY, writeSave } from './storage';

export interface Notice {
  readonly text: string;
  /** The text of a save that would not open. */
  readonly damagedSave?: string;
}

interface Snapshot extends Session {
  readonly notice: Notice | null;
}

const listeners = new Set<() => void>();
let snapshot = resume();
let hasWarnedOfStorage = false;

function resume(): Snapshot {
  const text = readSave();
  let notice = null;
  if (text !== null) {
    try {
      return { ...decode(text), notice };
    } catch {
      const kept = keepAside(text) ? ' The old one has been kept aside.' : '';
      notice = {
        text: `Your saved game is damaged, so this is a new one.${kept}`,
        damagedSave: text,
      };
    }
  }
  const session = newSession(FIRST_SETUP);
  writeSave(session);
  return { ...session, notice };
}

function show(changes: Partial<Snapshot>): void {
  snapshot = { ...snapshot, ...changes };
  for (const listener of listeners) listener();
}

function change(changes: Partial<Session>): void {
  show(changes);
  if (writeSave(snapshot) || hasWarnedOfStorage) return;
  hasWarnedOfStorage = true;
  notify({ text: 'This browser is not saving the game, so a reload will lose it.' });
}

// Follow a game that another tab is playing, or this tab's next move would write over it.
addEventListener('storage', ({ key, newValue }) => {
  if (key !== SAVE_KEY || newValue === null) return;
  try {
    show(decode(newValue));
  } catch {
    // The game on this screen is whole, and its next move saves it again.
  }
});

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSession = () => useSyncExternalStore(subscribe, () => snapshot);

/**
 * Takes an action that was chosen in the state `from`, unless the game has moved on. An action's
 * `step` would not be enough here: an undo or a new game comes back to the same step.
 */
export function act(from: GameState, action: Action): void {
  if (from === snapshot.state) change({ state: reduce(from, action) });
}

export function takeBack(from: GameState): void {
  if (from === snapshot.state) change({ state: undo(from, { seat: YOU }) });
}

export const startGame = (setup: Setup) => change(newSession(setup, snapshot.pace));
export const setPace = (pace: Pace) => change({ pace });
export const notify = (notice: Notice | null) => show({ notice });
