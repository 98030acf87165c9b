// What the command and the Worker must both do, over real sockets on this machine.

import { once } from 'node:events';
import { joinTable } from 'chickenfoot-dominoes/online';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

const RULES = { set: 6, handSize: 5, rounds: 2 };

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });
export const socketUrl = (address, id) => `${address.replace('http', 'ws')}/tables/${id}`;

export async function newTable(address, headers) {
  const response = await fetch(`${address}/tables`, { method: 'POST', headers });
  return socketUrl(address, (await response.json()).id);
}

export function join(url, options) {
  const seat = joinTable(url, { WebSocket, storage: null, ...options });
  onTestFinished(seat.dispose);
  return seat;
}

export async function sitDown(url, name, options) {
  const seat = join(url, { name, ...options });
  await eventually(() => expect(seat.getSnapshot().seat).not.toBeNull());
  return seat;
}

/** The class of `ws`, with these options on every socket. */
export function socketsWith(options) {
  return class extends WebSocket {
    constructor(url) {
      super(url, options);
    }
  };
}

/** Has two seated people play a short game to its end. */
export async function playGame(seats) {
  seats[0].setUp({ rules: { ...RULES, rounds: 1 } });
  seats[0].start();
  seats.forEach((seat) => autoplay(seat));
  await eventually(() =>
    seats.forEach((seat) => expect(seat.getSnapshot().results).toHaveLength(1)),
  );
}

/** Sockets that never say hello, and send only heartbeats. */
export async function idlers(url, count, options) {
  const sockets = [];
  while (sockets.length < count) {
    const socket = new WebSocket(url, options).on('error', () => {});
    const timer = setInterval(() => socket.readyState === 1 && socket.send('ping'), 2000);
    onTestFinished(() => (clearInterval(timer), socket.terminate()));
    await once(socket, 'open');
    sockets.push(socket);
  }
  return sockets;
}

/** Has a seat make its first legal move whenever it can, for as long as `goesOn` says so. */
export function autoplay(seat, goesOn = () => true) {
  return seat.subscribe(({ view, waitingFor, connection, seat: own }) => {
    if (connection !== 'open' || !waitingFor || !goesOn(view)) return;
    if (waitingFor.type === 'next-round') seat.act({ type: 'next-round' });
    if (waitingFor.type === 'person' && waitingFor.seat === own) seat.act(view.legalActions[0]);
  });
}

/** The status of a refused upgrade, or the code with which the socket closes after `messages`. */
export async function fateOfSocket(url, { origin, headers, messages = [] } = {}) {
  const socket = new WebSocket(url, { origin, headers });
  socket.on('open', () => messages.forEach((message) => socket.send(message)));
  try {
    return (await once(socket, 'close'))[0];
  } catch (error) {
    return Number(/Unexpected server response: (\d+)/.exec(error.message)[1]);
  }
}

/**
 * @param open - Gives a home, whose computers do not pause and whose `awayMs` is 1,000. It has an
 * `address`, and `restart()`, which ends the server abruptly and starts it again.
 */
export function itIsAHome(open) {
  let home;
  beforeEach(async () => void (home = await open()));

  it('serves the web game, and tells it that there are online tables', async () => {
    expect(await (await fetch(home.address)).text()).toContain('<title>Chicken Foot');
    expect(await (await fetch(`${home.address}/tables`)).json()).toEqual({ online: true });
    expect((await fetch(`${home.address}/score-keeper/`)).status).toBe(200);
  });

  it('mends a link whose # was turned into %23', async () => {
    const { headers } = await fetch(`${home.address}/%23table=abc`, { redirect: 'manual' });
    expect(new URL(headers.get('location'), home.address).href).toBe(`${home.address}/#table=abc`);
  });

  it('plays a game with Hard, through a restart before the start and one in play', async () => {
    const url = await newTable(home.address);
    const seats = [await sitDown(url, 'North'), await sitDown(url, 'East')];
    const snapshots = () => seats.map((seat) => seat.getSnapshot());
    async function restart() {
      const before = snapshots();
      await home.restart();
      await eventually(() => {
        for (const [at, snapshot] of snapshots().entries()) {
          expect(snapshot).not.toBe(before[at]);
          expect(snapshot).toMatchObject({ connection: 'open', seat: at });
        }
      });
    }

    seats[0].setUp({ rules: RULES, computers: [100] });
    await eventually(() => expect(snapshots()[1].players).toHaveLength(3));
    await restart();
    seats[0].start();
    const stops = seats.map((seat) => autoplay(seat, ({ step }) => step < 8));
    await eventually(() => {
      const { view, waitingFor } = snapshots()[0];
      expect(view?.step >= 8 && waitingFor.type !== 'computer').toBe(true);
    });
    const { view } = snapshots()[0];
    await restart();
    expect(snapshots()[0].view).toEqual(view);

    stops.forEach((stop) => stop());
    seats.forEach((seat) => autoplay(seat));
    await eventually(() =>
      expect(snapshots().map(({ waitingFor }) => waitingFor)).toEqual([null, null]),
    );
    expect(snapshots()[0].view.results).toEqual(snapshots()[1].view.results);
    expect(snapshots().map(({ error }) => error)).toEqual([null, null]);
  });

  it('goes on without someone who has gone, when asked', async () => {
    const url = await newTable(home.address);
    const [north, east] = [await sitDown(url, 'North'), await sitDown(url, 'East')];
    north.setUp({ rules: { ...RULES, rounds: 1 } });
    north.start();
    await eventually(() => expect(east.getSnapshot().view).not.toBeNull());
    east.dispose();
    autoplay(north);
    await eventually(() => expect(north.getSnapshot().players[1].isHoldingUp).toBe(true));
    north.goOnWithout(1);
    await eventually(() => expect(north.getSnapshot().view?.phase).toBe('game-over'));
    expect(north.getSnapshot().players[1]).toMatchObject({ isHere: false, hasStandIn: true });
  });

  it('says that there is no table at a wrong address', async () => {
    for (const id of ['0'.repeat(32), 'wrong', '..%2F..%2Fpackage']) {
      const seat = join(socketUrl(home.address, id), { name: 'North' });
      await eventually(() => expect(seat.getSnapshot().connection).toBe('closed'));
      expect(seat.getSnapshot().error.code).toBe('no-table');
    }
  });

  it('lets a seated person in past sockets that only ping, and soon closes those', async () => {
    const url = await newTable(home.address);
    const north = await sitDown(url, 'North');
    const sockets = await idlers(url, 149);
    await sitDown(url, undefined, { token: north.getSnapshot().token });
    expect(sockets.filter(({ readyState }) => readyState === 1).length).toBeGreaterThan(100);
    await eventually(() =>
      expect(sockets.filter(({ readyState }) => readyState === 1)).toEqual([]),
    );
    expect(north.getSnapshot().connection).toBe('open');
  });

  it('refuses a page of another origin', async () => {
    const origin = 'http://localhost:1';
    const made = await fetch(`${home.address}/tables`, { method: 'POST', headers: { origin } });
    expect(made.status).toBe(403);
    expect(await fateOfSocket(await newTable(home.address), { origin })).toBe(403);
  });

  it('closes a connection for a long message or a flood, and no other', async () => {
    const url = await newTable(home.address);
    const north = await sitDown(url, 'North');
    const seen = [];
    north.subscribe(({ connection }) => seen.push(connection));
    const origin = home.address;
    expect(await fateOfSocket(url, { origin, messages: ['x'.repeat(5000)] })).toBe(1009);
    expect(await fateOfSocket(url, { messages: [Buffer.alloc(100_000)] })).toBe(1009);
    expect(await fateOfSocket(url, { messages: Array(2000).fill('junk') })).toBe(4500);
    await sitDown(url, 'East');
    await eventually(() => expect(north.getSnapshot().players).toHaveLength(2));
    expect(new Set(seen)).toEqual(new Set(['open']));
  });
}
