// The docs site, served under a base path as GitHub Pages would serve it.

import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, read } from '../docs/pages.js';
import { launchBrowser, serve, watchProblems } from './support.js';
import { DUE, FITTING, PHONE, SCREENS, SMALL_SCREENS } from './table.js';

let browser, server;
beforeAll(async () => {
  // Vitest sets NODE_ENV to 'test', which would give React's development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execSync('npm run --silent docs', { stdio: 'inherit', env });
  server = await serve('site', '/some/project/');
  browser = await launchBrowser();
}, 600_000);
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function open(base, path, screen) {
  const page = await browser.newPage(screen);
  const problems = watchProblems(page, base);
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(base + path);
  return page;
}

it('has no link to a page, a file or an anchor that is missing', () => {
  const pages = new Map(filesIn('site', '.html').map((path) => [path, read(path)]));
  const dead = [...pages].flatMap(([path, html]) =>
    [...html.matchAll(/<\w[^>]* (?:href|src)="(?!https:|data:)([^"#]*)(?:#([^"]+))?"/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        if (file.startsWith('/') || !existsSync(target)) return true;
        return anchor && pages.has(target) && !pages.get(target).includes(`id="${anchor}"`);
      })
      .map(([, file, anchor]) => `${path}: ${file} ${anchor ?? ''}`),
  );
  expect(pages.size).toBeGreaterThan(100);
  expect(dead).toEqual([]);
});

it('shows the pictures of how to play, within the width of a phone', async () => {
  const page = await open(server.url, '', PHONE);
  await page.locator('.col-content').getByRole('link', { name: 'How to play' }).tap();
  await page.waitForURL(/How_to_play/);
  const pictures = page.locator('.col-content img');
  expect(await pictures.evaluateAll((all) => all.map((one) => one.naturalWidth > 0))).toEqual(
    Array(4).fill(true),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

it.each(SCREENS)('plays the game inside the site on a %s', async (_, screen) => {
  const page = await open(server.url, 'documents/Play.html', screen);
  const game = page.frameLocator('iframe');
  await expect
    .poll(
      async () => {
        for (const selector of ['.cf-lit', FITTING, DUE]) {
          const target = game.locator(selector).first();
          if (!(await target.count())) continue;
          // The computer players may move the table between the look and the click.
          await target.click({ timeout: 2000 }).catch(() => {});
          break;
        }
        return game.locator('.frame .cf-tile').count();
      },
      { timeout: 100_000 },
    )
    .toBeGreaterThan(4);
});

it.each(['game', 'score keeper'])(
  'opens the %s where the server drops .html, as `npx serve` does',
  async (name) => {
    const tidy = await serve('site', '/', { cleanUrls: true });
    onTestFinished(() => tidy.close());
    const page = await open(tidy.url, 'documents/Play.html');
    await page.frameLocator('iframe').locator('.frame').waitFor();
    await page.locator('.col-content').locator('.apps').getByRole('link', { name }).click();
    await page.getByRole('button').first().waitFor();
  },
);

it.each([
  'index',
  'documents/Play',
  'documents/Building_a_UI',
  'modules/chickenfoot-dominoes_element',
])('keeps %s and its title within the narrowest phone', async (path) => {
  const page = await open(server.url, `${path}.html`, SMALL_SCREENS[0][1]);
  const overflow = (node) => node.scrollWidth - node.clientWidth;
  expect(await page.locator('html').evaluate(overflow)).toBe(0);
  const [title, bar] = await Promise.all(
    ['.title', '.tsd-page-toolbar'].map((one) => page.locator(one).first().boundingBox()),
  );
  expect(title.height).toBeLessThanOrEqual(bar.height);
  expect(await page.locator('.title').first().evaluate(overflow)).toBe(0);
});

async function firstResultFor(page, query) {
  await page.locator('#tsd-search-input').fill('');
  await page.locator('#tsd-search-input').fill(query);
  const first = page.locator('#tsd-search-results a').first();
  return first.getAttribute('href', { timeout: 2000 }).catch(() => '');
}

it.each([
  ['reduce', 'functions/chickenfoot-dominoes.reduce'],
  ['viewFor', 'functions/chickenfoot-dominoes.viewFor'],
  ['createSession(', 'functions/chickenfoot-dominoes_session.createSession'],
  ['frozen-end', 'documents/Errors'],
  ["'stale-action'", 'documents/Errors'],
  ['newer-format', 'documents/Errors'],
  ['spokes: 6', 'documents/Rules_and_options'],
  ['six spokes', 'documents/Rules_and_options'],
  ['score keeper', 'documents/Real_tables'],
  ['^cloudflare~ +', 'documents/Networked_play.html#run-it-on-cloudflare'],
])('searches for %s, and finds %s first', async (query, path) => {
  const page = await open(server.url, '');
  await page.locator('#tsd-search-trigger').click();
  await expect.poll(() => firstResultFor(page, query), { timeout: 20_000 }).toContain(path);
});

it('has no search result that leads to a missing heading', () => {
  const [, packed] = /"(.*)"/.exec(read('site/assets/search.js'));
  const { rows } = JSON.parse(inflateSync(Buffer.from(packed, 'base64')));
  const sections = rows.map(({ url }) => url.split('#')).filter(([, anchor]) => anchor);
  const dead = sections.filter(([file, id]) => !read(`site/${file}`).includes(`id="${id}"`));
  expect(sections.length).toBeGreaterThan(100);
  expect(dead).toEqual([]);
});

it('has every page of the manual in the menu, in four groups', async () => {
  const page = await open(server.url, '');
  const menu = page.getByRole('navigation', { name: 'Manual' });
  const groups = await menu.getByRole('heading').allTextContents();
  expect(groups).toEqual(['Start', 'Guides', 'Reference', 'Contributing']);
  const titles = filesIn('docs', '.md').map((path) => /^# (.+)/.exec(read(path))[1]);
  expect(await menu.getByRole('link').allTextContents()).toEqual(expect.arrayContaining(titles));
  for (const entry of ['react', 'online']) {
    await menu.getByRole('link', { name: `chickenfoot-dominoes/${entry}` }).waitFor();
  }
});

async function expectOnFirstScreen(locator, { viewport }) {
  const { y, height } = await locator.boundingBox();
  expect(y + height).toBeLessThanOrEqual(viewport.height);
}

describe.each(SCREENS)('on the first screen of a %s', (_, screen) => {
  it('the front page has the game and the score keeper', async () => {
    const page = await open(server.url, '', screen);
    for (const name of ['Play the game', 'Open the score keeper']) {
      await expectOnFirstScreen(page.getByRole('link', { name, exact: true }), screen);
    }
  });

  it('the Play page has the hand', async () => {
    const page = await open(server.url, 'documents/Play.html', screen);
    await expectOnFirstScreen(page.frameLocator('iframe').locator('.hand'), screen);
  });

  it('an interface has the description of its first member', async () => {
    const path = 'interfaces/chickenfoot-dominoes_session.SessionOptions.html';
    const page = await open(server.url, path, screen);
    await expectOnFirstScreen(page.locator('.tsd-member .tsd-comment').first(), screen);
  });
});

it("runs the manual's page with no bundler, as it is written", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'chickenfoot-page-'));
  const installed = 'node_modules/chickenfoot-dominoes/dist/browser';
  cpSync('dist/browser', join(folder, installed), { recursive: true });
  const [, html] = /^```html\n(.*?)^```/ms.exec(read('docs/getting-started.md'));
  writeFileSync(join(folder, 'index.html'), html);
  const project = await serve(folder);
  onTestFinished(() => project.close().then(() => rmSync(folder, { recursive: true })));
  const page = await open(project.url, '');
  await expect.poll(() => page.locator('#table .cf-tile').count()).toBeGreaterThan(1);
});
