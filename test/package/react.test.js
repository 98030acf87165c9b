// An app on the installed package, in each React that it supports: typed, rendered on a server,
// hydrated under StrictMode, and played to the end.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { launchBrowser, serve, watchProblems } from '../browser/support.js';
import { controls, DESKTOP, takeTurn } from '../browser/table.js';
import { install, projectWith, root, run } from './project.js';

const { scratch, tarball } = inject('packed');

describe.each([18, 19])('in React %i', (version) => {
  let folder;
  beforeAll(async () => {
    const names = ['react', 'react-dom', '@types/react', '@types/react-dom'];
    folder = await projectWith(scratch, tarball, ...names.map((name) => `${name}@${version}`));
  });

  function compile(name, options) {
    const [entry, outfile] = [`./react/${name}`, `page/${name}.js`];
    const common = { absWorkingDir: folder, bundle: true, jsx: 'automatic' };
    return build({ ...common, entryPoints: [entry], outfile, ...options });
  }

  async function renderOnServer() {
    await compile('server', { platform: 'node', packages: 'external' });
    const { stdout, stderr } = await run(folder, 'node', 'page/server.js');
    expect(stderr).toBe('');
    return stdout;
  }

  it('has types', async () => {
    const compilerOptions = {
      ...{ module: 'esnext', moduleResolution: 'bundler', target: 'es2022', jsx: 'react-jsx' },
      ...{ strict: true, noEmit: true, types: [] },
    };
    const config = JSON.stringify({ compilerOptions, include: ['react'] });
    writeFileSync(join(folder, 'tsconfig.json'), config);
    expect((await run(root, 'npx', 'tsc', '--project', folder)).stdout).toBe('');
  });

  it('renders an empty table on a server', async () => {
    const html = await renderOnServer();
    expect(html).toContain('<p id="phase">loading</p>');
    expect(html).toMatch(/<chickenfoot-table[^>]* class="mine"/);
  });

  async function openPage(html, script) {
    await compile(script, { format: 'esm' });
    writeFileSync(join(folder, 'page/index.html'), html);
    const [server, browser] = await Promise.all([serve(join(folder, 'page')), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage(DESKTOP);
    const problems = watchProblems(page, server.url);
    await page.goto(server.url);
    await page.locator('.frame').waitFor();
    return { page, problems, table: controls(page, DESKTOP) };
  }

  if (version >= 19) {
    it('keeps a game that <Activity> hides, paused, and disposes of it when it unmounts', async () => {
      const html =
        '<link rel="icon" href="data:,"><p id="root"></p><script type="module" src="activity.js"></script>';
      const { page, problems, table } = await openPage(html, 'activity');
      const show = (mode) => page.evaluate((given) => window.show(given), mode);
      const sessions = () =>
        page.evaluate(() =>
          window.made.map(({ getSnapshot, isDisposed }) => [getSnapshot().isPaused, isDisposed]),
        );
      await takeTurn(table, table.tap, '.screen');
      const step = await table.step();
      await show('hidden');
      await expect.poll(sessions).toEqual([[true, false]]);
      await show('visible');
      await expect.poll(sessions).toEqual([[false, false]]);
      expect(await table.step()).toBe(step);
      for (const mode of ['hidden', null]) await show(mode);
      await expect.poll(sessions).toEqual([[true, true]]);
      expect(problems).toEqual([]);
    });
  }

  it('hydrates with no warning, plays a game, and hears each play once', async () => {
    const { page, problems, table } = await openPage(await renderOnServer(), 'client');
    const text = (id) => page.locator(id).textContent();
    while (await takeTurn(table, table.tap, '#phase:text-is("game-over")'));

    const plays = Number(await text('#tiles-down')) - 1;
    expect(plays).toBeGreaterThan(6);
    await expect.poll(() => text('#plays-heard')).toBe(String(plays));
    expect(problems).toEqual([]);
  });
});

async function expectToInstallBeside(...others) {
  const folder = await projectWith(scratch, ...others);
  await install(folder, '--strict-peer-deps', tarball);
  expect((await run(folder, 'node', 'play.mjs')).stderr).toBe('');
}

it('is installed beside an older fast-check and an older React', () =>
  expectToInstallBeside('fast-check@3', 'react@17'));

it('is installed beside a React that is newer than any so far', () => {
  const react = mkdtempSync(join(scratch, 'react-'));
  writeFileSync(join(react, 'package.json'), '{ "name": "react", "version": "99.0.0-next.1" }');
  return expectToInstallBeside(react);
});
