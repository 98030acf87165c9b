// The score keeper, built as for the site, on a small phone.

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';

export const KEY = 'chickenfoot-score-keeper';
const SCREEN = { width: 320, height: 568 };
/** For this long after a tap that changes the screen, the page ignores another on the same spot. */
const DOUBLE_TAP_MS = 500;

function controlsOf(page) {
  const questions = { asked: [], answer: true };
  page.on('dialog', (dialog) => {
    questions.asked.push(dialog.message());
    return questions.answer ? dialog.accept() : dialog.dismiss();
  });
  let lastTap;
  async function tap(name) {
    const button = page.getByRole('button', { name, exact: true });
    await button.scrollIntoViewIfNeeded();
    const box = await button.boundingBox();
    if (lastTap && Math.abs(box.y - lastTap.y) < box.height)
      await page.waitForTimeout(DOUBLE_TAP_MS);
    await button.tap();
    lastTap = box;
  }
  return {
    page,
    tap,
    questions,
    problem: () => page.innerText('footer .problem'),
    stored: () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY),
    standings: async () => (await page.innerText('table')).split(/\s*\n/).filter(Boolean),
    async start(names) {
      await page.fill('#names', names);
      await tap('Start');
    },
    /** Each seat's points or tiles, or `null` for one that is absent. */
    async score(...entries) {
      await tap(/^Score the/);
      for (const [seat, entry] of entries.entries()) {
        if (entry !== null) await page.fill(`#points-${seat}`, `${entry}`);
      }
      await tap('Save');
    },
    async expectUsable() {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SCREEN.width);
      expect(await axeFindings(page)).toEqual([]);
    },
  };
}

/** Builds the page for a file of tests, and returns a function that opens it. */
export function withKeeper() {
  let browser, folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'chickenfoot-scores-'));
    // Vitest sets NODE_ENV to 'test', which would leave the service worker out.
    execSync(`npx vite build examples/score-keeper --logLevel error --outDir "${folder}/scores"`, {
      env: { ...process.env, NODE_ENV: 'production' },
    });
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  return async ({ locale = 'en-US', cleanUrls = false } = {}) => {
    const server = await serve(folder, '/', { cleanUrls });
    const context = await browser.newContext({ viewport: SCREEN, hasTouch: true, locale });
    const page = await context.newPage();
    // With no slash, the browser has asked for the page's files before it is sent on.
    const problems = cleanUrls ? [] : watchProblems(page, server.url);
    onTestFinished(async () => {
      await context.close();
      await server.close();
      expect(problems).toEqual([]);
    });
    await page.goto(`${server.url}scores${cleanUrls ? '' : '/'}`, { waitUntil: 'commit' });
    await page.waitForSelector('h1');
    return controlsOf(page);
  };
}
