// The worst that one address can do within the limits, in a process of its own. It says when it is
// ready, and goes on until the benchmark ends it.

import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { ownTable } from './tables.js';

const [address, kind, localAddress] = process.argv.slice(2);

/** The most that an address may have. */
const [TABLES, SOCKETS] = [60, 256];

const forever = async (step) => {
  for (;;) await step();
};

async function tablesOf(count, options) {
  const tables = [];
  while (tables.length < count) tables.push(await ownTable(address, { ...options, localAddress }));
  return tables;
}

/** Keeps a socket open, and sends what `next` gives, every so often. */
function pester(url, everyMs, next) {
  const socket = new WebSocket(url, { localAddress }).on('error', () => {});
  let [id, timer] = [0];
  const send = () => socket.send(JSON.stringify({ ...next(id), id: ++id }));
  socket.on('open', () => (send(), (timer = setInterval(send, everyMs))));
  socket.on('close', () => (clearInterval(timer), pester(url, everyMs, next)));
}

const hello = (token = null) => ({ type: 'hello', protocol: 1, token, name: null });

const KINDS = {
  /** Watchers who ask for the whole view of a long game, as often as they may. */
  async hellos() {
    const tables = await tablesOf(7, { rules: { set: 12 } });
    await Promise.all(
      tables.map(async (table) => {
        while (table.view().round.index < 12) await table.move();
      }),
    );
    for (const { url } of tables)
      for (let one = 0; one < 32; one++) pester(url, 1010, () => hello());
  },
  /** Every tab of every seat chats as fast as it may, so that each line goes to all of them. */
  async chat() {
    for (const { url, seats } of await tablesOf(SOCKETS / 32)) {
      for (const seat of seats) {
        const line = { type: 'say', text: '🐔'.repeat(200) };
        const next = (id) => (id === 0 ? hello(seat.getSnapshot().token) : line);
        for (let tab = 1; tab < 8; tab++) pester(url, 205, next);
      }
    }
  },
  /** All its tables play flat out, since a move that is accepted is never a flood. */
  async moves() {
    for (const table of await tablesOf(TABLES)) void forever(table.move);
  },
  /** All its tables have three Hard players, who think at the server's expense. */
  async hard() {
    const tables = await tablesOf(TABLES, { computers: [100, 100, 100] });
    for (const table of tables) void forever(table.move);
  },
};

process.on('disconnect', () => process.exit());
await KINDS[kind]();
await sleep(2000);
process.send('ready');
