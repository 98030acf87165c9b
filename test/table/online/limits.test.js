import { createHost, onlineLimits } from 'chickenfoot-dominoes/online';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../helpers.js';
import { errorOf, isOver, onTurn, playUntil, rawClient, started, viewOf } from './tables.js';

async function expectTheGameToGoOn({ world, seats }) {
  await playUntil(world, seats, isOver);
  expect(seats.map(errorOf)).toEqual([null, null]);
  expect(world.errors).toEqual([]);
}

describe('a connection that misbehaves harms no other', () => {
  it('is refused each piece of junk, and nothing is stored', async () => {
    const table = await started(2);
    const { records } = table.world;
    const client = await rawClient(table.world);
    const deep = `${'['.repeat(2000)}${']'.repeat(2000)}`;
    const junk = ['', '{', 'null', '7', deep, '{}', '{"type":"toString","id":1}'];
    for (const text of [...junk, '{"type":"hello","id":1}', '{"type":"act","id":-1}']) {
      expect(await client.say(text)).toMatchObject({ type: 'refused', code: 'bad-message' });
    }
    expect(table.world.records).toBe(records);
    await expectTheGameToGoOn(table);
  });

  it.each(['x'.repeat(4097), '€'.repeat(1400)])(
    'is closed for a message over 4 kB',
    async (text) => {
      const table = await started(2);
      const client = await rawClient(table.world);
      expect(await client.say(text)).toMatchObject({ code: 'limit-exceeded' });
      expect(client.closedWith).toBe(1009);
      await expectTheGameToGoOn(table);
    },
  );

  it('is closed for a flood, and gets no more answers than its allowance', async () => {
    const table = await started(2);
    const client = await rawClient(table.world);
    await client.say(...Array(1000).fill('ping'));
    expect(client.heard).toHaveLength(onlineLimits.burstMessages + 1);
    expect(client.heard.at(-1).facts).toEqual({ type: 'too-many-messages' });
    expect(client.closedWith).toBe(4500);
    await expectTheGameToGoOn(table);
  });

  it('is closed after five hellos at once, since each costs a whole view', async () => {
    const table = await started(2);
    const client = await rawClient(table.world);
    await client.say(
      ...Array(99).fill({ type: 'hello', id: 1, protocol: 1, token: null, name: null }),
    );
    const views = table.world.sent.filter(
      ({ link, text }) => link === client.link && /"view"/.test(text),
    );
    expect(views.length).toBeLessThanOrEqual(5);
    expect(client.closedWith).toBe(4500);
    await expectTheGameToGoOn(table);
  });

  it('is refused at once, even while the table waits for its store', async () => {
    const { world, seats } = await started(2);
    const client = await rawClient(world);
    world.writes = 'held';
    onTurn(seats).act(viewOf(onTurn(seats)).legalActions[0]);
    await world.flush();
    expect(await client.say('junk')).toMatchObject({ code: 'bad-message' });
    expect(world.finishWrite).not.toBeNull();
  });
});

describe('no one acts for another', () => {
  async function asTheSeatNotOnTurn() {
    const table = await started(2, { rules: { missedCall: 1 } });
    const { step, legalActions, seat } = viewOf(onTurn(table.seats));
    const client = await rawClient(table.world);
    await client.hello(table.seats[1 - seat].getSnapshot().token);
    const act = (action) => client.say({ type: 'act', id: 2, game: 0, step, action });
    return { ...table, act, step, own: 1 - seat, theirMove: legalActions[0] };
  }

  it('seat, or as the host', async () => {
    const { seats, act, step, own, theirMove } = await asTheSeatNotOnTurn();
    const hosts = ['missed-call', 'end-game'].flatMap((type) => [{ type }, { type, seat: own }]);
    for (const action of [theirMove, ...hosts]) expect((await act(action)).type).toBe('refused');
    expect(viewOf(seats[0]).step).toBe(step);
  });

  it('and a refusal has no message or cause, which could name a tile', async () => {
    const { act, theirMove } = await asTheSeatNotOnTurn();
    const answer = await act(theirMove);
    expect(answer).toEqual({ type: 'refused', id: 2, code: 'not-your-seat', field: 'action.seat' });
  });
});

it('takes only so many watchers, and still lets a seated person in', async () => {
  const { world, devices, open } = await started(2);
  for (let count = 0; count < onlineLimits.watchers; count++)
    await (await rawClient(world)).hello();
  const answer = await (await rawClient(world)).hello();
  expect(answer.facts).toEqual({ type: 'too-many-connections' });
  expect((await open(devices[0])).getSnapshot().seat).toBe(0);
});

it('closes the oldest tab of a person who has too many, for good', async () => {
  const { world, seats, devices, open } = await started(2);
  for (let count = 0; count < onlineLimits.tabs; count++) await open(devices[0]);
  await world.wait(10_000);
  expect(seats[0].getSnapshot().connection).toBe('closed');
});

it('turns a client of a later protocol away', async () => {
  const { world } = await started(2);
  const client = await rawClient(world);
  expect(await client.say({ type: 'hello', id: 1, protocol: 2 })).toMatchObject({
    code: 'newer-format',
  });
  expect(client.closedWith).toBe(4400);
});

it('names an option of createHost that is missing, unknown or wrong', () => {
  const needed = ['load', 'save', 'erase', 'connections', 'send', 'close', 'setAlarm', 'now'];
  const options = Object.fromEntries(needed.map((name) => [name, () => []]));
  const fieldOf = (changes) => refusal(() => createHost({ ...options, ...changes })).field;
  expect([{ save: undefined }, { pace: 1 }, { awayMs: -1 }, { engine: {} }].map(fieldOf)).toEqual([
    'save',
    'options.pace',
    'awayMs',
    'engine',
  ]);
});
