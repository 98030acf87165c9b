// Real Web Workers, which fail in ways that no stand-in shows.

import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { launchBrowser, serve } from './support.js';

let browser, server, page;
beforeAll(async () => {
  server = await serve('.');
  browser = await launchBrowser();
  page = await browser.newPage();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Gives the page the library, `start(script)` for a worker, and `ask(player)` for its answer. */
const SET_UP = `(async () => {
  const dist = new URL('/dist/browser/', location).href;
  Object.assign(window, await import(dist + 'index.js'), await import(dist + 'ai.js'));
  const imports = 'import { easy, serveStrategy } from "' + dist + 'ai.js";';
  window.start = (script) => {
    const blob = new Blob([imports, script], { type: 'text/javascript' });
    return new Worker(URL.createObjectURL(blob), { type: 'module' });
  };
  const view = viewFor(createGame({ players: 2, deals: [{ hands: [['9-4'], ['1-0']], lead: 0 }] }), 0);
  window.ask = (player) =>
    player.choose(view, () => 0.5).then(
      ({ tile }) => tile,
      ({ code, message }) => code + ': ' + message,
    );
})()`;

beforeEach(async () => {
  await page.goto(`${server.url}LICENSE`);
  await page.evaluate(SET_UP);
});

const SERVE = 'serveStrategy(self, easy());';
const PAUSE = 'await new Promise((done) => setTimeout(done, 200));';
const STRAY = 'setTimeout(() => { throw new Error("stray"); });';

it.each([
  ['awaits something first', PAUSE + SERVE],
  ['has a stray error first', STRAY + PAUSE + SERVE],
  ['has a stray error at each message', `${SERVE} onmessage = () => { throw new Error("x"); };`],
])('gets moves from a worker that %s', async (_, script) => {
  const answers = await page.evaluate(async (text) => {
    const player = window.workerStrategy(window.start(text));
    return [await window.ask(player), await window.ask(player)];
  }, script);
  expect(answers).toEqual(['9-4', '9-4']);
});

it.each([
  ['is not there', "new Worker('/nowhere.js', { type: 'module' })", 'did not load'],
  ['imports what is not there', `start('import "chickenfoot-dominoes/ai";')`, 'did not load'],
  ['throws as it loads', `start('throw new Error("broken");')`, 'broken'],
])('needs no time limit to give up a worker that %s', async (_, worker, cause) => {
  const answer = await page.evaluate(
    `ask(workerStrategy(${worker}, 'A', { timeoutMs: Infinity }))`,
  );
  expect(answer).toMatch(new RegExp(`^strategy-failed: .*${cause}`));
});

it('gives up a terminated worker when its time is up', async () => {
  const answers = await page.evaluate(async (text) => {
    const worker = window.start(text);
    const first = await window.ask(window.workerStrategy(worker));
    worker.terminate();
    return [first, await window.ask(window.workerStrategy(worker, 'A', { timeoutMs: 100 }))];
  }, SERVE);
  expect(answers).toEqual(['9-4', expect.stringMatching(/^strategy-failed: .*timeoutMs of 100/)]);
});

it("stops a game between Hards on the page's own thread", async () => {
  const stopped = await page.evaluate(`
    playGameAsync({ strategies: [hard(), hard()], seed: 1, signal: AbortSignal.timeout(20) })
      .catch(({ name }) => name)`);
  expect(stopped).toBe('TimeoutError');
});
