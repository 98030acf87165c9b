// The manual's own configuration of nginx, with TLS and under a path, on this machine.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join as joinPath } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { read } from '../docs/pages.js';
import { eventually, join, playGame, sitDown, socketsWith, socketUrl } from './home.js';
import { openHome, scratchFolder } from './support.js';

const MANUAL = read('docs/hosting.md');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function behindProxy(change = (site) => site) {
  const folder = scratchFolder();
  const file = (name) => joinPath(folder, name);
  const origin = `https://127.0.0.1:${await freePort()}`;
  const [, flags] = /^ExecStart=.*chickenfoot-dominoes (.*)$/m.exec(MANUAL);
  const own = flags.replace('https://example.com', origin).replace(/--data \S+ /, '');
  const home = await openHome(...own.split(' '));

  const names = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${file('privkey.pem')}`;
  const flagsOfKey = `req -x509 ${key} -out ${file('fullchain.pem')} ${names}`.split(' ');
  execFileSync('openssl', flagsOfKey, { stdio: 'ignore' });
  const site = /^```nginx\n(.*?)^```/ms
    .exec(MANUAL)[1]
    .replace('listen 443', `listen ${new URL(origin).host}`)
    .replaceAll('/etc/letsencrypt/live/example.com', folder)
    .replace('http://127.0.0.1:8080', home.address);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${file(kind)};`,
  );
  const http = `access_log off; ${temporary.join(' ')} ${change(site)}`;
  const main = `daemon off; master_process off; pid ${file('pid')}; events {} http { ${http} }`;
  writeFileSync(file('nginx.conf'), main);
  const nginx = spawn('/usr/sbin/nginx', ['-c', file('nginx.conf'), '-e', file('errors')]);
  onTestFinished(() => nginx.kill('SIGKILL'));

  const ca = readFileSync(file('fullchain.pem'));
  const address = `${origin}/dominoes`;
  async function ask(path, method) {
    const asked = request(address + path, { ca, method, headers: { origin } }).end();
    return text((await once(asked, 'response'))[0]);
  }
  await eventually(async () => expect(await ask('/')).toContain('<title>Chicken Foot'));
  const url = socketUrl(address, JSON.parse(await ask('/tables', 'POST')).id);
  return { home, url, options: { WebSocket: socketsWith({ ca, origin }) } };
}

it('plays a game through it', async () => {
  const { home, url, options } = await behindProxy();
  await playGame([await sitDown(url, 'North', options), await sitDown(url, 'East', options)]);
  expect(home.server.stderr).toBe('');
});

it('says what is wrong, on the page and in the log, if WebSockets are not forwarded', async () => {
  const { home, url, options } = await behindProxy((site) => site.replace(/.*upgrade.*/gi, ''));
  const seat = join(url, options);
  await eventually(() => expect(seat.getSnapshot().error?.facts.type).toBe('cannot-reach'));
  await eventually(() => expect(home.server.stderr).toContain('Upgrade and Connection headers'));
});
