// Opens the built app, and works it as a person would.

import { readFileSync } from 'node:fs';
import { loadGame, saveGame } from 'chickenfoot-dominoes';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP, NARROW } from './table.js';

export const SAVE_KEY = 'chickenfoot.game';
export const KEEPER_KEY = 'chickenfoot-score-keeper';

export const fixture = (path) => JSON.parse(readFileSync(`test/fixtures/${path}.json`, 'utf8'));

export const storedAs = (state, more) =>
  JSON.stringify({ level: 'Medium', pace: 'Fast', save: saveGame(state), ...more });

function appControls(page, screen) {
  const table = controls(page, screen);
  const storage = () => page.evaluate(() => ({ ...localStorage }));
  const saved = async (key = SAVE_KEY) => JSON.parse((await storage())[key]);
  /** Waits until the table's newest buttons take taps. */
  const waitForGuard = () => expect.poll(() => page.locator('[data-held]').count()).toBe(0);
  /** Taps each in turn, as someone does who has taken the time to look. */
  async function press(...targets) {
    for (const target of targets) {
      // A question lies over any other dialog, and comes first in the page.
      const top = (await page.locator('dialog').count()) ? page.locator('dialog').first() : page;
      const locator = target.waitFor
        ? target
        : top.getByRole('button', { name: target, exact: true }).last();
      await locator.waitFor();
      if (await locator.evaluate((node) => !node.closest('dialog'))) await waitForGuard();
      await table.tap(locator);
    }
  }
  return {
    ...table,
    storage,
    saved,
    press,
    waitForGuard,
    state: async () => loadGame((await saved()).save),
    reads: (text) => page.getByText(text).first().waitFor(),
    hand: () =>
      page.locator('.row button').evaluateAll((all) => all.map((one) => one.value).sort()),
    /** The browser's Back, once the page has put in the history what it has just opened. */
    async back(depth = 1) {
      await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(depth);
      await page.evaluate(() => history.back());
    },
    async downloaded(target) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(target)]);
      const text = readFileSync(await download.path(), 'utf8');
      return { name: download.suggestedFilename(), text };
    },
    async expectUsable() {
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(page.viewportSize().width);
      expect(await axeFindings(page)).toEqual([]);
    },

    // The score keeper.
    standings: async () => (await page.innerText('table')).trim().split(/\s*\n/).map(tidy),
    async start(names) {
      await page.fill('#names', names);
      await press('Start');
    },
    /** Each seat's points or tiles, or `null` for one that is absent. */
    async score(...entries) {
      await press(/^Score the/);
      for (const [seat, entry] of entries.entries()) {
        if (entry !== null) await page.fill(`#points-${seat}`, `${entry}`);
      }
      await press('Save');
    },
  };
}

const tidy = (row) => row.replace(/\s+/g, ' ');

/** What Chromium itself logs while a server is down. */
const NO_CONNECTION = /WebSocket connection to .* failed|ERR_(CONNECTION_REFUSED|INTERNET_DISC)/;

/**
 * Sets up a browser, and a server of files alone with the app under a base path. Returns the function
 * that opens the app on a new device. A test fails if any of its pages logs an error.
 */
export function withApp() {
  let browser, server;
  beforeAll(async () => {
    [server, browser] = await Promise.all([serve('dist/app', '/any/base/'), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** With a `state` it opens at the table. `before(page)` runs before the app loads. */
  return async function open({ state, screen = DESKTOP, before, ...rest } = {}) {
    const { at = state ? '#game' : '', storage = {}, hasWorker = false, ...settings } = rest;
    const address = new URL(at, server.url);
    const items = { ...storage, ...(state && { [SAVE_KEY]: storedAs(state, settings) }) };
    const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      reducedMotion: 'reduce',
      ...screen,
      storageState: { cookies: [], origins: [{ origin: address.origin, localStorage }] },
    });
    // As on a page at http://192.168.…, which is no secure context. It also saves each test an install.
    if (!hasWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const logs = [];
    onTestFinished(async () => {
      await context.close();
      expect(logs.flat().filter((line) => !NO_CONNECTION.test(line))).toEqual([]);
    });
    async function newTab(prepare) {
      const page = await context.newPage();
      const problems = watchProblems(page, address.origin);
      logs.push(problems);
      await prepare?.(page);
      await page.goto(address.href);
      await page.locator(address.hash === '#game' ? '.frame' : 'h1').waitFor({ state: 'attached' });
      return { ...appControls(page, screen), problems, newTab };
    }
    return newTab(before);
  };
}

export const AT_KEEPER = { at: 'score-keeper/', screen: NARROW };

/** For `before`: storage refuses every key that matches. */
export const refuseKeys = (pattern) => (page) =>
  page.addInitScript((refused) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (new RegExp(refused).test(key)) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  }, pattern.source);

/** For `before`: the tab hears of no other's writes, as when it is asleep. */
export const deafen = (page) =>
  page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
