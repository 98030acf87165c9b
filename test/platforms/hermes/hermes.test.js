// The packed package as a React Native 0.70 app gets it: bundled by Metro, and run in Hermes.

import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';

const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '../../..');
// Metro must find this folder's node_modules above the app, and does not follow links.
const app = join(here, 'temp');
const installed = join(app, 'node_modules/chickenfoot-dominoes');
const BINARIES = { linux: 'linux64-bin', darwin: 'osx-bin', win32: 'win64-bin' };
const hermes = join(here, 'node_modules/hermes-engine-cli', BINARIES[process.platform], 'hermes');

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

beforeAll(async () => {
  rmSync(app, { recursive: true, force: true });
  mkdirSync(app);
  cpSync(join(here, 'app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  // Packing the folder itself would build it again.
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const staged = join(app, 'staged');
  for (const file of manifest.files)
    cpSync(join(root, file), join(staged, file), { recursive: true });
  writeFileSync(join(staged, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = (await run(app, 'npm', 'pack', staged, '--silent')).trim();
  rmSync(staged, { recursive: true });
  await run(app, 'npm', 'install', '--prefix', app, '--no-audit', '--no-fund', `./${tarball}`);
});

afterAll(() => rmSync(app, { recursive: true, force: true }));

it('plays in Hermes just as it does in Node', async () => {
  await run(app, process.execPath, 'bundle.cjs');
  const onHermes = JSON.parse(await run(app, hermes, '-w', 'bundle.js'));
  expect(onHermes).toEqual(JSON.parse(await run(app, process.execPath, 'on-node.js')));
  expect(onHermes).toMatchObject({
    hand: ['9-4', '6-2', '0-0'],
    refusal: { isOurs: true, code: 'deal-too-large' },
    isDealVerified: true,
    session: { phase: 'game-over' },
  });
});

it('maps every subpath for a Metro that does not read `exports`', () => {
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const subpaths = Object.entries(manifest.exports).filter(
    ([path, { require }]) => path !== '.' && require,
  );
  expect(manifest['react-native']).toEqual(
    Object.fromEntries(subpaths.map(([path, { require }]) => [path, require.default])),
  );
});

it('ships no call of a built-in newer than ES2020, even in what it bundles', () => {
  const newer =
    /\.(replaceAll|at|findLast(Index)?|to(Sorted|Reversed|Spliced))\(|Object\.hasOwn\(|structuredClone\(/;
  const dist = join(installed, 'dist');
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => /\.c?js$/.test(name));
  expect(scripts).toContain('ui.cjs');
  expect(scripts.filter((name) => newer.test(readFileSync(join(dist, name), 'utf8')))).toEqual([]);
});
