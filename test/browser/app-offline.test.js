// The app on a home screen: its service worker, on a server of files alone.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fixture, withApp } from './app-page.js';
import { serve } from './support.js';

const open = withApp();
const workerIsReady = ({ page }) =>
  page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

/** A site with these files, to which `deploy` copies the app. */
async function site(files, options) {
  const folder = mkdtempSync(join(tmpdir(), 'chickenfoot-site-'));
  const deploy = () => cpSync('dist/app', folder, { recursive: true });
  deploy();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const server = await serve(folder, '/', options);
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  return { ...server, deploy };
}

it.each(['', 'score-keeper/'])(
  'can be installed at /%s, to play and keep score with no network',
  async (path) => {
    const server = await site({});
    const app = await open({ at: `${server.url}${path}#home`, hasWorker: true });
    const devTools = await app.page.context().newCDPSession(app.page);
    const { data, errors } = await devTools.send('Page.getAppManifest');
    expect([JSON.parse(data).display, errors]).toEqual(['standalone', []]);
    await workerIsReady(app);
    await server.close();
    await app.page.reload();
    await app.press(/^Play online/);
    await app.reads(/Check your connection/);
    await app.press(/^Learn to play/, 'Hint');
    await app.reads(/^Hint: /);
    await app.press('Menu', 'Home', /^Keep score/);
    await app.start('Ana, Bo');
    await app.page.reload();
    expect(await app.standings()).toEqual(['Ana 0', 'Bo 0']);
  },
);

it("leaves the site's other pages alone", async () => {
  const server = await site({ 'about.html': '<link rel="icon" href="data:,"><h1>About us</h1>' });
  const app = await open({ at: server.url, hasWorker: true });
  await workerIsReady(app);
  await app.page.goto(`${server.url}about.html`);
  expect(await app.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  expect(await app.text('h1')).toBe('About us');
});

it('takes over from the score keeper of 0.3.0, which answered every address from its cache', async () => {
  const server = await site({
    'score-keeper/service-worker.js': readFileSync('test/fixtures/0.3.0/service-worker.txt'),
    'score-keeper/index.html':
      '<link rel="icon" href="icon.svg"><h1>The old page</h1><script src="keeper.js"></script>',
    'score-keeper/keeper.js': "navigator.serviceWorker.register('service-worker.js')",
    'score-keeper/keeper.css': '',
  });
  const storage = fixture('0.2.0/score-keeper').betweenRounds;
  const app = await open({ at: `${server.url}score-keeper/`, storage, hasWorker: true });
  await workerIsReady(app);
  server.deploy();
  await app.page.reload();
  expect(await app.text('h1')).toBe('The old page');
  // The browser looks for a new worker once a page has been open for a moment.
  await app.page.evaluate(
    () => new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done())),
  );
  await app.page.reload();
  expect(await app.text('h1')).toBe('Round 2 of 3');
  await server.close();
  await app.page.reload();
  expect(await app.standings()).toEqual(['Cy 17', 'Ana 50', 'Bo 60']);
});

it("opens at its folder's name with no slash, on a host that drops .html", async () => {
  const server = await site({}, { cleanUrls: true });
  const app = await open({ at: server.url });
  await app.page.goto(`${server.url}score-keeper`, { waitUntil: 'commit' });
  await app.page.locator('#names').waitFor();
  expect(app.page.url()).toBe(`${server.url}score-keeper/`);
});
