// Every sample in the README, the manual and the doc comments compiles, and runs in Node unless it
// is fenced with title="browser".

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { node, root } from '../examples/run.js';
import { filesIn, PAGES, read } from './pages.js';

// Inside the repository, where the package's name resolves to its build.
const folder = join(root, 'temp/samples');

const samples = [...PAGES, ...filesIn('src', '.ts')].flatMap((path) => {
  const text = path.endsWith('.ts') ? read(path).replace(/^ *\*( |$)/gm, '') : read(path);
  const blocks = [...text.matchAll(/^```(tsx?|js)( title="browser")?\n(.*?)^```/gms)];
  return blocks.map(([, language, isForBrowser, code], index) => {
    const name = `${path.replace(/\W/g, '-')}-${index + 1}`;
    return { name, file: `${name}.${language}`, language, code, isForBrowser };
  });
});

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
});

it('compiles every sample, strictly', async () => {
  expect(samples.length).toBeGreaterThan(30);
  for (const { file, code } of samples) writeFileSync(join(folder, file), code);
  const compilerOptions = {
    ...{ module: 'node16', target: 'es2022', jsx: 'react-jsx', moduleDetection: 'force' },
    ...{ strict: true, checkJs: true, noEmit: true, skipLibCheck: true, types: ['node'] },
  };
  const files = samples.map(({ file }) => file);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const result = await node(['node_modules/typescript/bin/tsc', '--project', folder]);
  expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
});

/** What a sample says that it prints, where a comment holds a plain value and nothing else. */
function promisedBy(code) {
  const comments = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)].map(([, text]) => text);
  return comments.filter((text) => /^(-?\d+|true|false|'[^']*'|\[[-\d', ]*\])$/.test(text));
}

it.each(samples.filter((sample) => !sample.isForBrowser))('runs $name', async (sample) => {
  const file = join(folder, `${sample.name}.run.mjs`);
  writeFileSync(file, transformSync(sample.code, { loader: sample.language }).code);
  const { status, stdout, stderr } = await node([file]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const bare = (text) => text.replace(/[ ']/g, '');
  for (const value of promisedBy(sample.code)) {
    expect(stdout.split('\n').map(bare)).toContain(bare(value));
  }
});
