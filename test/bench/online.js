// The online table on the package's command, over loopback. Every move is flushed to the disk. The clients
// are real ones, all in this process, so their work counts towards each delay.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile99, report } from './measure.js';
import { withServer } from './online/server.js';
import { boardgameTable, ownTable } from './online/tables.js';

const MOVE_EVERY_MS = 2000;
const PACED_MOVES = 15;
/** Few enough that no game ends, since a boardgame.io match cannot be played again. */
const FLAT_OUT_MOVES = { 50: 200, 500: 40 };
const STORED_TABLES = 10_000;

async function withOwnServer(task, fill = () => {}) {
  const data = mkdtempSync(join(tmpdir(), 'chickenfoot-'));
  fill(data);
  const startedAt = performance.now();
  const timed = (server) => task({ ...server, data, startMs: performance.now() - startedAt });
  const done = withServer(['dist/command.js', '--data', data], timed);
  return done.finally(() => rmSync(data, { recursive: true, force: true }));
}

async function withTables(count, open, task) {
  const tables = [];
  try {
    while (tables.length < count) tables.push(await open());
    return await task(tables);
  } finally {
    tables.forEach((table) => table.close());
  }
}

const timesEach = (tables, times) =>
  Promise.all(
    tables.map(async (table) => {
      for (let made = 0; made < times; made++) await table.move();
    }),
  );

/** The delay of each move, with the tables spread evenly over the time between moves. */
async function pacedDelays(tables) {
  const start = performance.now();
  const delays = [];
  async function play(table, index) {
    for (let made = 0; made < PACED_MOVES; made++) {
      const due = start + (made + index / tables.length) * MOVE_EVERY_MS;
      await sleep(Math.max(0, due - performance.now()));
      await table.move();
      // From when it was due, so that a stall which holds a move back still counts.
      delays.push(performance.now() - due);
    }
  }
  await Promise.all(tables.map(play));
  return delays;
}

function reportDelays(label, delays) {
  report(`${label}: median delay`, median(delays), 'ms');
  report(`${label}: 99 in 100 within`, percentile99(delays), 'ms');
}

async function flatOut(server, tables) {
  const times = FLAT_OUT_MOVES[tables.length];
  await timesEach(tables, 5);
  const [start, cpuBefore] = [performance.now(), await server.cpuMs()];
  await timesEach(tables, times);
  const moves = times * tables.length;
  return {
    rate: (1000 * moves) / (performance.now() - start),
    cpuMs: ((await server.cpuMs()) - cpuBefore) / moves,
  };
}

async function measureLoad(count) {
  const label = `${count} tables`;
  const own = await withOwnServer(async (server) => {
    const empty = await server.memory();
    const open = () => ownTable(server.address);
    return withTables(count, open, async (tables) => {
      const result = await flatOut(server, tables);
      reportDelays(`${label}, a move every 2 s`, await pacedDelays(tables));
      const { live, resident } = await server.memory();
      report(`${label}: live memory`, (live - empty.live) / count / 1000, 'kB a table');
      report(`${label}: the whole process`, resident / 1e6, 'MB');
      return result;
    });
  });
  const theirs = await withServer(['examples/boardgame-io/server.js'], (server) => {
    const open = () => boardgameTable(server.address);
    return withTables(count, open, (tables) => flatOut(server, tables));
  });
  report(`${label}, flat out`, own.rate, 'moves a second');
  report(`${label}, flat out, boardgame.io`, theirs.rate, 'moves a second');
  report(`${label}, flat out, the ratio`, own.rate / theirs.rate, 'times');
  report(`${label}: the server's time`, own.cpuMs, 'ms a move');
  report(`${label}: the server's time, boardgame.io`, theirs.cpuMs, 'ms a move');
}

/** Plays one round at every table, and returns the server's processor time for a move. */
async function playRound(server, tables) {
  const before = await server.cpuMs();
  let moves = 0;
  async function play(table) {
    do {
      await table.move();
      moves++;
    } while (table.view().phase === 'playing');
  }
  await Promise.all(tables.map(play));
  return ((await server.cpuMs()) - before) / moves;
}

async function measureLongGame(server) {
  const open = () => ownTable(server.address);
  // Without this, round 1 would pay for warming the compiler up.
  await withTables(50, open, (tables) => timesEach(tables, 300));
  const empty = await server.memory();
  await withTables(50, open, async (tables) => {
    const costs = [];
    while (costs.length < 10) costs.push(await playRound(server, tables));
    report('a move in round 10, over one in round 1', costs[9] / costs[0], 'times');
    const { live } = await server.memory();
    report('live memory after round 10', (live - empty.live) / 50 / 1000, 'kB a table');
  });
}

async function measureCrowd(server) {
  await withTables(
    2000,
    () => ownTable(server.address),
    async (tables) => {
      await timesEach(tables, 2);
      const [start, cpuBefore] = [performance.now(), await server.cpuMs()];
      reportDelays('2,000 tables, a move every 2 s', await pacedDelays(tables));
      const share = ((await server.cpuMs()) - cpuBefore) / (performance.now() - start);
      report("2,000 tables: the server's share of one core", 100 * share, '%');
    },
  );
}

/** The delays of 200 tables with the server to themselves, and beside each kind of worst client. */
async function measureBesideWorst(server) {
  const program = join(import.meta.dirname, 'online/worst-client.js');
  await withTables(
    200,
    () => ownTable(server.address),
    async (tables) => {
      await timesEach(tables, 10);
      const quiet = percentile99(await pacedDelays(tables));
      report('200 tables, quiet: 99 in 100 within', quiet, 'ms');
      for (const [index, kind] of ['hellos', 'chat', 'moves', 'hard'].entries()) {
        const client = fork(program, [server.address, kind, `127.2.0.${index + 1}`]);
        // A real one has a machine of its own, so this one takes only the time that is left over.
        setPriority(client.pid, constants.priority.PRIORITY_LOW);
        await once(client, 'message');
        const delay = percentile99(await pacedDelays(tables).finally(() => client.kill()));
        report(`the same beside one client's ${kind}, over quiet`, delay / quiet, 'times');
      }
    },
  );
}

async function measureStart() {
  const text = await withOwnServer(({ address, data }) =>
    withTables(
      1,
      () => ownTable(address),
      async (tables) => {
        await timesEach(tables, 300);
        return readFileSync(join(data, readdirSync(data)[0]));
      },
    ),
  );
  function fill(data) {
    for (let made = 0; made < STORED_TABLES; made++) {
      writeFileSync(join(data, `${String(made).padStart(32, '0')}.jsonl`), text);
    }
  }
  await withOwnServer(({ startMs }) => report('starting with 10,000 tables', startMs, 'ms'), fill);
}

export default async function online() {
  await measureLoad(50);
  await measureLoad(500);
  await withOwnServer(measureCrowd);
  await withOwnServer(measureLongGame);
  await withOwnServer(measureBesideWorst);
  await measureStart();
}
