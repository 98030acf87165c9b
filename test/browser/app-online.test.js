// The app's online tables, against the package's command on loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { withApp } from './app-page.js';
import { expectRoomForTable, NARROW, PHONE, SMALLEST, takeTurn } from './table.js';

const open = withApp();
const ONLINE = /^Play online/;

async function startServer(...flags) {
  const data = mkdtempSync(join(tmpdir(), 'chickenfoot-tables-'));
  let child;
  async function start(port) {
    const all = ['dist/command.js', '--port', port, '--data', data, '--pace', '0', ...flags];
    child = spawn(process.execPath, all, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [address] = await once(createInterface(child.stdout), 'line');
    return address;
  }
  const kill = async () => child.kill('SIGKILL') && once(child, 'exit');
  onTestFinished(() => kill().then(() => rmSync(data, { recursive: true, force: true })));
  const address = await start('0');
  return { url: `${address}/`, kill, restart: () => start(new URL(address).port) };
}

/** Takes away what else a page at http://192.168.… does not have. */
function actInsecure() {
  for (const name of ['clipboard', 'share', 'storage']) delete Navigator.prototype[name];
  for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
}

async function newPhone(at, options) {
  const before = (page) => page.addInitScript(actInsecure);
  const phone = await open({ at, screen: PHONE, before, ...options });
  const nameBox = phone.page.locator('.name-form input');
  const sitDown = (name) => nameBox.fill(name).then(() => nameBox.press('Enter'));
  return { ...phone, nameBox, sitDown, link: () => phone.page.inputValue('.invitation input') };
}

async function makeTable(server, options) {
  const owner = await newPhone(server.url, options);
  await owner.press(owner.page.locator('.door').nth(3));
  await owner.sitDown('North');
  return { owner, link: await owner.link() };
}

it('keeps the hands through a reload and a killed server, and lists the table at home', async () => {
  const server = await startServer();
  const { owner: north, link } = await makeTable(server);
  expect(link).toMatch(new RegExp(`^${server.url}#table=[0-9a-f]{32}$`));
  await north.press('Menu', 'Home');
  const doorOf = ({ page }) => page.locator('.door').first().innerText();
  await expect.poll(() => doorOf(north)).toBe('Your online table\nNorth');

  // A chat app has turned its # into %23, and taken in the full stop of the sentence.
  const east = await newPhone(`${link.replace('#', '%23')}.`);
  await east.sitDown('East');
  await expect.poll(() => doorOf(north)).toBe('Your turn at your online table\nNorth, East');
  await north.press(/^Your turn at/, 'Start');
  await expect.poll(east.hand).toHaveLength(7);
  const isOnTurn = async ({ page }) => (await page.title()) === 'Your turn · Chicken Foot';
  await expect.poll(async () => (await isOnTurn(north)) !== (await isOnTurn(east))).toBe(true);
  const [mover, waiter] = (await isOnTurn(north)) ? [north, east] : [east, north];

  const hand = await waiter.hand();
  await waiter.press('Chat');
  await waiter.back();
  await waiter.page.locator('.screen').waitFor({ state: 'detached' });
  await waiter.press('Menu', 'Home');
  await expect.poll(() => doorOf(waiter)).toBe('Your online table\nNorth, East');
  while (await isOnTurn(mover))
    await takeTurn(mover, mover.press, '[data-step] .prompt:not(.marked)');
  await waiter.press(/^Your turn at/);
  await waiter.page.locator('.frame').waitFor();
  await waiter.page.reload();
  await expect.poll(waiter.hand).toEqual(hand);
  await server.kill();
  const connection = waiter.page.locator('[part~="connection"]');
  await connection.waitFor();
  await server.restart();
  await connection.waitFor({ state: 'detached', timeout: 60_000 });
  expect(await waiter.hand()).toEqual(hand);
});

it('offers the name that was last used, and asks the browser to keep the seat', async () => {
  const before = (page) =>
    page.addInitScript(() => (navigator.storage.persist = async () => (window.isKept = true)));
  const storage = { 'chickenfoot.name': '007' };
  const phone = await newPhone((await startServer()).url, { storage, before });
  await phone.press(ONLINE);
  expect(await phone.nameBox.inputValue()).toBe('007');
  await phone.sitDown('Abuela');
  await expect.poll(() => phone.page.evaluate(() => window.isKept)).toBe(true);
  await phone.press('Menu', 'Home', ONLINE);
  expect(await phone.nameBox.inputValue()).toBe('Abuela');
});

it('invites to the address that --lan printed, from a page on this machine', async () => {
  const server = await startServer();
  const address = 'http://192.168.1.20:8080';
  const answer = (route) =>
    route.request().method() === 'GET'
      ? route.fulfill({ json: { online: true, address } })
      : route.continue();
  const { owner } = await makeTable(server, { before: (page) => page.route('**/tables', answer) });
  await expect.poll(owner.link).toMatch(new RegExp(`^${address}/#table=[0-9a-f]{32}$`));
  const preview = await (await fetch(server.url)).text();
  expect(preview).toMatch(/"og:title" content="You are invited to play/);
});

it('leaves room for the table with 8 players in Spanish, under a question or the tracker', async () => {
  const server = await startServer();
  const { owner, link } = await makeTable(server, { screen: { ...NARROW, locale: 'es' } });
  const { page } = owner;
  await (await newPhone(link)).sitDown('Guadalupe');
  await page.fill('#set', '12');
  for (let seats = 2; seats < 8; seats++) {
    await expect.poll(() => page.locator('.players li').count()).toBe(seats);
    await page.locator('[part~="add-computer"]').click();
  }
  await page.locator('.players li').nth(7).waitFor();
  await owner.press(page.locator('[part~="start"]'));
  await page.locator('.frame').waitFor();
  await (await newPhone(link)).press('Take a seat', "That's me");
  await page.locator('.question.asked-for').waitFor();
  async function expectRoomEitherWayUp() {
    for (const { viewport } of SMALLEST) {
      await page.setViewportSize(viewport);
      await expectRoomForTable(owner);
    }
  }
  await expectRoomEitherWayUp();
  await owner.press('Rechazar', 'Recuento');
  await page.locator('.question').waitFor({ state: 'detached' });
  await expectRoomEitherWayUp();
  await owner.expectUsable();
});

it('says when a link is wrong, and when the server has no room for a table', async () => {
  const server = await startServer('--max-tables', '1');
  for (const id of ['0'.repeat(32), 'cut-short', '']) {
    await (await newPhone(`${server.url}#table=${id}`)).reads(/no table at this link.*expired/);
  }
  await makeTable(server);
  const late = await newPhone(server.url);
  await late.press(ONLINE);
  await late.reads('A table could not be opened');
  expect(late.problems.splice(0).join()).toContain('503');
});

it('says that a server of files alone has no tables', async () => {
  const app = await open();
  await app.press(/Not offered on this site/);
  expect(await app.text('.notice')).toContain('no online tables');
  await app.press('Dismiss');
  await app.page.evaluate(() => void (location.hash = 'table=abc'));
  await app.reads('no online tables');
});
