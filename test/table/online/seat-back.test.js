// Getting a seat back: by one's own link, by asking, or by an account.

import { afterEach, describe, expect, it, vi } from 'vitest';
import { errorOf, isOver, onTurn, playersOf, playUntil, seated, started } from './tables.js';
import { SHORT_GAME, viewOf, whyNot } from './tables.js';
import { memoryStorage } from './world.js';

const WEEK_MS = 7 * 86_400_000;

afterEach(() => void vi.unstubAllGlobals());

/** Makes the test a page at this address, with a history and with storage that is blocked. */
function inTab(href) {
  const location = { href };
  const history = {
    state: null,
    replaceState(state, _, address = location.href) {
      Object.assign(history, { state });
      location.href = address;
    },
  };
  const refuse = () => {
    throw new Error('Storage is blocked.');
  };
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', history);
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse, removeItem: refuse });
  return location;
}

it('gives each person a link that opens their hand, and takes it out of the address', async () => {
  inTab('https://example.com/game/#1');
  const { seats, open } = await started(2);
  const { link, ownLink, token } = seats[1].getSnapshot();
  expect([link, ownLink]).toEqual(['https://example.com/game/#1', `${link}&seat=1.${token}`]);
  const address = inTab(ownLink);
  const phone = open({ storage: memoryStorage() });
  expect(address.href).toBe(link);
  expect(viewOf(await phone).hand).toEqual(viewOf(seats[1]).hand);
});

it('keeps a seat through a reload where storage is blocked, and says that it is not stored', async () => {
  inTab('https://example.com/#1');
  const { open } = await seated(1);
  (await open({ name: 'East', storage: undefined })).dispose();
  const reloaded = await open({ storage: undefined });
  expect(reloaded.getSnapshot()).toMatchObject({ seat: 1, isRemembered: false });
});

describe("That's me", () => {
  async function askedForEast(count = 2) {
    const table = await started(count);
    const device = { storage: memoryStorage() };
    const phone = await table.open(device);
    phone.askFor(1);
    await table.world.flush();
    return { ...table, phone, device };
  }

  it('is granted by another person, ends the old token, and shows tiles from the next deal', async () => {
    const { world, seats, devices, open, phone } = await askedForEast();
    expect(playersOf(seats[0])[1].isAskedFor).toBe(true);
    expect(await whyNot(world, seats[1], (seat) => seat.letIn(1))).toBe('own-seat');
    seats[0].letIn(1);
    await world.flush();
    expect(phone.getSnapshot()).toMatchObject({ seat: 1, askingFor: null, view: { seat: null } });
    expect(seats[0].getSnapshot().notices).toMatchObject([{ type: 'let-in', by: 'North' }]);
    expect(seats[1].getSnapshot()).toMatchObject({ seat: null, view: { seat: null } });
    expect(errorOf(seats[1]).facts).toEqual({ type: 'seat-lost' });
    expect((await open({ storage: devices[1].storage })).getSnapshot().seat).toBeNull();
    await playUntil(world, [seats[0], phone], ({ view }) => view.round.index === 1);
    expect(viewOf(phone).hand).toHaveLength(4);
  });

  it('can be turned away, and then asked again', async () => {
    const { world, seats, phone } = await askedForEast();
    seats[0].turnAway(1);
    await world.flush();
    expect(errorOf(phone).facts).toEqual({ type: 'turned-away' });
    expect(await whyNot(world, seats[0], (seat) => seat.letIn(1))).toBe('not-asked');
    phone.askFor(1);
    await world.flush();
    expect(phone.getSnapshot()).toMatchObject({ askingFor: 1, error: null });
  });

  it('outlives its page and a restart, and is not pushed aside while it is connected', async () => {
    const { world, seats, open, phone, device } = await askedForEast();
    expect(await whyNot(world, await open({}), (seat) => seat.askFor(1))).toBe('already-asked');
    seats[1].dispose();
    phone.dispose();
    world.kill();
    world.restart();
    await world.wait(2000);
    seats[0].letIn(1);
    await world.flush();
    expect((await open(device)).getSnapshot().seat).toBe(1);
  });

  it('is granted by the table to someone who plays alone, once their seat is away', async () => {
    const { world, seats, open } = await started(1, { computers: [0] });
    const phone = await open({});
    phone.askFor(0);
    await world.wait(60_000);
    expect(phone.getSnapshot().seat).toBeNull();
    seats[0].dispose();
    await world.wait(9750);
    expect(phone.getSnapshot().seat).toBeNull();
    await world.wait(250);
    expect(phone.getSnapshot()).toMatchObject({ seat: 0, notices: [{ by: null }] });
  });

  it('is granted by the table only once nobody else has connected for a week', async () => {
    const { world, seats, open } = await started(2);
    for (const seat of seats) seat.dispose();
    await world.flush();
    await world.jump(WEEK_MS - 60_000);
    const phone = await open({});
    phone.askFor(1);
    await world.wait(59_000);
    expect(phone.getSnapshot().seat).toBeNull();
    await world.wait(1000);
    expect(phone.getSnapshot().seat).toBe(1);
  });

  it('is refused to someone who has a seat, and for a computer', async () => {
    const { world, seats, open } = await started(2, { computers: [0] });
    expect(await whyNot(world, seats[0], (seat) => seat.askFor(1))).toBe('already-seated');
    expect(await whyNot(world, await open({}), (seat) => seat.askFor(2))).toBe('seat-in-use');
  });
});

describe('an app with accounts', () => {
  const [ann, otherAnn] = ['7', '8'].map((id) => ({ id, name: 'Ann' }));

  it('seats a person on any device, whatever the client sends, and nobody can ask for it', async () => {
    const { world, seats, open } = await seated(1);
    const { token } = seats[0].getSnapshot();
    await open({ person: ann });
    await open({ person: otherAnn });
    const tablet = await open({ person: ann, name: 'Mallory', token });
    expect(tablet.getSnapshot()).toMatchObject({ seat: 1, token: null, access: 'account' });
    expect(playersOf(tablet).map(({ name }) => name)).toEqual(['North', 'Ann', 'Ann 2']);
    expect(await whyNot(world, await open({}), (seat) => seat.askFor(1))).toBe('has-account');
    expect(world.sent.filter(({ text }) => /account 7|personId/.test(text))).toEqual([]);
  });

  it('does not seat someone again who has left, until they ask', async () => {
    const { world, open } = await seated(1);
    (await open({ person: ann })).leave();
    const again = await open({ person: ann });
    expect(again.getSnapshot()).toMatchObject({ seat: null, error: null });
    again.sitDown('');
    await world.flush();
    expect(playersOf(again)[1].name).toBe('Ann');
  });

  it.each([null, { id: 7 }])('lets a connection whose person is %j only watch', async (person) => {
    const { seats, open } = await started(2);
    const seat = await open({ person, token: seats[0].getSnapshot().token });
    expect(seat.getSnapshot()).toMatchObject({ seat: null, access: 'watch', view: { seat: null } });
  });

  it('is told each change of status once it is stored, and harms nothing by failing', async () => {
    const told = [];
    const onChange = (status) => {
      told.push(status);
      throw new Error('The app has a bug.');
    };
    const { world, open } = await seated(0, { onChange, setup: { rules: SHORT_GAME } });
    const seats = [await open({ person: ann }), await open({ person: otherAnn })];
    world.writes = 'held';
    seats[0].start();
    await world.flush();
    expect(told.at(-1)).toMatchObject({ phase: 'waiting', players: [{ personId: '7' }, {}] });
    world.writes = 'stored';
    world.finishWrite('stored');
    await world.flush();
    const waitingFor = [seats.indexOf(onTurn(seats))];
    expect(told.at(-1)).toMatchObject({ phase: 'playing', waitingFor });
    await playUntil(world, seats, isOver);
    expect(told.at(-1)).toEqual(await world.host().status());
    expect(told.at(-1)).toMatchObject({ phase: 'game-over', results: { length: 1 } });
    expect(JSON.stringify(told)).not.toMatch(/"\d-\d"|seed/);
  });
});
