// An app on the installed package, in each React that it supports: typed, rendered on a server,
// hydrated under StrictMode, and played to the end.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { launchBrowser, serve, watchProblems } from '../browser/support.js';
import { controls, DESKTOP, takeTurn } from '../browser/table.js';
import { projectWith, root, run } from './project.js';

const { scratch, tarball } = inject('packed');

describe.each([18, 19])('in React %i', (version) => {
  let folder;
  beforeAll(async () => {
    const names = ['react', 'react-dom', '@types/react', '@types/react-dom'];
    folder = await projectWith(scratch, tarball, ...names.map((name) => `${name}@${version}`));
  });

  function compile(name, options) {
    const [entry, outfile] = [`react/${name}.tsx`, `page/${name}.js`];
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

  it('hydrates with no warning, plays a game, and hears each play once', async () => {
    writeFileSync(join(folder, 'page/index.html'), await renderOnServer());
    await compile('client', { format: 'esm' });
    const [server, browser] = await Promise.all([serve(join(folder, 'page')), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage(DESKTOP);
    const problems = watchProblems(page, server.url);
    await page.goto(server.url);
    await page.locator('.frame').waitFor();

    const text = (id) => page.locator(id).textContent();
    const table = controls(page, DESKTOP);
    while (await takeTurn(table, table.tap, '#phase:text-is("game-over")'));

    const plays = Number(await text('#tiles-down')) - 1;
    expect(plays).toBeGreaterThan(6);
    await expect.poll(() => text('#plays-heard')).toBe(String(plays));
    expect(problems).toEqual([]);
  });
});
