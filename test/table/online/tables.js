// Tables that are ready for a test: people seated, or a game under way.

import { createWorld, memoryStorage } from './world.js';

export const SHORT_GAME = { set: 6, handSize: 4, rounds: 2 };
export const NAMES = ['North', 'East', 'South'];

export const errorOf = (seat) => seat.getSnapshot().error;
export const viewOf = (seat) => seat.getSnapshot().view;
export const playersOf = (seat) => seat.getSnapshot().players;

export async function seated(count, options) {
  const world = await createWorld({ paceMs: 500, awayMs: 10_000, ...options });
  const devices = NAMES.slice(0, count).map((name) => ({ name, storage: memoryStorage() }));
  const open = async (device) => {
    // `person` is what the server knows of the device.
    const { person, ...given } = device;
    const seat = world.join(given, person === undefined ? device : { person });
    await world.flush();
    return seat;
  };
  const seats = [];
  for (const device of devices) seats.push(await open(device));
  const linkOf = (device) => [...world.network.links].findLast((link) => link.device === device);
  return { world, devices, seats, open, linkOf };
}

export async function started(count, { rules, computers, ...options } = {}) {
  const table = await seated(count, options);
  table.seats[0].setUp({ rules: { ...SHORT_GAME, ...rules }, computers });
  table.seats[0].start();
  await table.world.flush();
  return table;
}

export const onTurn = (seats) =>
  seats.find((seat) => {
    const { waitingFor, seat: own } = seat.getSnapshot();
    return waitingFor?.type === 'person' && waitingFor.seat === own;
  });

/** Has the seats make their first legal moves, until `isDone` says so of the first seat's snapshot. */
export async function playUntil(world, seats, isDone) {
  for (let step = 0; step < 2000; step++) {
    const snapshot = seats[0].getSnapshot();
    if (isDone(snapshot)) return;
    const mover = onTurn(seats);
    if (mover) mover.act(viewOf(mover).legalActions[0]);
    if (snapshot.waitingFor.type === 'next-round') {
      for (const seat of seats) seat.act({ type: 'next-round' });
    }
    await world.wait(mover ? 0 : 250);
  }
  throw new Error('The game never came to that.');
}

export const isWaitingFor =
  (type, seat) =>
  ({ waitingFor }) =>
    waitingFor?.type === type && (seat === undefined || waitingFor.seat === seat);

/** The `facts.type` of a seat's error, once a request has had its answer. */
export async function whyNot(world, seat, request) {
  request(seat);
  await world.flush();
  return errorOf(seat)?.facts?.type;
}

export const isOver = ({ view }) => view.phase === 'game-over';

/** A connection that speaks the protocol by hand. `heard` has the host's messages. */
export async function rawClient(world) {
  const socket = new (world.network.socketClassFor({}))();
  const client = { heard: [], closedWith: null, link: socket.link };
  socket.addEventListener('message', ({ data }) => {
    client.heard.push(data === 'pong' ? data : JSON.parse(data));
  });
  socket.addEventListener('close', ({ code }) => (client.closedWith = code));
  client.say = async (...messages) => {
    for (const one of messages) socket.send(typeof one === 'string' ? one : JSON.stringify(one));
    await world.flush();
    return client.heard.at(-1);
  };
  client.hello = (token = null, name = null) =>
    client.say({ type: 'hello', id: 1, protocol: 1, token, name });
  await world.flush();
  return client;
}
