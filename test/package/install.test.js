// The package as its users get it: packed or cloned, and installed in a folder elsewhere.

import { execFile } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'chickenfoot-'));
// A user's shell has none of the settings that `npm run` and vitest pass down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_(local_)?prefix|GIT_DIR)$/.test(name),
  ),
);

async function run(cwd, command, ...args) {
  try {
    return await promisify(execFile)(command, args, { cwd, env });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

const install = (cwd, ...what) => run(cwd, 'npm', 'install', '--no-audit', '--no-fund', ...what);

async function projectWith(name, ...source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  cpSync(join(root, 'test/package/consumer'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await install(folder, ...source);
  return folder;
}

async function expectToPlay(folder) {
  const { games, ...rest } = JSON.parse((await run(folder, 'node', 'play.mjs')).stdout);
  expect(games[0]).toMatchObject({ rounds: 10, svg: '<svg' });
  expect(games[1]).toEqual(games[0]);
  expect(rest).toEqual({ errorsAreOurs: true, areTwoBuilds: true });
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('from npm pack', () => {
  let packed, tarball, folder;

  beforeAll(async () => {
    const { stdout } = await run(
      root,
      'npm',
      'pack',
      '--json',
      '--foreground-scripts=false',
      '--pack-destination',
      scratch,
    );
    [packed] = Object.values(JSON.parse(stdout));
    tarball = join(scratch, packed.filename);
    folder = await projectWith('packed', tarball);
  });

  it('holds only what users need', () => {
    const paths = packed.files.map(({ path }) => path);
    expect(paths.filter((path) => !/^dist\/.*\.(c?js|d\.c?ts)$/.test(path)).sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'THIRD-PARTY-LICENSES.md',
      'dist/language-template.ts',
      'package.json',
    ]);
  });

  it('has a language for translators to copy, which compiles by itself', async () => {
    const template = 'node_modules/chickenfoot-dominoes/dist/language-template.ts';
    copyFileSync(join(folder, template), join(folder, 'french.mts'));
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    await run(folder, 'node', tsc, '--strict', '--module', 'node16', 'french.mts');
    const script = `
      import { missingWords } from 'chickenfoot-dominoes/words';
      import { english } from './french.mjs';
      console.log(missingWords(english).length, english['status.play']());`;
    const { stdout } = await run(folder, 'node', '--input-type=module', '--eval', script);
    expect(stdout).toBe('0 Your turn. Play a tile.\n');
  });

  it('plays a game as ESM and as CommonJS, without fast-check', async () => {
    expect(existsSync(join(folder, 'node_modules/fast-check'))).toBe(false);
    await expectToPlay(folder);
  });

  it('lets a server import the element, which a bundler does not drop', async () => {
    const imports = "import 'chickenfoot-dominoes/element';";
    await run(folder, 'node', '--input-type=module', '--eval', imports);
    await run(folder, 'node', '--eval', "require('chickenfoot-dominoes/element')");
    const stdin = { contents: imports, resolveDir: folder };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    expect(outputFiles[0].text).toContain('customElements.define');
  });

  it('passes publint', async () => {
    expect((await run(root, 'npx', 'publint', '--strict', tarball)).stdout).toContain('All good');
  });

  it('passes arethetypeswrong', async () => {
    expect((await run(root, 'npx', 'attw', tarball)).stdout).toContain('No problems found');
  });

  describe('with fast-check', () => {
    beforeAll(() => install(folder, 'fast-check@4'));

    it('checks the laws as ESM and as CommonJS', async () => {
      expect((await run(folder, 'node', 'laws.cjs')).stdout).toBe('4\n');
    });

    it.each([
      ['node16', 'node16', 'types.mts'],
      ['node16', 'node16', 'types.cts'],
      ['bundler', 'esnext', 'types.mts'],
    ])('has types under %s resolution, for %s and %s', async (moduleResolution, module, file) => {
      copyFileSync(join(folder, 'types.ts'), join(folder, file));
      const compilerOptions = {
        module,
        moduleResolution,
        target: 'es2022',
        strict: true,
        noEmit: true,
        types: [],
      };
      writeFileSync(
        join(folder, 'tsconfig.json'),
        JSON.stringify({ compilerOptions, files: [file] }),
      );
      expect((await run(root, 'npx', 'tsc', '--project', folder)).stdout).toBe('');
    });
  });
});

it('builds itself when it is installed from a git URL', async () => {
  // A repository of its own, which holds the working tree and not only what is committed.
  const clone = join(scratch, 'repository');
  const { stdout } = await run(
    root,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const path of stdout.split('\0').filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, path), join(clone, path));
  }
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  );
  const url = `git+${pathToFileURL(clone)}`;
  await expectToPlay(await projectWith('cloned', '--allow-git=root', url));
});
