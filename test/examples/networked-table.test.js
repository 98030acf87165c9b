import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { observe, saveGame, verifyDeal, viewFor, stateAt } from 'chickenfoot-dominoes';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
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
      if (message.type === 'news') client.view = observe(client.view, message.news);
      return message;
    },
    ask: (message) => (client.send(message), client.next()),
  };
  return client;
}

async function seated(table, token, news) {
  const client = await connect(table);
  const { type, ...seat } = await client.ask({ type: 'join', token, news });
  expect(type).toBe('seated');
  return Object.assign(client, seat, { expected: news ? 'news' : 'view' });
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
    expect((await client.next()).type).toBe(client.expected);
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

async function runServer(...flags) {
  const args = ['examples/networked-table/server.js', '--port=0', ...flags];
  const server = spawn(process.execPath, args, { cwd: root });
  onTestFinished(() => void server.kill());
  const [url, port] = /ws:\/\/127\.0\.0\.1:(\d+)/.exec(await once(server.stdout, 'data'));
  const client = (...more) => node(['examples/networked-table/client.js', url, ...more]);
  return { server, client, url, address: { port } };
}

function spareFile() {
  const folder = mkdtempSync(join(tmpdir(), 'chickenfoot-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'game.json');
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

  it('sends a client that asks one view and then news: under 100 kB in a standard game', async () => {
    const table = await open({ game: { players: 4, seed: SEED } });
    const client = await seated(table, undefined, true);
    await client.ask({ type: 'start' });
    await finish(table, client);
    expect(client.view).toEqual(viewFor(table.state(), 0));
    expect(JSON.stringify(client.read).length).toBeLessThan(100_000);
    expect(JSON.stringify(client.read)).not.toContain(SEED);
    const openings = client.read.flatMap(({ deal }) => (deal?.opening ? [deal] : []));
    const checks = openings.map((deal) => verifyDeal(client.view, deal.commitment, deal.opening));
    expect(checks).toEqual(Array(10).fill(true));
  });

  it('frees the seats of clients that leave before the start, and does not wait for them', async () => {
    const table = await open();
    const left = [];
    for (let count = 0; count < 4; count++) {
      left.push(await seated(table));
      left[count].socket.close();
      await left[count].closed;
    }
    const client = await vi.waitFor(() => seated(table));
    await client.ask({ type: 'start' });
    expect(await checkLaws({ save: await finish(table, client) })).toMatchObject({ games: 1 });
  });

  it('carries on from a save, with the same seats and the same commitments', async () => {
    let stored;
    const onChange = (state, tokens) => (stored = { save: saveGame(state), tokens });
    const [table, first, second] = await started({ onChange });
    const isInRoundTwo = (view) => view.round.index === 1;
    await Promise.all([first, second].map((client) => playUntil(client, isInRoundTwo)));
    await table.close();
    const again = await open(stored);
    const back = [await seated(again, first.token), await seated(again, second.token)];
    for (const client of back) expect((await client.next()).deals).toEqual(first.read.at(-1).deals);
    await expectWhole(again, ...back);
  });

  it('refuses what it cannot store, and goes on once it can', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onChange = vi.fn();
    const failOnce = () =>
      onChange.mockImplementationOnce(() => {
        throw new Error('The disk is full.');
      });
    const table = await open({ onChange });
    failOnce();
    expect((await (await connect(table)).ask({ type: 'join' })).code).toBe('not-stored');
    const [first, second] = [await seated(table), await seated(table)];
    failOnce();
    expect((await first.ask({ type: 'start' })).code).toBe('not-stored');
    await Promise.all([first.ask({ type: 'start' }), second.next()]);
    failOnce();
    expect((await first.ask(firstAction(first))).code).toBe('not-stored');
    expect([first.seat, table.state().step]).toEqual([0, 0]);
    // The next to fail is a move of the computer's.
    onChange.mockImplementation(({ round, step }) => round.turn === 2 && step < 4 && failOnce());
    await expectWhole(table, first, second);
  });

  it('does not open with a file that it could not write', async () => {
    const file = join(spareFile(), 'game.json');
    const refused = await node([
      'examples/networked-table/server.js',
      '--port=0',
      `--save=${file}`,
    ]);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('could not open') });
  });

  it('keeps its seats through a restart before the start', async () => {
    const flags = [`--save=${spareFile()}`, '--rounds=1', '--pause=0'];
    const before = await runServer(...flags);
    const { token } = await seated(before);
    before.server.kill('SIGKILL');
    const after = await runServer(...flags);
    const { status, stdout } = await after.client(`--token=${token}`);
    expect([status, /^You have seat 0[^]*Totals/.test(stdout)]).toEqual([0, true]);
  });

  it('takes origins from the command line', async () => {
    const table = await runServer('--origin=http://localhost:1', '--origin=http://localhost:2');
    await expect(connect(table, { origin: 'http://localhost:3' })).rejects.toThrow('401');
    const page = await connect(table, { origin: 'http://localhost:2' });
    expect((await page.ask({ type: 'join' })).seat).toBe(0);
  });

  it('has a client that says so when the server dies, and can go on when it is back', async () => {
    const flags = [`--save=${spareFile()}`, '--rounds=1'];
    const { server, url } = await runServer(...flags, `--pause=${NEVER}`);
    const child = spawn(process.execPath, ['examples/networked-table/client.js', url], {
      cwd: root,
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => (output += data));
    await vi.waitUntil(() => output.includes('Round 1'), 60_000);
    server.kill('SIGKILL');
    expect((await once(child, 'close'))[0]).toBe(1);
    expect(output).toMatch(/connection/);
    const { client } = await runServer(...flags, '--pause=0');
    const { status, stdout } = await client(`--token=${/--token (\S+)/.exec(output)[1]}`);
    expect([status, /as committed[^]*Totals/.test(stdout)]).toEqual([0, true]);
  });

  it('opens a plain save from the command line, and leaves a damaged one alone', async () => {
    const file = spareFile();
    writeFileSync(file, '{"format":');
    const refused = await node([
      'examples/networked-table/server.js',
      '--port=0',
      `--save=${file}`,
    ]);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('could not open') });
    writeFileSync(file, saveGame((await open()).state()));
    const { client } = await runServer(`--save=${file}`, '--pause=0');
    expect((await client()).stdout).toMatch(/Totals: \d+, \d+, \d+\n/);
  });

  it('runs from the command line, with a client that checks each deal', async () => {
    const { client } = await runServer('--pause=0', '--rounds=2');
    const { status, stdout, stderr } = await client();
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.match(/The deal was as committed/g)).toHaveLength(2);
    const [totals] = /Totals: \d+(, \d+){3}/.exec(stdout);
    expect((await client(`--token=${/--token (\S+)/.exec(stdout)[1]}`)).stdout).toContain(totals);
    expect(await client()).toMatchObject({ status: 1, stderr: 'Refused: Every seat is taken.\n' });
  });
});
