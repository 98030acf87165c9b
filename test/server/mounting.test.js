// createTableServer inside an app.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { createTableServer } from 'chickenfoot-dominoes/online/node';
import express from 'express';
import fastify from 'fastify';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { eventually, join, newTable, playGame, sitDown, socketsWith, socketUrl } from './home.js';
import { scratchFolder } from './support.js';

const APPS = {
  'node:http': ({ handle }) =>
    createServer((request, response) => handle(request, response, () => response.end('own'))),
  Express: ({ handle }) =>
    createServer(
      express()
        .use('/games', handle)
        .use((_, response) => response.end('own')),
    ),
  async Fastify({ handle }) {
    const app = fastify().get('/*', () => 'own');
    app.addHook('onRequest', (request, reply, done) => handle(request.raw, reply.raw, done));
    return (await app.ready()).server;
  },
};

async function mounted(options, makeApp = APPS['node:http']) {
  const errors = [];
  const given = { data: scratchFolder(), onError: (error) => errors.push(error), ...options };
  const tables = await createTableServer(given);
  const server = (await makeApp(tables)).on('upgrade', tables.upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => tables.close().then(() => server.close().closeAllConnections()));
  return { tables, server, errors, given, address: `http://127.0.0.1:${server.address().port}` };
}

it.each(Object.keys(APPS))("mounts in %s under a path, beside the app's own", async (name) => {
  const { server, address, errors } = await mounted({ path: '/games/tables' }, APPS[name]);
  const own = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    if (request.url === '/chat') own.handleUpgrade(request, socket, head, (one) => one.close(4000));
  });
  const url = await newTable(`${address}/games`);
  await playGame([await sitDown(url, 'North'), await sitDown(url, 'East')]);
  expect(await (await fetch(`${address}/games/tables-of-mine`)).text()).toBe('own');
  expect((await once(new WebSocket(`${address}/chat`), 'close'))[0]).toBe(4000);
  expect(errors).toEqual([]);
});

describe('with accounts', () => {
  const as = (user) => ({ WebSocket: socketsWith({ headers: { user } }) });
  const FAILURES = {
    throws: () => JSON.parse('{'),
    rejects: () => Promise.reject(new Error('The database is down.')),
    'gives half a person': () => ({ name: 'Ann' }),
    'gives nothing': () => undefined,
  };
  const identify = ({ headers: { user } }) =>
    user in FAILURES ? FAILURES[user]() : user ? { id: `id of ${user}`, name: user } : null;

  it('knows whose tables are whose, after a restart too, whatever onChange does', async () => {
    const changed = new Set();
    const onChange = (id) => (changed.add(id), Promise.reject(new Error('The app has a bug.')));
    const { tables, address, given } = await mounted({ identify, onChange });
    const [id, other] = [await tables.create({ turnMs: 90_000 }), await tables.create()];
    const url = socketUrl(address, id);
    const seats = [await sitDown(url, undefined, as('Ann')), await sitDown(url, 'X', as('Bob'))];
    expect(seats[0].getSnapshot().turnMs).toBe(90_000);
    await playGame(seats);
    expect(changed).toEqual(new Set([id, other]));
    await tables.close();

    const again = await createTableServer(given);
    onTestFinished(again.close);
    expect([await again.tablesOf('id of Bob'), await again.tablesOf('Bob')]).toEqual([[id], []]);
    const players = [{ name: 'Ann', isHere: false }, { personId: 'id of Bob' }];
    expect(await again.status(id)).toMatchObject({ phase: 'game-over', players });
    expect(await again.status('../nothing')).toBeNull();
  });

  it.each(Object.keys(FAILURES))('seats nobody if identify %s', async (user) => {
    const { tables, address } = await mounted({ identify });
    const id = await tables.create();
    const seat = join(socketUrl(address, id), { name: 'Ann', ...as(user) });
    await eventually(() => expect(seat.getSnapshot().access).toBe('watch'));
    expect((await tables.status(id)).players).toEqual([]);
    const made = await fetch(`${address}/tables`, { method: 'POST', headers: { user } });
    expect(made.status).toBe(403);
  });
});

it('names an option or a setup that is wrong, and a folder that is in use', async () => {
  const { tables, given } = await mounted();
  const fieldOf = (promise) => promise.catch(({ field }) => field);
  const options = [{ data: undefined }, { path: 'tables' }, { pace: 1 }, { awayMs: -1 }, {}];
  const fields = options.map((changes) => fieldOf(createTableServer({ ...given, ...changes })));
  expect(await Promise.all(fields)).toEqual(['data', 'path', 'options.pace', 'awayMs', 'data']);
  expect(await fieldOf(tables.create({ rules: { spokes: 99 } }))).toBe('rules.spokes');
});
