import { readFileSync } from 'node:fs';
import { createEngine } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { throughJson } from '../../helpers.js';
import { isOver, playUntil, rawClient, SHORT_GAME, started, viewOf } from './tables.js';
import { createWorld, memoryStorage } from './world.js';

const fixture = (name, release = '0.3.0') =>
  JSON.parse(
    readFileSync(new URL(`../../fixtures/${release}/${name}.json`, import.meta.url), 'utf8'),
  );

describe('a table stored in version 1', () => {
  it('opens with its seats, its hands and its scores, and can be finished', async () => {
    const { records, tokens, views } = fixture('table-1');
    const world = await createWorld({ records });
    const seats = tokens.map((token) => world.join({ token }));
    await world.flush();
    expect(throughJson(seats.map(viewOf))).toMatchObject(views);
    await playUntil(world, seats, isOver);
    expect(world.errors).toEqual([]);
  });

  it('seats a browser that has its token under the key of release 0.3.0', async () => {
    const { records, tokens } = fixture('table-1');
    const world = await createWorld({ records });
    const storage = memoryStorage();
    storage.setItem('chickenfoot-token ws://localhost/tables/1', tokens[1]);
    const seat = world.join({ storage });
    await world.flush();
    expect(seat.getSnapshot().seat).toBe(1);
  });
});

describe.each([
  ['1', fixture('table-1-phases')],
  ['2', fixture('table-2-phases', '0.4.0')],
])('a table stored in version %s', (_, phases) => {
  it.each(Object.keys(phases))('opens, and goes on, when %s', async (phase) => {
    const { records, tokens, seen } = phases[phase];
    const world = await createWorld({ records, awayMs: 1000 });
    const seats = tokens.map((token) => world.join({ token }));
    await world.flush();
    const snapshots = throughJson(seats.map((seat) => seat.getSnapshot()));
    expect(snapshots.slice(0, seen.length)).toMatchObject(seen);

    // It is written in the newest format, and opens again from that.
    seats.push(world.join({ name: 'Late' }), world.join({ name: 'Later' }));
    await world.flush();
    expect(JSON.parse(world.records[0]).version).toBe(2);
    world.hibernate();
    const seated = seats.filter((seat) => seat.getSnapshot().seat !== null);
    if (!viewOf(seated[0])) {
      seated[0].setUp({ rules: SHORT_GAME });
      seated[0].start();
      await world.flush();
    }
    await playUntil(world, seated, isOver);
    expect(seated[0].getSnapshot().results.at(-1).names).toEqual(viewOf(seated[0]).names);
    expect(world.errors).toEqual([]);
  });
});

it('keeps a finished game of version 1 for 400 days, though it was due to expire in 30', async () => {
  const { records } = fixture('table-1-phases')['the game is over'];
  const world = await createWorld({ records });
  await world.jump(399 * 86_400_000);
  await world.host().wake();
  expect((await world.host().status()).results).toHaveLength(1);
});

describe('protocol 1', () => {
  it('is answered by a host as it was then', async () => {
    const { records, said, heard } = fixture('protocol-1');
    const world = await createWorld({ records, paceMs: 500 });
    const client = await rawClient(world);
    for (const text of said) {
      await client.say(text);
      await world.wait(2000);
      await client.say('ping');
    }
    const answers = (messages) => messages.filter(({ id }) => id !== undefined).slice(0, 3);
    expect(answers(client.heard)).toMatchObject(answers(heard.map((text) => JSON.parse(text))));
  });

  it('is followed by a client to the end of the game', async () => {
    const { heard, lastView } = fixture('protocol-1');
    let isReplayed = false;
    const wrap = (options) => ({
      ...options,
      send(id) {
        if (!isReplayed) for (const text of heard) options.send(id, text);
        isReplayed = true;
      },
    });
    const world = await createWorld({ wrap });
    const seat = world.join({ name: 'North' });
    await world.flush();
    expect(seat.getSnapshot().error).toBeNull();
    expect(throughJson(viewOf(seat))).toMatchObject(lastView);
  });
});

describe('a table that cannot be opened is left as it is', () => {
  const engine = createEngine({ name: 'another' });
  const withFirst = (change) => (records) => [change(records[0]), ...records.slice(1)];

  it.each([
    ['cut short', withFirst((first) => first.slice(0, 100)), 'invalid-save'],
    ['newer', withFirst((first) => first.replace('"version":1', '"version":3')), 'newer-format'],
    ['missing a record', (records) => records.filter((_, at) => at !== 1), 'inconsistent-save'],
    ['of another variant', (records) => records, 'wrong-variant', { engine }],
  ])('%s', async (_, damage, code, options) => {
    const { tokens, ...stored } = fixture('table-1');
    const records = damage(stored.records);
    const world = await createWorld({ records, ...options });
    const seat = world.join({ token: tokens[0] });
    await world.wait(10_000);
    expect(seat.getSnapshot()).toMatchObject({ connection: 'closed', error: { code } });
    expect(world.records).toBe(records);
    expect(world.errors[0].code).toBe(code);
  });
});

it('stores no more for a move late in a game than for an early one', async () => {
  const { world, seats } = await started(2, { rules: { rounds: 7 } });
  const sizes = [];
  const isMove = (record) => /"actions":\[\{"type":"(play|draw|pass)"/.test(record);
  world.onStore = () => isMove(world.records.at(-1)) && sizes.push(world.records.at(-1).length);
  await playUntil(world, seats, isOver);
  expect(sizes.length).toBeGreaterThan(100);
  // The last move of the game enters its result too.
  expect(Math.max(...sizes.slice(0, -1))).toBeLessThan(2 * sizes[0]);
});

it('does not grow without end while people come and go', async () => {
  const { world, devices, open } = await started(2);
  for (let visit = 0; visit < 150; visit++) (await open(devices[0])).dispose();
  expect(world.records.length).toBeLessThanOrEqual(200);
});
