// The manual's samples of a whole game: in Vue, in Svelte and with no bundler.

import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { createGame, viewFor } from 'chickenfoot-dominoes';
import { renderSvg, renderTile } from 'chickenfoot-dominoes/ui';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { read } from '../docs/pages.js';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';
import { controls, DESKTOP, DUE, FITTING, fixChance, PHONE } from './table.js';

// Inside the repository, where the package's name resolves to its build.
const FOLDER = 'temp/frameworks';

const sampleIn = (language) =>
  read('docs/frameworks.md').split(`\`\`\`${language}\n`)[1].split('```')[0];

async function buildApp(name, plugin, mount) {
  const root = `${FOLDER}/${name}`;
  mkdirSync(root, { recursive: true });
  writeFileSync(`${root}/App.${name}`, sampleIn(name));
  const head = '<!doctype html><html lang="en"><link rel="icon" href="data:,"><title>Game</title>';
  const script = `<script type="module">import App from './App.${name}'; ${mount}</script>`;
  writeFileSync(`${root}/index.html`, `${head}<main></main>${script}`);
  await build({ root, base: './', configFile: false, logLevel: 'warn', plugins: [plugin] });
}

let browser, server;
beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  const isCustomElement = (tag) => tag.startsWith('chickenfoot-');
  await buildApp(
    'vue',
    vue({ template: { compilerOptions: { isCustomElement } } }),
    "import { createApp } from 'vue'; createApp(App).mount('main');",
  );
  await buildApp(
    'svelte',
    svelte({ configFile: false }),
    "import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });",
  );
  const installed = `${FOLDER}/bare/node_modules/chickenfoot-dominoes/dist/browser`;
  cpSync('dist/browser', installed, { recursive: true });
  writeFileSync(`${FOLDER}/bare/index.html`, sampleIn('html'));
  server = await serve(FOLDER);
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
])('plays %s to its end', { timeout: 600_000 }, async (path, screen) => {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
  const problems = watchProblems(page, server.url);
  await fixChance(page);
  await page.addInitScript(hurry);
  await page.goto(`${server.url}${path}`);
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
  expect(problems).toEqual([]);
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
