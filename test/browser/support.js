// Chromium, and a file server for it to load pages from.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { delimiter, extname, join, resolve, sep } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (found) return found;
  throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to where it is.');
}

/** A headless Chromium, from the CHROMIUM variable or from PATH. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves a folder on loopback, under a path such as `/some/where/`. Its `url` ends with that. With
 * `cleanUrls` it sends `page.html` to `page`, and `folder/index.html` to `folder`.
 */
export async function serve(folder, base = '/', { cleanUrls = false } = {}) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
      if (cleanUrls && path.endsWith('.html')) {
        const location = path.replace(/(\/index)?\.html$/, '') || '/';
        return response.writeHead(301, { location }).end();
      }
      const asked = join(root, path.slice(base.length), path.endsWith('/') ? 'index.html' : '');
      const guesses = cleanUrls ? [`${asked}.html`, join(asked, 'index.html')] : [];
      const file = guesses.find((guess) => existsSync(guess)) ?? asked;
      if (!path.startsWith(base) || !file.startsWith(root + sep)) throw new Error('Not served');
      const body = await readFile(file);
      response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}

/** A list that fills with a page's errors and warnings, and its requests to anywhere but `url`. */
export function watchProblems(page, url) {
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(message.text());
  });
  page.on('request', (request) => {
    const address = request.url();
    if (/^https?:/.test(address) && !address.startsWith(url)) problems.push(`Asked for ${address}`);
  });
  return problems;
}

/** The serious and critical findings of axe on a page as it now stands. */
export async function axeFindings(page) {
  const source = await readFile(createRequire(import.meta.url).resolve('axe-core'), 'utf8');
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(source);
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
