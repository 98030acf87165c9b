// What the built package adds to a user's bundle: minified and gzipped, dependencies included.
// The budgets catch accidents, such as a stray dependency. Never make code harder to read for one.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

async function kilobytes(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    // esbuild says when it drops a chunk that is not used, unless the package is in node_modules.
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}

const CORE = "export { createGame, reduce, legalActions } from 'chickenfoot-dominoes';";
const core = await kilobytes(CORE);
const added = async (names, ...paths) =>
  (await kilobytes(CORE + paths.map((path) => `export ${names} from '${path}';`).join(''))) - core;

for (const [label, size, budget] of [
  ['createGame, reduce and legalActions', core, 20],
  [
    'easy, medium and hard, on top of those',
    await added('{ easy, medium, hard }', 'chickenfoot-dominoes/ai'),
    15,
  ],
  ['all of /ai, on top of those', await added('*', 'chickenfoot-dominoes/ai')],
  [
    'all of /element and /ui, on top of those',
    await added('*', 'chickenfoot-dominoes/element', 'chickenfoot-dominoes/ui'),
    48,
  ],
]) {
  console.log(`${label}: ${size.toFixed(2)} kB${budget ? `, of ${budget} kB` : ''}`);
  if (size > budget) {
    console.error('That is over its budget.');
    process.exitCode = 1;
  }
}
