// Opens the built game, under a base path, and works it as a player would.

import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame, saveGame } from 'chickenfoot-dominoes';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser, serve, watchProblems } from './support.js';

export const SAVE_KEY = 'chickenfoot.game';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SCREENS = [
  ['phone', PHONE],
  ['desktop', DESKTOP],
];

export const FITTING = '.hand button[aria-disabled="false"]';
export const DUE = '.boneyard[aria-disabled="false"]';

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Longer than the gap within which a browser joins two taps into a double one. */
const DOUBLE_TAP_MS = 600;

/** Taps one at a time, however fast the machine is, since the game ignores a double tap's second. */
function singleTaps() {
  let last = 0;
  return async (locator, options) => {
    await sleep(Math.max(0, last + DOUBLE_TAP_MS - performance.now()));
    await locator.tap(options);
    last = performance.now();
  };
}

function controls(page, screen) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const saved = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);
  return {
    page,
    button,
    saved,
    state: async () => loadGame((await saved()).save),
    step: async () => Number(await page.locator('.dock').getAttribute('data-step')),
    held: (tile) => page.locator(`.hand button:has([data-tile="${tile}"])`),
    laid: (tile) => page.locator(`.cf-table [data-tile="${tile}"]`),
    end: (id) => page.locator(`[data-end="${id}"]`),
    lit: () => page.locator('.cf-lit').evaluateAll((ends) => ends.map((end) => end.dataset.end)),
    text: (selector) => page.locator(selector).innerText(),
    tap: screen.hasTouch ? singleTaps() : (locator, options) => locator.click(options),
    /** Waits until nothing is on its way anywhere. */
    settle: () =>
      page.waitForFunction(() =>
        document.getAnimations().every((one) => one.effect.getTiming().iterations === Infinity),
      ),
  };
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
    screen = DESKTOP,
    ...rest
  } = {}) {
    const { stored = state && JSON.stringify({ level, pace, save: saveGame(state) }) } = rest;
    const localStorage = stored === undefined ? [] : [{ name: SAVE_KEY, value: stored }];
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
    await page.locator('.cf-table').waitFor();
    return { ...controls(page, screen), problems };
  };
}

/** Stops the page's timers, so that the computer players move only when the test lets time run. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Makes the page's own shuffles the same in every run. */
export function fixChance(page) {
  return page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(7);
    Math.random = () => 0.5;
  });
}
