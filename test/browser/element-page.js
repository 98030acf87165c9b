// Opens the element by itself, under a content security policy that bars inline styles and
// requires Trusted Types, and allows no policy for them.

import { saveGame, viewFor } from 'chickenfoot-dominoes';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { deal, play } from '../helpers.js';
import { randomRound } from '../ui/measure.js';
import { launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP, PHONE, stopClock } from './table.js';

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

  /** `prepare(page)` runs before the page loads. A test fails if its page logs any error. */
  return async function open(state, screen = DESKTOP, prepare) {
    const page = await browser.newPage(screen);
    const problems = watchProblems(page, server.url);
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(`${server.url}test/browser/element.html`);
    const set = (properties) =>
      page.evaluate((given) => void Object.assign(window.table, given), properties);
    const show = (next, seat = 0) => set({ view: viewFor(next, seat) });
    const table = controls(page, screen);
    if (state) await show(state);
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

/**
 * As `withElement`, with a session as `window.session`. The first `people` seats are people's, and
 * the rest are Medium's. Time stands still until `wait` lets it run.
 */
export function withSession() {
  const open = withElement();
  return async function openSession(state, { screen = PHONE, prepare, ...options } = {}) {
    const table = await open(null, { reducedMotion: 'reduce', ...screen }, async (page) => {
      await stopClock(page);
      await prepare?.(page);
    });
    const { page } = table;
    const startInPage = ({ save, people = 1, language, ...rest }) => {
      const { createSession, loadGame, medium } = window.library;
      const state = loadGame(save);
      const seats = state.names.map((_, seat) => (seat < people ? 'person' : medium()));
      window.session = createSession({ state, seats, words: window.library[language], ...rest });
      window.table.session = window.session;
    };
    const start = (game, given) => page.evaluate(startInPage, { save: saveGame(game), ...given });
    if (state) await start(state, options);
    const wait = (ms) => page.clock.runFor(ms);
    /** Taps as someone does who has taken the time to look. */
    const press = async (target) => {
      if (await page.locator('[data-held]').count()) await wait(1200);
      await table.tap(typeof target === 'string' ? table.button(target) : target);
    };
    const hand = () =>
      page.locator('.row button').evaluateAll((all) => all.map((one) => one.value).sort());
    return { ...table, start, wait, press, hand };
  };
}
