import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { saveGame, verifyDeal, viewFor, stateAt } from 'chickenfoot-dominoes';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openTable } from '../../examples/networked-table/table.js';
import { node, root } from './run.js';

const SEED = 'a seed that no client may see';
const GAME = { players: 3, rules: { rounds: 2, firstLead: 'first-seat' }, seed: SEED };
const NEVER = 2 ** 30;

async function open(options) {
  const table = await openTable({ game: GAME, pauseMs: 0, graceMs: NEVER, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** A real client, which keeps all that it has read. */
async function connect({ address }, options) {
  const socket = new WebSocket(`ws://127.0.0.1:${address.port}`, options);
  const inbox = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const client = {
    socket,
    closed,
    read: [],
    send: (message) => socket.send(JSON.stringify(message)),
    async next() {
      const message = JSON.parse((await inbox.next()).value[0]);
      client.read.push(message);
      if (message.type === 'view') client.view = message.view;
      return message;
    },
    ask: (message) => (client.send(message), client.next()),
  };
  return client;
}

async function seated(table, token) {
  const client = await connect(table);
  const { type, ...seat } = await client.ask({ type: 'join', token });
  expect(type).toBe('seated');
  return Object.assign(client, seat);
}

/** Two people and a computer, with seat 0 to play. */
async function started(options) {
  const table = await open(options);
  const clients = [await seated(table), await seated(table)];
  clients[0].send({ type: 'start' });
  for (const client of clients) await client.next();
  return [table, ...clients];
}

const firstAction = ({ view }) => ({
  type: 'act',
  action: { ...view.legalActions[0], step: view.step },
});

async function playUntil(client, isDone) {
  while (!isDone(client.view)) {
    if (client.view.legalActions.length > 0) client.send(firstAction(client));
    expect((await client.next()).type).toBe('view');
  }
}

async function finish(table, ...clients) {
  await Promise.all(clients.map((one) => playUntil(one, ({ phase }) => phase === 'game-over')));
  return saveGame(table.state());
}

/** The game is whole if it ends exactly as it does at a table where nothing goes wrong. */
async function expectWhole(table, ...clients) {
  expect(await finish(table, ...clients)).toBe(await finish(...(await started())));
}

describe('the networked table', () => {
  it('listens on loopback, and plays a lawful game with a computer in the empty seat', async () => {
    const [table, ...clients] = await started();
    const save = await finish(table, ...clients);
    expect(table.address.address).toBe('127.0.0.1');
    expect(JSON.parse(save).actions.filter(({ seat }) => seat === 2).length).toBeGreaterThan(10);
    expect(await checkLaws({ save })).toMatchObject({ games: 1 });
  });

  it('sends each client its own view and the commitments, and nothing more', async () => {
    const [table, ...clients] = await started();
    await finish(table, ...clients);
    const { deals: last } = clients[0].read.at(-1);
    for (const { seat, token, read } of clients) {
      expect(read[0]).toEqual({ type: 'seated', seat, token });
      expect(read).toHaveLength(table.state().step + 2);
      for (const [step, message] of read.slice(1).entries()) {
        const view = viewFor(stateAt(table.state(), step), seat);
        const deals = last.slice(0, view.round.index + 1).map(({ commitment, opening }, round) => ({
          commitment,
          opening: round < view.results.length ? opening : null,
        }));
        expect(message).toEqual({ type: 'view', view, deals });
      }
      expect(JSON.stringify(read)).not.toContain(SEED);
    }
    const checks = last.map((deal) => verifyDeal(clients[0].view, deal.commitment, deal.opening));
    expect(checks).toEqual([true, true]);
  });

  it('refuses a move for another seat, out of turn, or from no seat', async () => {
    const [table, first, second] = await started();
    const move = firstAction(first);
    expect((await second.ask(move)).code).toBe('not-your-seat');
    expect((await second.ask({ type: 'act', action: { type: 'draw', seat: 1 } })).code).toBe(
      'out-of-turn',
    );
    expect((await second.ask({ type: 'join', token: first.token })).code).toBe('bad-message');
    const stranger = await connect(table);
    expect((await stranger.ask(move)).code).toBe('bad-message');
    expect((await stranger.ask({ type: 'join' })).code).toBe('no-seat');
    expect((await stranger.ask({ type: 'join', token: 'guess' })).code).toBe('bad-token');
    expect(table.state().step).toBe(0);
    await expectWhole(table, first, second);
  });

  it('plays a move that is sent twice only once', async () => {
    const [table, first, second] = await started();
    const move = firstAction(first);
    expect((await first.ask(move)).view.step).toBe(1);
    expect((await first.ask(move)).code).toBe('stale-action');
    await expectWhole(table, first, second);
  });

  it('keeps the next deal to itself', async () => {
    const deals = [{ hands: [['9-1'], ['2-2'], ['3-3']] }];
    const [table, first] = await started({ game: { ...GAME, deals }, pauseMs: NEVER });
    expect((await first.ask(firstAction(first))).view.phase).toBe('round-over');
    const reply = await first.ask({ type: 'act', action: { type: 'next-round', seat: 0 } });
    expect([reply.code, table.state().phase]).toEqual(['not-your-seat', 'round-over']);
  });

  it('answers junk with a refusal', async () => {
    const [table, first, second] = await started();
    const act = (action) => JSON.stringify({ type: 'act', action });
    const junk = [
      '',
      '{',
      'null',
      '7',
      '[]',
      '"act"',
      '{"type":"act"}',
      '{"type":"start"}',
      '{"__proto__":{"type":"act"}}',
      Buffer.from([0xff, 0, 0xfe]),
      act(null),
      act({ seat: '0' }),
      act({ seat: 0, type: {} }),
      act({ seat: 0, type: 'play', tile: { toString: 1 }, end: [] }),
      '['.repeat(500) + ']'.repeat(500),
    ];
    for (const data of junk) {
      first.socket.send(data);
      expect((await first.next()).type, `${data}`).toBe('refused');
    }
    await expectWhole(table, first, second);
  });

  it.each([
    ['an oversized message', 'x'.repeat(1_000_000), 1009],
    ['text that is not UTF-8', Buffer.from([0xff]), 1007],
  ])('hangs up on %s, and keeps the seat', async (_, data, code) => {
    const [table, first, second] = await started();
    first.socket.send(data, { binary: false });
    expect(await first.closed).toBe(code);
    const back = await seated(table, first.token);
    await back.next();
    await expectWhole(table, back, second);
  });

  it('gives a seat back, with its view, to a client that reconnects in mid-round', async () => {
    const [table, first, second] = await started();
    const others = playUntil(second, ({ phase }) => phase === 'game-over');
    await playUntil(first, (view) => view.step > 10 && view.legalActions.length > 0);
    first.socket.terminate();
    const back = await seated(table, first.token);
    expect([back.seat, await back.next()]).toEqual([0, first.read.at(-1)]);
    await Promise.all([expectWhole(table, back), others]);
  });

  it('moves a seat to its newest connection, and closes the old one', async () => {
    const [table, first, second] = await started();
    const back = await seated(table, first.token);
    expect(await first.closed).toBe(4000);
    await back.next();
    await expectWhole(table, back, second);
  });

  it('plays for someone who does not come back', async () => {
    const [table, first, second] = await started({ graceMs: 0 });
    first.socket.close();
    expect(await checkLaws({ save: await finish(table, second) })).toMatchObject({ games: 1 });
  });

  it('seats no more people than it has seats, and takes no move before the start', async () => {
    const table = await open();
    const [first] = [await seated(table), await seated(table), await seated(table)];
    expect((await (await connect(table)).ask({ type: 'join' })).code).toBe('no-seat');
    expect((await first.ask(firstAction({ view: viewFor(table.state(), 0) }))).code).toBe(
      'bad-message',
    );
  });

  it('lets in only the web pages that it was told of', async () => {
    const table = await open({ origins: ['http://localhost:5173'] });
    await expect(connect(table, { origin: 'https://example.com' })).rejects.toThrow('401');
    const page = await connect(table, { origin: 'http://localhost:5173' });
    expect((await page.ask({ type: 'join' })).seat).toBe(0);
  });

  it('runs from the command line, with a client that checks each deal', async () => {
    const args = ['examples/networked-table/server.js', '--port=0', '--pause=0', '--rounds=2'];
    const server = spawn(process.execPath, args, { cwd: root });
    onTestFinished(() => void server.kill());
    const [url] = /ws:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
    const client = (...more) => node(['examples/networked-table/client.js', url, ...more]);
    const { status, stdout, stderr } = await client();
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.match(/The deal was as committed/g)).toHaveLength(2);
    const [totals] = /Totals: \d+(, \d+){3}/.exec(stdout);
    expect((await client(`--token=${/--token (\S+)/.exec(stdout)[1]}`)).stdout).toContain(totals);
    expect(await client()).toMatchObject({ status: 1, stderr: 'Refused: Every seat is taken.\n' });
  });
});
