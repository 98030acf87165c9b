// The tables' files, through crashes, editors and full disks.

import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join as joinPath } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../examples/run.js';
import { autoplay, eventually, join, newTable, sitDown, socketUrl } from './home.js';
import { openHome } from './support.js';

const viewOf = (seat) => seat.getSnapshot().view;

async function startedTable(home, setup = {}) {
  const url = await newTable(home.address);
  const seats = [await sitDown(url, 'North'), await sitDown(url, 'East')];
  seats[0].setUp(setup);
  seats[0].start();
  await eventually(() => seats.forEach((seat) => expect(viewOf(seat)).not.toBeNull()));
  const mover = () => seats[seats[0].getSnapshot().waitingFor.seat];
  async function move() {
    const { step, legalActions } = viewOf(mover());
    await eventually(() => expect(mover().act(legalActions[0])).toBe(true));
    await eventually(() => seats.forEach((seat) => expect(viewOf(seat).step).toBe(step + 1)));
  }
  return { url, seats, mover, move };
}

async function storedStep(url) {
  const watcher = join(url);
  await eventually(() => expect(viewOf(watcher)).not.toBeNull());
  return viewOf(watcher).step;
}

it.each([
  ['a write that a crash cut off', (text) => `${text}{"room":"${'x'.repeat(3000)}`],
  ['no final newline', (text) => text.trimEnd()],
  [
    'a byte order mark, CRLF and blank lines',
    (text) => `\ufeff${text}\n \n`.replaceAll('\n', '\r\n'),
  ],
])('keeps every move of a file with %s, and goes on from it', async (_, change) => {
  const home = await openHome();
  const { url, move } = await startedTable(home);
  await move();
  const file = home.fileOf(url);
  await home.restart(() => writeFileSync(file, change(readFileSync(file, 'utf8'))));
  expect(await storedStep(url)).toBe(1);
  await move();
  await home.restart();
  expect(await storedStep(url)).toBe(2);
});

it('leaves a damaged file as it is, and says which it is', async () => {
  const home = await openHome();
  const url = await newTable(home.address);
  await home.restart(() => writeFileSync(home.fileOf(url), 'not a table'));
  const seat = join(url, { name: 'North' });
  await eventually(() => expect(seat.getSnapshot().connection).toBe('closed'));
  expect(seat.getSnapshot().error.code).toBe('invalid-save');
  expect(readFileSync(home.fileOf(url), 'utf8')).toBe('not a table');
  expect(home.server.stderr).toContain(basename(home.fileOf(url)));
});

it('refuses a move while it cannot be written, and takes it once it can', async () => {
  const home = await openHome();
  const { mover, move } = await startedTable(home);
  renameSync(home.data, `${home.data}-away`);
  mover().act(viewOf(mover()).legalActions[0]);
  await eventually(() => expect(mover().getSnapshot().error?.code).toBe('store-failed'));
  expect((await fetch(`${home.address}/tables`, { method: 'POST' })).status).toBe(500);
  renameSync(`${home.data}-away`, home.data);
  await move();
});

it('does not write over what another program has added to a file', async () => {
  const home = await openHome();
  const { url, mover, move } = await startedTable(home);
  appendFileSync(home.fileOf(url), '{"room":{"turnMs":60000},"actions":[]}\n');
  mover().act(viewOf(mover()).legalActions[0]);
  await eventually(() => expect(mover().getSnapshot().error?.code).toBe('store-failed'));
  await move();
  expect(mover().getSnapshot().turnMs).toBe(60_000);
});

it('loses nothing to Ctrl-C, in the middle of play', async () => {
  const home = await openHome();
  const { url, seats } = await startedTable(home);
  const stops = seats.map((seat) => autoplay(seat));
  await eventually(() => expect(viewOf(seats[0]).step).toBeGreaterThan(5));
  const [status] = await home.server.kill('SIGINT');
  stops.forEach((stop) => stop());
  const seen = viewOf(seats[0]).step;
  await home.restart();
  expect([status, home.server.stderr]).toEqual([0, '']);
  expect(await storedStep(url)).toBeGreaterThanOrEqual(seen);
});

it('deletes what has expired and what a crash left, and no other file', async () => {
  const home = await openHome();
  const [unused, recent] = [await newTable(home.address), await newTable(home.address)];
  await home.restart(() => {
    const file = home.fileOf(unused);
    const hourAgo = `"visitedAt":${Date.now() - 3_600_000}`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"visitedAt":\d+/, hourAgo));
    for (const name of ['notes.jsonl', 'notes.tmp']) writeFileSync(joinPath(home.data, name), '');
    writeFileSync(`${home.fileOf(recent)}.tmp`, '{"format":');
  });
  const kept = [basename(home.fileOf(recent)), 'notes.jsonl', 'notes.tmp'];
  await eventually(() => expect(readdirSync(home.data).sort()).toEqual(kept));
});

it('has a computer finish its turn after a restart, with nobody connected', async () => {
  const home = await openHome('--pace', '1500');
  const url = await newTable(home.address);
  const north = await sitDown(url, 'North');
  north.setUp({ computers: [0], order: [1], rules: { firstLead: 'first-seat' } });
  north.start();
  await eventually(() => expect(viewOf(north)).not.toBeNull());
  north.dispose();
  await home.restart();
  await eventually(() => expect(readFileSync(home.fileOf(url), 'utf8')).toContain('"seat":0'));
});

it('opens a file of format 1', async () => {
  const fixture = readFileSync(joinPath(root, 'test/fixtures/0.3.0/table-1.json'), 'utf8');
  const { records, tokens, views } = JSON.parse(fixture);
  const home = await openHome();
  const url = socketUrl(home.address, 'a'.repeat(32));
  const text = `${records.join('\n')}\n`.replace(
    /"expiresAt":\d+/g,
    `"expiresAt":${Date.now() + 1e6}`,
  );
  await home.restart(() => writeFileSync(home.fileOf(url), text));
  expect(viewOf(await sitDown(url, undefined, { token: tokens[1] })).hand).toEqual(views[1].hand);
});
