// The whole game in a few lines: with no framework, in Vue and in Svelte.

import { execSync } from 'node:child_process';
import { createGame, viewFor } from 'chickenfoot-dominoes';
import { renderSvg, renderTile } from 'chickenfoot-dominoes/ui';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP, DUE, FITTING, fixChance, PHONE } from './table.js';

let browser, server;
beforeAll(async () => {
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const name of ['vue', 'svelte']) {
    execSync(`npx vite build examples/${name} --logLevel warn`, { stdio: 'inherit', env });
  }
  server = await serve('.');
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Lets a page's timers run twenty times as fast, since these pages have no setting for the pace. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (task, ms = 0) => setTimeout(task, ms < 1000 ? ms / 20 : ms);
}

it.each([
  ['bare/', PHONE],
  ['vue/dist/', DESKTOP],
  ['svelte/dist/', DESKTOP],
])('plays examples/%s to its end', { timeout: 600_000 }, async (path, screen) => {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
  const problems = watchProblems(page, server.url);
  await fixChance(page);
  await page.addInitScript(hurry);
  await page.goto(`${server.url}examples/${path}`);
  await page.locator('.frame').waitFor();
  expect(await axeFindings(page)).toEqual([]);

  const { tap } = controls(page, screen);
  const isOver = page.getByRole('dialog', { name: /wins? the game\.$/ });
  const next = page.locator(
    `.cf-lit, ${FITTING}, ${DUE}, [part~="next-round"][aria-disabled="false"]`,
  );
  await next.or(isOver).first().waitFor();
  while (!(await isOver.count())) {
    await tap(next.first());
    await next.or(isOver).first().waitFor();
  }
  expect(await page.locator('.scores tbody tr').count()).toBe(4);
  expect(problems).toEqual([]);
  await page.close();
});

it("serves Vue's and Svelte's examples at once, from caches of their own", async () => {
  const servers = [];
  onTestFinished(() => Promise.all(servers.map((one) => one.close())));
  for (const name of ['vue', 'svelte']) {
    const options = {
      root: `examples/${name}`,
      logLevel: 'warn',
      server: { host: '127.0.0.1', port: 0 },
    };
    servers.push(await (await createServer(options)).listen());
  }
  expect(new Set(servers.map(({ config }) => config.cacheDir)).size).toBe(2);
  const page = await browser.newPage();
  for (const { resolvedUrls } of [...servers, servers[0]]) {
    await page.goto(resolvedUrls.local[0]);
    await page.locator('.frame').waitFor();
  }
  await page.close();
});

it('loads a table and a tile as images of their own', async () => {
  const page = await browser.newPage();
  const table = renderSvg(viewFor(createGame({ players: 4 }), 0), { highlight: ['9-9:0'] });
  for (const svg of [table, renderTile('9-4'), renderTile(null)]) {
    const width = await page.evaluate(async (text) => {
      const image = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(text)}`,
      });
      await image.decode();
      return image.naturalWidth;
    }, svg);
    expect(width).toBeCloseTo(Number(/ width="([\d.]+)"/.exec(svg)[1]), -0.5);
  }
  await page.close();
});
