// What a user's bundler keeps of the installed package, and what it leaves out.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, inject, it } from 'vitest';
import { projectWith } from './project.js';

const { scratch, tarball } = inject('packed');

// A text that only that part of the library has.
const MARKS = {
  host: 'chickenfoot-token-1',
  client: 'binaryType',
  search: 'rollouts',
  element: 'customElements.define',
  room: 'execCommand',
};

let folder;
beforeAll(async () => {
  folder = await projectWith(scratch, tarball);
});

/** The parts that a page loads at once. What it imports dynamically does not count. */
async function partsLoadedBy(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder },
    ...{ bundle: true, minify: true, splitting: true, format: 'esm' },
    ...{ outdir: 'out', write: false, metafile: true, external: ['react'] },
  });
  const loaded = new Set(['out/stdin.js']);
  for (const path of loaded) {
    for (const imported of metafile.outputs[path].imports) {
      if (imported.kind === 'import-statement' && !imported.external) loaded.add(imported.path);
    }
  }
  const code = outputFiles
    .filter(({ path }) => loaded.has(`out/${basename(path)}`))
    .map(({ text }) => text)
    .join('\n');
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
}

it('has the waiting room in a file of its own', async () => {
  const dist = join(folder, 'node_modules/chickenfoot-dominoes/dist');
  const hasRoom = (name) => readFileSync(join(dist, name), 'utf8').includes(MARKS.room);
  const scripts = readdirSync(dist).filter((name) => name.endsWith('.js'));
  expect(scripts.filter(hasRoom)).toHaveLength(1);
});

it.each([
  ["export { joinTable } from 'chickenfoot-dominoes/online'", ['client']],
  ["export { createHost } from 'chickenfoot-dominoes/online'", ['host']],
  ["export { hard } from 'chickenfoot-dominoes/ai'", ['search']],
  ["import 'chickenfoot-dominoes/element'", ['element']],
  ["export { GameTable } from 'chickenfoot-dominoes/react'", ['element']],
  ["export * from 'chickenfoot-dominoes'", []],
])('for %s, loads only %j', async (code, parts) => {
  expect(await partsLoadedBy(code)).toEqual(parts);
});
