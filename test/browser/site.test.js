// The docs site, served under a base path as GitHub Pages would serve it.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { filesIn, read } from '../docs/pages.js';
import { launchBrowser, serve, watchProblems } from './support.js';
import { PHONE, SMALL_SCREENS } from './table.js';

const BASE = '/some/project/';

let browser, server;
beforeAll(async () => {
  // Vitest sets NODE_ENV to 'test', which would give a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execSync(`npm run --silent docs -- ${BASE}`, { stdio: 'inherit', env });
  server = await serve('site', BASE);
  browser = await launchBrowser();
}, 600_000);
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function open(path, screen = PHONE) {
  const page = await browser.newPage(screen);
  const problems = watchProblems(page, server.url);
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(server.url + path, { waitUntil: 'networkidle' });
  return page;
}

it('has no link to a page, a file or an anchor that is missing', () => {
  const pages = new Map(filesIn('site', '.html').map((path) => [path, read(path)]));
  const dead = [...pages].flatMap(([path, html]) =>
    [...html.matchAll(/<\w[^>]* (?:href|src)="(?!https:|data:)([^"]+)"/g)]
      .map(([, link]) => new URL(link, `http://site${path.replace('site/', BASE)}`))
      .filter(({ pathname, hash }) => {
        const target = pathname.replace(BASE, 'site/').replace(/\/$/, '/index.html');
        if (!existsSync(target)) return true;
        return hash && pages.has(target) && !pages.get(target).includes(`id="${hash.slice(1)}"`);
      })
      .map(({ pathname, hash }) => `${path}: ${pathname}${hash}`),
  );
  expect(pages.size).toBeGreaterThan(100);
  expect(dead).toEqual([]);
});

it('has every page of the manual in its menu, and links types to the reference', async () => {
  const page = await open('docs/sessions.html');
  const titles = filesIn('docs', '.md').map((path) => /^# (.+)/.exec(read(path))[1]);
  const links = await page.locator('aside nav a').allTextContents();
  expect(links).toEqual(expect.arrayContaining([...titles, 'chickenfoot-dominoes/online/node']));
  await page.getByRole('link', { name: 'SessionOptions' }).tap();
  await page.getByText('Whether people may take moves back').waitFor();
});

it.each(['Play the game', 'Open the score keeper'])(
  "has %s on a phone's first screen",
  async (name) => {
    const page = await open('');
    const link = page.getByRole('link', { name, exact: true });
    const { y, height } = await link.boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    await link.tap();
    await page.waitForURL(/(game|score-keeper)\//);
    await page.getByRole('heading').first().waitFor({ state: 'attached' });
  },
);

it.each([
  'index',
  'docs/how-to-play',
  'docs/rules',
  'reference/chickenfoot-dominoes/online/cloudflare/index',
])('keeps %s within the narrowest phone, with its pictures', async (path) => {
  const page = await open(`${path}.html`, SMALL_SCREENS[0][1]);
  const overflow = (node) => node.scrollWidth - node.clientWidth;
  expect(await page.locator('html').evaluate(overflow)).toBe(0);
  const widths = await page
    .locator('main img')
    .evaluateAll((all) => all.map((one) => one.naturalWidth));
  expect(widths).not.toContain(0);
});

async function search(page, query) {
  if (!(await page.getByRole('searchbox').count()))
    await page.getByRole('button', { name: 'Search' }).tap();
  await page.getByRole('searchbox').fill(query);
  return page.locator('.results a').first();
}

it('finds the right page first', async () => {
  const page = await open('');
  for (const [query, path] of [
    ['host an online table', 'docs/hosting.html'],
    ['reduce', 'functions/reduce.html'],
    ['createSession(', 'functions/createSession.html'],
    ['frozen-end', 'docs/errors.html#row-frozen-end'],
    ['score keeper', 'docs/real-tables.html'],
    ['vue', 'docs/frameworks.html'],
    ['nginx', 'docs/hosting.html#on-the-internet'],
  ]) {
    const first = await search(page, query);
    await expect.poll(() => first.getAttribute('href'), { timeout: 10_000 }).toContain(path);
  }
});

it('closes its search on a phone, and shows the row that was found', async () => {
  const page = await open('');
  await (await search(page, 'spokes')).tap();
  await page.waitForURL(/rules\.html#row-spokes/);
  expect(await page.getByRole('searchbox').count()).toBe(0);
  const top = async () => (await page.locator('#row-spokes').boundingBox())?.y;
  await expect.poll(top).toBeLessThan(PHONE.viewport.height / 2);
  expect(await top()).toBeGreaterThan(0);
  const { x, width } = await page.locator('#row-spokes td').last().boundingBox();
  expect(x + width).toBeLessThan(PHONE.viewport.width);
});
