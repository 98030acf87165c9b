import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';

const KEY = 'chickenfoot-score-keeper';
const MARKUP = '<img src=x onerror=alert(1)>';

let browser, server, folder;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'chickenfoot-scores-'));
  const options = { outDir: folder, emptyOutDir: true };
  await build({ root: 'examples/score-keeper', base: './', logLevel: 'warn', build: options });
  server = await serve(folder, '/scores/');
  browser = await launchBrowser();
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(folder, { recursive: true, force: true });
});

/** The page on a small phone, with a way to tap a button by its name. */
async function phone() {
  const context = await browser.newContext({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
  });
  const page = await context.newPage();
  const problems = watchProblems(page, server.url);
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await page.goto(server.url);
  const tap = (name) => page.getByRole('button', { name }).tap();
  const standings = async () => (await page.innerText('table')).split(/\s*\n/).filter(Boolean);
  async function expectUsable() {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await axeFindings(page)).toEqual([]);
  }
  async function score(...points) {
    await tap(/^Score the/);
    for (const [seat, text] of points.entries()) await page.fill(`#points-${seat}`, `${text}`);
    await tap('Save');
  }
  return { page, tap, standings, expectUsable, score };
}

it('keeps a game from tapped tiles and typed points, through reloads', async () => {
  const { page, tap, standings, expectUsable, score } = await phone();
  await page.fill('#names', `Ana\n\n ${MARKUP} \nCy\n`);
  await page.tap('summary');
  await page.fill('#rounds', '2');
  await page.selectOption('#goOutOnDouble', 'penalty');
  await expectUsable();
  await tap('Start');

  await tap('Score the 9-9 round');
  for (const id of ['out-0', 'double', 'pick-1', 'tile-6-4', 'tile-0-0']) await page.tap(`#${id}`);
  await page.fill('#points-2', '17');
  await expectUsable();
  await page.reload();
  await page.tap('#pick-2');
  expect(await page.locator('.picker :disabled').count()).toBe(3);
  await tap('Save');
  expect(await standings()).toEqual(['Cy\t17', 'Ana\t50', `${MARKUP}\t60`]);

  await score(5, 0, 70);
  await page.reload();
  expect(await standings()).toEqual(['Ana wins\t55', `${MARKUP}\t60`, 'Cy\t87']);
  await expectUsable();

  await tap(/^Round 1/);
  await page.tap('#pick-1');
  await page.tap('#tile-0-0');
  await tap('Save');
  expect((await standings())[0]).toBe(`${MARKUP} wins\t10`);

  page.once('dialog', (dialog) => dialog.accept());
  await tap(/^Round 1/);
  await tap('Take this round back');
  expect(await page.innerText('h1')).toBe('Round 1 of 2');
  expect(await standings()).toEqual([`${MARKUP}\t0`, 'Ana\t5', 'Cy\t70']);
});

it('says what is wrong, and with whom', async () => {
  const { page, tap, score } = await phone();
  const problem = () => page.innerText('.problem');
  await page.fill('#names', 'Ana');
  await tap('Start');
  expect(await problem()).toBe('The game is for 2 to 12 players.');
  await page.fill('#names', 'Ana\nBo');
  await tap('Start');
  await score(0, '');
  expect(await problem()).toBe('Bo: Enter the tiles that are left, or their points.');
  await page.fill('#points-1', '1,5');
  await tap('Save');
  expect(await problem()).toMatch(/^Bo: Use a whole number/);
});

it('prints the sheet, and keeps the game until a new one starts', async () => {
  const { page, tap, standings, score } = await phone();
  await page.addInitScript(() => (window.print = () => (top.printed = document.body.textContent)));
  await page.reload();
  await page.fill('#names', 'Ana\nBo');
  await tap('Start');
  await score(0, 123);
  await tap('Print');
  expect(await (await page.waitForFunction(() => window.printed)).jsonValue()).toMatch(/Total0123/);
  await tap('New game');
  await tap('Cancel');
  expect(await standings()).toEqual(['Ana\t0', 'Bo\t123']);
});

it('keeps scores that it cannot read', async () => {
  const { page, tap } = await phone();
  await page.evaluate((key) => localStorage.setItem(key, '{"card":{"format":'), KEY);
  await page.reload();
  expect(await page.innerText('main > .problem')).toContain('cannot be read');
  await page.fill('#names', 'Ana\nBo');
  await tap('Start');
  const stored = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
  expect(stored.unreadable).toBe('{"card":{"format":');
});

describe('what release 0.2.0 stored', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/0.2.0/score-keeper.json', 'utf8'));
  async function phoneWith(storage) {
    const opened = await phone();
    await opened.page.evaluate((items) => void Object.assign(localStorage, items), storage);
    await opened.page.reload();
    return opened;
  }

  it('opens with a new game half set up', async () => {
    const { page, tap, standings } = await phoneWith(stored.settingUp);
    await tap('Start');
    expect(await page.innerText('h1')).toBe('Round 1 of 3');
    expect(await standings()).toEqual(['Ana\t0', 'Bo\t0', 'Cy\t0']);
  });

  it('opens between rounds, and still keeps the scores that it could not read', async () => {
    const { page, standings, score } = await phoneWith(stored.betweenRounds);
    await score(12, 0, 8);
    expect(await standings()).toEqual(['Cy\t25', 'Bo\t60', 'Ana\t62']);
    const kept = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
    expect(kept.unreadable).toBe('{"card":{"format":');
  });

  it('opens with a round half entered', async () => {
    const { tap, standings } = await phoneWith(stored.enteringRound);
    await tap('Save');
    expect(await standings()).toEqual(['Cy\t25', 'Bo\t60', 'Ana\t62']);
  });
});
