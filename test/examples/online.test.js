import { execFile } from 'node:child_process';
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join as joinPath } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { eventually, fateOfSocket, itIsAHome, join, newTable, sitDown } from './online-home.js';
import { ONLINE_SERVER, startServer } from './online-server.js';
import { node, root } from './run.js';

const scratch = mkdtempSync(joinPath(tmpdir(), 'chickenfoot-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A server with a folder of its own. It keeps its port through a restart. */
async function openHome(...flags) {
  const data = mkdtempSync(joinPath(scratch, 'tables-'));
  const start = (port) => startServer([...ONLINE_SERVER, '--port', port, '--data', data, ...flags]);
  let server = await start('0');
  return {
    data,
    address: server.address,
    fileOf: (url) => joinPath(data, `${basename(url)}.jsonl`),
    close: () => server.kill(),
    async restart(whileDown) {
      await server.kill();
      whileDown?.();
      server = await start(new URL(server.address).port);
    },
  };
}

async function homeForTest(...flags) {
  const home = await openHome(...flags);
  onTestFinished(home.close);
  return home;
}

async function startedTable(home) {
  const url = await newTable(home.address);
  const seats = [await sitDown(url, 'North'), await sitDown(url, 'East')];
  seats[0].start();
  await eventually(() => seats.forEach((seat) => expect(seat.getSnapshot().view).not.toBeNull()));
  const mover = seats[seats[0].getSnapshot().waitingFor.seat];
  return { url, mover, view: mover.getSnapshot().view };
}

describe('npm run online', () => {
  const home = {};
  beforeAll(async () => {
    // This builds the page.
    await promisify(execFile)('npm', ['run', 'online', '--', '--help'], { cwd: root });
    Object.assign(home, await openHome('--pace', '0', '--away', '3000'));
  }, 120_000);
  afterAll(() => home.close());

  itIsAHome(home);

  it('listens to this machine only', () => {
    expect(new URL(home.address).hostname).toBe('127.0.0.1');
  });

  it('refuses a site that has pointed its own name at this machine', async () => {
    const site = { origin: 'http://elsewhere.test', headers: { host: 'elsewhere.test' } };
    expect(await fateOfSocket(await newTable(home.address), site)).toBe(403);
  });
});

describe("a table's file", () => {
  it('goes on from the last whole line, if a crash cut a write off', async () => {
    const home = await homeForTest();
    const { url, mover, view } = await startedTable(home);
    await home.restart(() => appendFileSync(home.fileOf(url), `{"room":"${'x'.repeat(3000)}`));
    await eventually(() => expect(mover.act(view.legalActions[0])).toBe(true));
    await eventually(() => expect(mover.getSnapshot().view.step).toBe(view.step + 1));
    await home.restart();
    const watcher = join(url);
    await eventually(() => expect(watcher.getSnapshot().view?.step).toBe(view.step + 1));
  });

  it('is left as it is if it is damaged', async () => {
    const home = await homeForTest();
    const url = await newTable(home.address);
    await home.restart(() => writeFileSync(home.fileOf(url), 'not a table'));
    const seat = join(url, { name: 'North' });
    await eventually(() => expect(seat.getSnapshot().connection).toBe('closed'));
    expect(seat.getSnapshot().error.code).toBe('invalid-save');
    expect(readFileSync(home.fileOf(url), 'utf8')).toBe('not a table');
  });

  it('refuses a move while it cannot be written, and takes it once it can', async () => {
    const home = await homeForTest();
    const { mover, view } = await startedTable(home);
    renameSync(home.data, `${home.data}-away`);
    mover.act(view.legalActions[0]);
    await eventually(() => expect(mover.getSnapshot().error?.code).toBe('store-failed'));
    expect(mover.getSnapshot().view).toBe(view);
    expect((await fetch(`${home.address}/tables`, { method: 'POST' })).status).toBe(500);
    renameSync(`${home.data}-away`, home.data);
    mover.act(view.legalActions[0]);
    await eventually(() => expect(mover.getSnapshot().view.step).toBe(view.step + 1));
  });

  it('is deleted after 30 idle days, and no other file is', async () => {
    const home = await homeForTest();
    const [old, recent] = [await newTable(home.address), await newTable(home.address)];
    const age = (path, days) => utimesSync(path, new Date(), new Date(Date.now() - days * 864e5));
    await home.restart(() => {
      writeFileSync(joinPath(home.data, 'notes.jsonl'), '');
      age(joinPath(home.data, 'notes.jsonl'), 31);
      age(home.fileOf(old), 31);
      age(home.fileOf(recent), 29);
    });
    expect(readdirSync(home.data).sort()).toEqual([basename(home.fileOf(recent)), 'notes.jsonl']);
  });
});

it('refuses tables and connections beyond its caps, and evicts none', async () => {
  const home = await homeForTest('--max-tables', '2', '--max-connections', '1');
  const make = () => fetch(`${home.address}/tables`, { method: 'POST' });
  const url = await newTable(home.address);
  const answers = await Promise.all([make(), make(), make()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 503, 503]);
  const north = await sitDown(url, 'North');
  expect(await fateOfSocket(url)).toBe(503);
  expect(north.getSnapshot().connection).toBe('open');
});

it('lets a page of an origin that it is given make a table', async () => {
  const home = await homeForTest('--origin', 'http://localhost:5173/');
  const origin = 'http://localhost:5173';
  const made = await fetch(`${home.address}/tables`, { method: 'POST', headers: { origin } });
  expect([made.status, made.headers.get('access-control-allow-origin')]).toEqual([200, origin]);
});

it.each([
  [['--pace', 'slow'], '--pace is "slow"'],
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--port', '0', '--data', 'package.json/tables'], 'ENOTDIR'],
])('does not start with %j, and says why', async (flags, reason) => {
  const { status, stderr } = await node([...ONLINE_SERVER, ...flags]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});
