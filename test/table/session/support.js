// Importing this gives each test of the file a fake clock.

import { createSession } from 'chickenfoot-dominoes/session';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { actionFor, deal } from '../../helpers.js';

/** Has each test of a file run on a clock that moves only when the test says. */
export function useFakeClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => void vi.useRealTimers());
}

export const PACE = 100;
export const moves = (count) => vi.advanceTimersByTimeAsync(count * PACE);
export const first = { name: 'first', choose: (view) => view.legalActions[0] };
export const START = deal(['9-4 9-3 2-2 1-1', '9-1 9-2 8-6 7-7'], { top: '5-5 6-6' });

/** A session, with `now` for its snapshot and `move` for an action written as in `play`. */
export function started(seats, options) {
  const session = createSession({ state: START, seats, paceMs: PACE, ...options });
  onTestFinished(session.dispose);
  const now = session.getSnapshot;
  return { ...session, now, move: (text) => session.act(actionFor(now().view, text)) };
}

/** A player that answers only when the test says so. */
export function slow() {
  const asked = [];
  const choose = (view, _, { signal }) =>
    new Promise((resolve) => asked.push({ signal, answer: () => resolve(view.legalActions[0]) }));
  return { name: 'slow', choose, asked };
}
