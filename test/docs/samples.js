// Compiles samples against the build, and runs each in Node unless it is for a browser.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { node, root } from '../examples/run.js';

/** What a sample says that it prints, where a comment holds a plain value and nothing else. */
function promisedBy(code) {
  const comments = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)].map(([, text]) => text);
  return comments.filter((text) => /^(-?\d+|true|false|'[^']*'|\[[-\d', ]*\])$/.test(text));
}

export function itCompilesAndRuns(samples, folderName) {
  // Inside the repository, where the package's name resolves to its build.
  const folder = join(root, 'temp', folderName);
  beforeAll(() => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  });

  it('compiles every sample, strictly', async () => {
    expect(samples.length).toBeGreaterThan(10);
    const files = samples.map(({ name, language }) => `${name}.${language}`);
    for (const [at, file] of files.entries()) writeFileSync(join(folder, file), samples[at].code);
    const compilerOptions = {
      ...{ module: 'node16', target: 'es2022', jsx: 'react-jsx', moduleDetection: 'force' },
      ...{ strict: true, checkJs: true, noEmit: true, skipLibCheck: true, types: ['node'] },
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
    const result = await node(['node_modules/typescript/bin/tsc', '--project', folder]);
    expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  it.each(samples.filter((sample) => !sample.isForBrowser))('runs $name', async (sample) => {
    const file = join(folder, `${sample.name}.run.mjs`);
    writeFileSync(file, transformSync(sample.code, { loader: sample.language }).code);
    const { status, stdout, stderr } = await node([file], '', folder);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const bare = (text) => text.replace(/[ ']/g, '');
    for (const value of promisedBy(sample.code)) {
      expect(stdout.split('\n').map(bare)).toContain(bare(value));
    }
  });
}
