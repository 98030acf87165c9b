// Opens the element by itself, under a content security policy that bars inline styles and
// requires Trusted Types.

import { viewFor } from 'chickenfoot-dominoes';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { deal, play } from '../helpers.js';
import { randomRound } from '../ui/measure.js';
import { launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP } from './table.js';

/** The ends show 6 and 1. 6-1 fits both, 6-4 fits one, and 8-8 fits none. */
export const twoEnds = play(
  deal(['9-6 6-1 6-4 8-8', '9-1 4-4 4-0 3-1 7-7'], { spokes: 2 }),
  '9-6 9-1',
);

export const crowdedRound = randomRound({ players: 8, rules: { set: 12, handSize: 10 }, seed: 3 });
export const crowded = crowdedRound.findLast(
  ({ phase, round }) => phase === 'playing' && round.turn === 0,
);

export function withElement() {
  let browser, server;
  beforeAll(async () => {
    server = await serve('.');
    browser = await launchBrowser();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** A test fails if its page logs any error. */
  return async function open(state, screen = DESKTOP) {
    const page = await browser.newPage(screen);
    const problems = watchProblems(page, server.url);
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(`${server.url}test/browser/element.html`);
    const set = (properties) =>
      page.evaluate((given) => void Object.assign(window.table, given), properties);
    const show = (next, seat = 0) => set({ view: viewFor(next, seat) });
    const table = controls(page, screen);
    await show(state);
    await table.settle();
    const addToSlot = (slot, tag, textContent) =>
      page.evaluate(
        ({ tag, ...given }) =>
          window.table.append(Object.assign(document.createElement(tag), given)),
        { slot, tag, textContent },
      );
    return {
      ...table,
      set,
      show,
      addToSlot,
      problems,
      actions: () => page.evaluate(() => window.actions),
    };
  };
}
