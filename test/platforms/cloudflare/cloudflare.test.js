// The Durable Objects example on the real runtime, set up from its own wrangler.json.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { build as buildPage } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually, itIsAHome, newTable, sitDown } from '../../examples/online-home.js';
import { root } from '../../examples/run.js';

const folder = join(root, 'examples/online/cloudflare');
const config = JSON.parse(readFileSync(join(folder, 'wrangler.json'), 'utf8'));
const data = mkdtempSync(join(tmpdir(), 'chickenfoot-'));
let script, runtime;

async function start(port) {
  const [{ name, class_name: className }] = config.durable_objects.bindings;
  const useSQLite = config.migrations[0].new_sqlite_classes.includes(className);
  runtime = new Miniflare({
    host: '127.0.0.1',
    port,
    // Or it would ask Cloudflare for the details of a request.
    cf: false,
    modules: [{ type: 'ESModule', path: 'worker.js', contents: script }],
    compatibilityDate: config.compatibility_date,
    durableObjects: { [name]: { className, useSQLite } },
    durableObjectsPersist: data,
    bindings: { ...config.vars, PACE_MS: 0, AWAY_MS: 3000 },
    assets: {
      directory: join(folder, config.assets.directory),
      routerConfig: {
        has_user_worker: true,
        static_routing: { user_worker: config.assets.run_worker_first },
      },
    },
  });
  return (await runtime.ready).origin;
}

const home = {
  async restart() {
    await runtime.dispose();
    await start(Number(new URL(home.address).port));
  },
};

beforeAll(async () => {
  await buildPage({ root: join(root, 'examples/web'), logLevel: 'warn' });
  const { outputFiles } = await build({
    entryPoints: [join(folder, config.main)],
    bundle: true,
    format: 'esm',
    external: ['cloudflare:workers'],
    write: false,
    logLevel: 'error',
  });
  script = outputFiles[0].text;
  home.address = await start(0);
});

afterAll(async () => {
  await runtime?.dispose();
  rmSync(data, { recursive: true, force: true });
});

itIsAHome(home);

it('keeps its people through hibernation, on the same sockets', async () => {
  const url = await newTable(home.address);
  const seats = [await sitDown(url, 'North'), await sitDown(url, 'East')];
  const seen = new Set();
  seats[1].subscribe(({ connection, players }) => seen.add(`${connection} ${players[0].isHere}`));
  // The runtime evicts an object after 10 idle seconds. This is also longer than a silence may be.
  await sleep(32_000);
  seats[0].start();
  await eventually(() => expect(seats[1].getSnapshot().view?.hand).toHaveLength(7));
  expect(seen).toEqual(new Set(['open true']));
});
