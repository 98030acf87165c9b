// The manual's Worker and its configuration, on the real runtime.

import { basename, join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { describe, expect, it, onTestFinished } from 'vitest';
import { read } from '../../docs/pages.js';
import { root } from '../../examples/run.js';
import { autoplay, eventually, itIsAHome, newTable, sitDown } from '../../server/home.js';
import { socketsWith, socketUrl } from '../../server/home.js';
import { scratchFolder } from '../../server/support.js';

const fileInManual = (name) =>
  read('docs/hosting.md').split(`title="${name}"\n`)[1].split('```')[0];
const config = JSON.parse(fileInManual('wrangler.json'));

/** @param variables - As text, which is how Cloudflare's dashboard gives them. */
async function openWorker(variables, source = fileInManual(config.main)) {
  const data = scratchFolder();
  const [{ name, class_name: className }] = config.durable_objects.bindings;
  const useSQLite = config.migrations[0].new_sqlite_classes.includes(className);
  let runtime;
  async function start(port, contents) {
    const stdin = { contents, resolveDir: root };
    const options = { stdin, bundle: true, format: 'esm', write: false, logLevel: 'error' };
    const [script] = (await build(options)).outputFiles;
    runtime = new Miniflare({
      host: '127.0.0.1',
      port,
      // Or it would ask Cloudflare for the details of a request.
      cf: false,
      modules: [{ type: 'ESModule', path: 'worker.js', contents: script.text }],
      compatibilityDate: config.compatibility_date,
      durableObjects: { [name]: { className, useSQLite } },
      durableObjectsPersist: data,
      bindings: variables,
      assets: {
        directory: joinPath(root, config.assets.directory.replace(/.*chickenfoot-dominoes/, '')),
        routerConfig: {
          has_user_worker: true,
          static_routing: { user_worker: config.assets.run_worker_first },
        },
      },
    });
    return (await runtime.ready).origin;
  }
  const address = await start(0, source);
  onTestFinished(() => runtime.dispose());
  async function restart(next = source) {
    await runtime.dispose();
    await start(Number(new URL(address).port), next);
  }
  return { address, restart };
}

describe('the Worker', () => itIsAHome(() => openWorker({ PACE_MS: '0', AWAY_MS: ' 1000' })));

it('limits the tables of one address', async () => {
  const { address } = await openWorker({ TABLES_PER_ADDRESS: '2' });
  const make = async () => (await fetch(`${address}/tables`, { method: 'POST' })).status;
  expect([await make(), await make(), await make()]).toEqual([200, 200, 429]);
});

it('opens a table of format 1, which has a row for each record', async () => {
  const { records, tokens, views } = JSON.parse(read('test/fixtures/0.3.0/table-1.json'));
  const id = 'a'.repeat(32);
  const storer = `
    export class TableObject {
      constructor(state) { this.kv = state.storage.kv; }
      async fetch(request) {
        (await request.json()).forEach((record, at) => this.kv.put(String(at).padStart(6, '0'), record));
        return new Response();
      }
    }
    export default { fetch: (request, env) => env.TABLES.getByName('${id}').fetch(request) };`;
  const { address, restart } = await openWorker({}, storer);
  await fetch(`${address}/tables`, { method: 'POST', body: JSON.stringify(records) });
  for (const [seat, token] of tokens.entries()) {
    await restart(fileInManual(config.main));
    const { view } = (await sitDown(socketUrl(address, id), undefined, { token })).getSnapshot();
    expect(view.hand).toEqual(views[seat].hand);
  }
});

it('costs nothing while it is idle, keeps its people through hibernation, and bills a game by its moves', async () => {
  const { address } = await openWorker({}, read('test/platforms/cloudflare/counted.js'));
  const counts = async (memory) => (await fetch(`${address}/counts?${memory}`)).json();
  const as = (user) => ({ WebSocket: socketsWith({ headers: { user } }) });
  const url = await newTable(address, { user: 'North' });
  const seats = [await sitDown(url, undefined, as('North'))];
  const seen = new Set();
  seats[0].subscribe(({ connection, seat }) => seen.add(`${connection} ${seat}`));

  // The runtime evicts an object after 10 idle seconds. This is also longer than a silence may be.
  await counts('keep');
  await sleep(26_000);
  expect(await counts('keep')).toMatchObject({ read: 0, written: 0, alarms: 0 });
  for (const user of ['East', 'South', 'West']) seats.push(await sitDown(url, undefined, as(user)));
  expect(seen).toEqual(new Set(['open 0']));

  await counts('forget');
  seats[0].start();
  seats.forEach((seat) => autoplay(seat));
  await eventually(() => expect(seats[0].getSnapshot().results).toHaveLength(1));
  const { read: rowsRead, written, phases } = await counts('keep');
  const moves = seats[0].getSnapshot().view.step;
  console.log(`A standard game of ${moves} moves read ${rowsRead} rows, and wrote ${written}.`);
  expect(phases).toEqual({ [basename(url)]: 'game-over' });
  expect(written / moves).toBeLessThan(2.5);
  expect(rowsRead / moves).toBeLessThan(4);
});
