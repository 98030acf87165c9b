// A table of four real clients, on either server. `move()` makes the first legal move, or deals,
// and resolves once all four have it.

import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { joinTable } from 'chickenfoot-dominoes/online';
import { WebSocket as Socket } from 'ws';
import { chickenFoot as game } from '../../../examples/boardgame-io/game.js';

const NAMES = ['North', 'East', 'South', 'West'];
const GIVE_UP_MS = 60_000;

/** Returns a function that waits for a condition, which is tried whenever a client changes. */
function watch(clients) {
  let check = () => {};
  for (const client of clients) client.subscribe(() => check());
  return (isDone) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('A table is stuck.')), GIVE_UP_MS);
      check = () => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve();
      };
      check();
    });
}

let lastAddress = 0;

/** Another address on this machine's loopback, since each family has its own. */
export function newAddress() {
  lastAddress++;
  return `127.1.${Math.floor(lastAddress / 250)}.${1 + (lastAddress % 250)}`;
}

export async function newTable(address, localAddress) {
  const asked = request(`${address}/tables`, { method: 'POST', localAddress, agent: false }).end();
  const { id } = await json((await once(asked, 'response'))[0]);
  return `${address.replace('http', 'ws')}/tables/${id}`;
}

/** @param computers - The skills of the computer players, who take the place of people. */
export async function ownTable(
  address,
  { computers = [], rules, localAddress = newAddress() } = {},
) {
  const url = await newTable(address, localAddress);
  const WebSocket = class extends Socket {
    constructor(to) {
      super(to, { localAddress });
    }
  };
  const seats = [];
  for (const name of NAMES.slice(computers.length)) {
    const seat = joinTable(url, { name, WebSocket, storage: null });
    await watch([seat])(() => seat.getSnapshot().token !== null);
    seats.push(seat);
  }
  const until = watch(seats);
  const view = () => seats[0].getSnapshot().view;
  const everyView = (test) => seats.every((seat) => test(seat.getSnapshot().view));
  seats[0].setUp({ computers, rules });
  seats[0].start();
  await until(() => everyView((one) => one !== null));

  async function move() {
    await until(() => seats[0].getSnapshot().waitingFor?.type !== 'computer');
    const { phase, step, round } = view();
    const mover = seats[round.turn];
    if (phase === 'playing') mover.act(mover.getSnapshot().view.legalActions[0]);
    else if (phase === 'game-over') for (const seat of seats) seat.playAgain();
    else for (const seat of seats) seat.act({ type: 'next-round' });
    await until(() => everyView((one) => one.step !== step));
  }

  return { url, seats, move, view, close: () => seats.forEach((seat) => seat.dispose()) };
}

export async function boardgameTable(server) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: NAMES.length });
  const clients = [];
  for (const playerName of NAMES) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerName });
    const { playerID, playerCredentials: credentials } = seat;
    // WebSockets from the start, as at our own table. Long polling is slower.
    const socketOpts = { transports: ['websocket'], forceNew: true };
    const multiplayer = SocketIO({ server, socketOpts });
    clients.push(Client({ game, multiplayer, matchID, playerID, credentials, debug: false }));
  }
  const until = watch(clients);
  clients.forEach((client) => client.start());
  await until(() => clients.every((client) => client.getState() !== null));

  async function move() {
    const { ctx, _stateID: before } = clients[0].getState();
    const mover = clients[Number(ctx.currentPlayer)];
    const { view } = mover.getState().G;
    if (view?.phase === 'playing') mover.moves.act(view.legalActions[0]);
    else mover.moves.deal();
    await until(() => clients.every((client) => client.getState()._stateID > before));
  }

  return { move, close: () => clients.forEach((client) => client.stop()) };
}
