// What the built package adds to a user's bundle: minified and gzipped, dependencies included.
// The budgets catch accidents, such as a stray dependency. Never make code harder to read for one.

import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** What a page loads at once. What it imports dynamically, such as the waiting room, does not count. */
async function kilobytes(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    ...{ bundle: true, minify: true, splitting: true, format: 'esm', platform: 'browser' },
    ...{ outdir: 'out', write: false, metafile: true },
    // esbuild says when it drops a chunk that is not used, unless the package is in node_modules.
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  const loaded = new Set(['out/stdin.js']);
  for (const path of loaded) {
    for (const imported of metafile.outputs[path].imports) {
      if (imported.kind === 'import-statement') loaded.add(imported.path);
    }
  }
  const files = outputFiles.filter(({ path }) => loaded.has(`out/${basename(path)}`));
  return gzipSync(files.map(({ text }) => text).join(''), { level: 9 }).length / 1000;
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
    60,
  ],
]) {
  console.log(`${label}: ${size.toFixed(2)} kB${budget ? `, of ${budget} kB` : ''}`);
  if (size > budget) {
    console.error('That is over its budget.');
    process.exitCode = 1;
  }
}
