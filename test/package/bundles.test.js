// What a user's bundler keeps of the installed package, and what it leaves out.

import { basename } from 'node:path';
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
    ...{ outdir: 'out', write: false, metafile: true },
  });
  const loaded = new Set(['out/stdin.js']);
  for (const path of loaded) {
    for (const imported of metafile.outputs[path].imports) {
      if (imported.kind === 'import-statement') loaded.add(imported.path);
    }
  }
  const code = outputFiles
    .filter(({ path }) => loaded.has(`out/${basename(path)}`))
    .map(({ text }) => text)
    .join('\n');
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
}

it.each([
  ["export { joinTable } from 'chickenfoot-dominoes/online'", ['client']],
  ["export { createHost } from 'chickenfoot-dominoes/online'", ['host']],
  ["export { hard } from 'chickenfoot-dominoes/ai'", ['search']],
  ["import 'chickenfoot-dominoes/element'", ['element']],
  ["export * from 'chickenfoot-dominoes'", []],
])('for %s, loads only %j', async (code, parts) => {
  expect(await partsLoadedBy(code)).toEqual(parts);
});
