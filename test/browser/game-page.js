// Opens the built game, under a base path, and works it as a player would.

import { loadGame, saveGame } from 'chickenfoot-dominoes';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP } from './table.js';

export const SAVE_KEY = 'chickenfoot.game';

export function gameControls(page, screen) {
  const saved = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);
  const table = controls(page, screen);
  /** Waits until the table's newest buttons take taps. */
  const waitForGuard = () => expect.poll(() => page.locator('[data-held]').count()).toBe(0);
  /** Taps as someone does who has taken the time to look. The page's clock has to be running. */
  async function press(target) {
    const locator = typeof target === 'string' ? table.button(target) : target;
    await locator.waitFor();
    await waitForGuard();
    await table.tap(locator);
  }
  const state = async () => loadGame((await saved()).save);
  return { ...table, saved, state, press, waitForGuard };
}

/** Sets up a browser for a file of tests, and returns the function that opens the game in it. */
export function withGame() {
  let browser, server;
  beforeAll(async () => {
    server = await serve(inject('gameFolder'), '/any/base/');
    browser = await launchBrowser();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** `before(page)` runs before the game loads. A test fails if its page logs any error. */
  return async function open({
    state,
    level = 'Medium',
    pace = 'Fast',
    people,
    screen = DESKTOP,
    ...rest
  } = {}) {
    const { stored = state && JSON.stringify({ level, pace, people, save: saveGame(state) }) } =
      rest;
    const { storage = stored === undefined ? {} : { [SAVE_KEY]: stored } } = rest;
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(server.url).origin, localStorage }];
    const context = await browser.newContext({ ...screen, storageState: { cookies: [], origins } });
    const page = await context.newPage();
    const problems = watchProblems(page, server.url);
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    await rest.before?.(page);
    await page.goto(server.url);
    await page.locator('.frame').waitFor({ state: 'attached' });
    async function secondTab(prepare) {
      const tab = await context.newPage();
      await prepare?.(tab);
      await tab.goto(server.url);
      await tab.locator('.frame').waitFor();
      return gameControls(tab, screen);
    }
    return { ...gameControls(page, screen), problems, secondTab };
  };
}
