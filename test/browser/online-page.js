// Runs the command on loopback, and opens its page as different people would.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { gameControls } from './game-page.js';
import { launchBrowser, watchProblems } from './support.js';
import { PHONE } from './table.js';

/** What Chromium itself logs while a server is down. */
const REFUSED_CONNECTION = /WebSocket connection to .* failed|ERR_CONNECTION_REFUSED/;

export async function startServer(...flags) {
  const data = mkdtempSync(join(tmpdir(), 'chickenfoot-tables-'));
  let child;
  async function start(port) {
    const program = ['dist/command.js'];
    const all = [...program, '--port', port, '--data', data, '--pace', '0', ...flags];
    child = spawn(process.execPath, all, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [address] = await once(createInterface(child.stdout), 'line');
    return address;
  }
  const kill = async () => child.kill('SIGKILL') && once(child, 'exit');
  onTestFinished(() => kill().then(() => rmSync(data, { recursive: true, force: true })));
  const address = await start('0');
  return { url: `${address}/`, kill, restart: () => start(new URL(address).port) };
}

/** Takes away what a page at http://192.168.… does not have, as it is no secure context. */
function actInsecure() {
  for (const name of ['clipboard', 'share', 'serviceWorker']) delete Navigator.prototype[name];
  for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
}

/** Returns the function that opens an address on a new phone. A test fails if a page logs an error. */
export function withPhones() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  return async function newPhone(address, screen = PHONE) {
    const context = await browser.newContext({ ...screen, reducedMotion: 'reduce' });
    await context.addInitScript(actInsecure);
    const logs = [];
    onTestFinished(async () => {
      await context.close();
      expect(logs.flat().filter((line) => !REFUSED_CONNECTION.test(line))).toEqual([]);
    });
    async function newTab() {
      const page = await context.newPage();
      logs.push(watchProblems(page, new URL(address).origin));
      await page.goto(address);
      async function sitDown(name) {
        await page.getByLabel('Your name').fill(name);
        await page.keyboard.press('Enter');
      }
      return { ...gameControls(page, screen), newTab, sitDown, logs };
    }
    return newTab();
  };
}
