// The page as it stands, kept in localStorage at every change, half-filled forms included.

import { ALL_CLOSED, type Page } from './page';
import { type Fault, readPage } from './read-page';

const KEY = 'chickenfoot-score-keeper';

export let page: Page = {};
/** How storage has let us down, if it has. */
export let notice: Fault | 'notStored' | undefined;
/** Why the last thing that was asked for was not done. */
export let problem = '';

let lastStored: string | null = null;
let onChange = () => {};

function storedText(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return lastStored;
  }
}

function load(): void {
  const text = storedText();
  if (text === lastStored) return;
  lastStored = text;
  ({ page, fault: notice } = readPage(text));
}

/** Loads the page, and calls `listener` now and after every change. */
export function watchPage(listener: () => void): void {
  onChange = listener;
  const refresh = () => {
    load();
    listener();
  };
  // Follow other tabs, or this one's next change would write over theirs. A sleeping tab gets no events.
  addEventListener('storage', refresh);
  document.addEventListener('visibilitychange', refresh);
  refresh();
}

export function update(changes: Page): void {
  page = { ...page, ...changes };
  problem = '';
  try {
    const text = JSON.stringify(page);
    localStorage.setItem(KEY, text);
    lastStored = text;
    // A notice of damage stays while a new game is typed in beneath it.
    if (notice === 'notStored' || page.card || page.showsGames) notice = undefined;
  } catch {
    notice = 'notStored';
  }
  onChange();
}

/** Closes whatever is open over the scores, and makes these changes, which may open something else. */
export function goTo(changes: Page = {}): void {
  update({ ...ALL_CLOSED, ...changes });
}

export function showProblem(message: string): void {
  problem = message;
  onChange();
}
