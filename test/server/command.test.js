import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join as joinPath } from 'node:path';
import { describe, expect, it } from 'vitest';
import { node, root } from '../examples/run.js';
import { eventually, fateOfSocket, idlers, itIsAHome, newTable, sitDown } from './home.js';
import { socketsWith } from './home.js';
import { COMMAND, openHome, scratchFolder, startServer } from './support.js';

describe('the command', () => itIsAHome(() => openHome('--pace', '0', '--away', '1000')));

it("listens to this machine alone, says how to let phones in, and keeps to the user's own folder", async () => {
  const own = scratchFolder();
  const env = { XDG_DATA_HOME: own };
  const server = await startServer([process.execPath, COMMAND, '--port', '0'], { env });
  await newTable(server.address);
  expect(new URL(server.address).hostname).toBe('127.0.0.1');
  expect(server.stdout).toContain('--lan');
  const folder = joinPath(own, 'chickenfoot-dominoes');
  const paths = [folder, ...readdirSync(folder).map((name) => joinPath(folder, name))];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

it('gives phones its address, as text, as a QR code and for invitations', async () => {
  const { address, server } = await openHome('--lan', '--host', '127.0.0.2');
  expect(await (await fetch(`${address}/tables`)).json()).toEqual({ online: true, address });
  expect(address).toContain('127.0.0.2');
  expect(server.stdout).toMatch(/█▄/);
});

it('has --help and --version', async () => {
  const { version } = JSON.parse(readFileSync(joinPath(root, 'package.json'), 'utf8'));
  expect((await node([COMMAND, '--version'])).stdout).toBe(`${version}\n`);
  expect((await node([COMMAND, '--help'])).stdout).toContain('--lan');
});

it('does not start, and says why in a line, for a bad flag, a port or a folder', async () => {
  const { address, data } = await openHome();
  const free = ['--data', scratchFolder()];
  for (const [flags, reason] of [
    [['--pace', 'slow'], "--pace is 'slow'"],
    [['--prot', '1'], "Unknown option '--prot'"],
    [['--port'], '--port'],
    [['--host', ''], '--host is empty'],
    [['--origin', 'example.com'], 'https://example.com'],
    [[...free, '--port', new URL(address).port], 'is in use'],
    [['--port', '0', '--data', 'package.json/tables'], 'cannot be written to'],
    [['--port', '0', '--data', `${data}/.`], 'Another server is already using'],
  ]) {
    const { status, stdout, stderr } = await node([COMMAND, ...flags]);
    expect({ status, stdout, lines: stderr.split('\n') }).toEqual({
      status: 1,
      stdout: '',
      lines: [expect.stringContaining(reason), ''],
    });
  }
});

it('serves pages compressed, and cached by their hashes', async () => {
  const { address } = await openHome();
  const page = await fetch(address);
  const [script] = /assets\/[\w-]+\.js/.exec(await page.text());
  const { headers } = await fetch(`${address}/${script}`);
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(headers.get('cache-control')).toContain('immutable');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const asked = get(address, { headers: { 'if-none-match': page.headers.get('etag') } });
  expect((await once(asked, 'response'))[0].resume().statusCode).toBe(304);
});

it('outlives any request, however malformed', async () => {
  const { address, server } = await openHome();
  const table = new URL(await newTable(address)).pathname;
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket';
  const paths = [
    '/',
    '/%',
    '/%00',
    '/../package.json',
    '//',
    '*',
    '/%23%0d%0a',
    '/tables/%',
    table,
  ];
  const headers = ['Range: bytes=5-2', 'Origin: \xff', 'If-None-Match: "', 'Host:', upgrade];
  for (const request of paths.flatMap((path) => headers.map((header) => [path, header]))) {
    const socket = connect(new URL(address).port, '127.0.0.1').on('error', () => {});
    socket.end(`GET ${request[0]} HTTP/1.1\r\nHost: localhost\r\n${request[1]}\r\n\r\n`, 'latin1');
    const answer = (await socket.toArray().catch(() => [])).join('');
    expect(answer).not.toContain('devDependencies');
  }
  expect((await fetch(address)).status).toBe(200);
  expect(server.stderr).not.toContain('    at ');
});

it('refuses a site that has pointed its own name at this machine, and lets in one that it is given', async () => {
  const { address, server } = await openHome('--origin', 'http://localhost:5173/');
  const site = { origin: 'http://elsewhere.test', headers: { host: 'elsewhere.test' } };
  expect(await fateOfSocket(await newTable(address), site)).toBe(403);
  await eventually(() => expect(server.stderr).toContain('elsewhere.test'));
  const origin = 'http://localhost:5173';
  const made = await fetch(`${address}/tables`, { method: 'POST', headers: { origin } });
  expect([made.status, made.headers.get('access-control-allow-origin')]).toEqual([200, origin]);
});

describe('one client cannot spoil it for the rest', () => {
  const make = async (address, from) => {
    const headers = { 'x-forwarded-for': from };
    return (await fetch(`${address}/tables`, { method: 'POST', headers })).status;
  };

  it('by making tables, whatever address it claims', async () => {
    const { address } = await openHome();
    const statuses = [];
    for (let made = 0; made < 61; made++) statuses.push(await make(address, `10.0.0.${made}`));
    expect(statuses).toEqual([...Array(60).fill(200), 429]);
  });

  it("behind a trusted proxy, which has the last word on a client's network", async () => {
    const flags = ['--proxy-header', 'X-Forwarded-For', '--tables-per-address', '1'];
    const { address } = await openHome(...flags, '--max-tables', '4');
    const statuses = [];
    for (const from of [
      ...['10.0.0.1', '10.0.0.9, 10.0.0.1', '::ffff:10.0.0.1', '10.0.0.2'],
      ...['2001:db8::1', '[2001:DB8:0:0:5::2]:80', '2001:db8:0:1::1', '10.0.0.3'],
    ]) {
      statuses.push(await make(address, from));
    }
    expect(statuses).toEqual([200, 429, 429, 200, 200, 429, 200, 503]);
  });

  it.each(['--max-connections', '--connections-per-address'])('by filling %s', async (flag) => {
    const { address } = await openHome(flag, '3');
    const [url, other] = [await newTable(address), await newTable(address)];
    const north = await sitDown(url, 'North');
    await idlers(other, 5);
    const seats = [north, await sitDown(url, 'East'), await sitDown(url, 'South')];
    // With only seated people left, nobody is pushed out.
    expect(await fateOfSocket(url)).toBe(503);
    expect(seats.map((seat) => seat.getSnapshot().connection)).toEqual(['open', 'open', 'open']);
    if (flag === '--max-connections') return;
    await sitDown(url, 'West', { WebSocket: socketsWith({ localAddress: '127.0.0.2' }) });
  });
});
