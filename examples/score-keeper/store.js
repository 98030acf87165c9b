// What the page shows, kept in localStorage: the card, and any form that is half filled in.

import { nextCenter } from 'chickenfoot-dominoes';

export const KEY = 'chickenfoot-score-keeper';

/** `{ card, setup, entry }`, any of which may be missing, and a `notice` if storage has let us down. */
export let page = {};

export function load() {
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    page = JSON.parse(text ?? '{}');
    if (page.card) nextCenter(page.card);
  } catch (error) {
    const why = error.code === 'newer-format' ? 'are from a newer version' : 'cannot be read';
    page = text
      ? { unreadable: text, notice: `The stored scores ${why}. They are kept aside.` }
      : {};
  }
}

/** Stores the page. Forms call this as they are typed in, with no need to draw them again. */
export function keep(changes) {
  page = { ...page, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...page, notice: undefined }));
  } catch {
    page.notice = 'This browser is not storing the scores, so a reload will lose them.';
  }
}
