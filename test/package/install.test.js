// The package as its users get it: packed or cloned, and installed in a folder elsewhere.

import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { eventually, newTable, playGame, sitDown, socketsWith } from '../server/home.js';
import { startServer } from '../server/support.js';
import { install, projectWith, root, run } from './project.js';

const { scratch, tarball, paths } = inject('packed');

async function expectToPlay(folder) {
  const { games, ...rest } = JSON.parse((await run(folder, 'node', 'play.mjs')).stdout);
  expect(games[0]).toMatchObject({ rounds: 10, svg: '<svg' });
  expect(games[1]).toEqual(games[0]);
  expect(rest).toEqual({ errorsAreOurs: true, areTwoBuilds: true });
}

async function expectToServe(folder) {
  const command = ['npx', '--no', '--', 'chickenfoot-dominoes', '--port', '0', '--data', 'tables'];
  const { address } = await startServer(command, {
    cwd: folder,
    env: { npm_config_local_prefix: folder },
  });
  for (const page of ['/', '/score-keeper/']) {
    expect(await (await fetch(address + page)).text()).toContain('<title>Chicken Foot');
  }
  const url = await newTable(address);
  await playGame([await sitDown(url, 'North'), await sitDown(url, 'East')]);
}

describe('from npm pack', () => {
  let folder;
  beforeAll(async () => {
    folder = await projectWith(scratch, tarball);
  });

  it('holds only the build and the manual', () => {
    const isBuildOrManual = /^dist\/(app\/.*|.*\.(c?js|d\.c?ts))$|^docs\/.*\.(md|svg|png)$/;
    expect(paths.filter((path) => !isBuildOrManual.test(path)).sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'THIRD-PARTY-LICENSES.md',
      'dist/language-template.ts',
      'package.json',
    ]);
  });

  it('holds every page and picture that the README points at', () => {
    const readme = readFileSync(join(root, 'README.md'), 'utf8');
    const links = [...readme.matchAll(/(?:\]\(|src=")(?!https:|#)([^)#"]+)/g)];
    expect(links.length).toBeGreaterThan(10);
    expect(paths).toEqual(expect.arrayContaining(links.map(([, path]) => path)));
  });

  it("is not published without the repository that the README's links need", async () => {
    const script = join(root, 'scripts/check-repository.js');
    await expect(run(folder, 'node', script)).rejects.toThrow('names no repository');
    await run(folder, 'npm', 'pkg', 'set', 'repository=owner/name');
    expect((await run(folder, 'node', script)).stderr).toBe('');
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

  it.each(['element', 'online', 'online/node', 'online/cloudflare'])(
    'lets a server import /%s, without React',
    async (entry) => {
      expect(existsSync(join(folder, 'node_modules/react'))).toBe(false);
      const name = `'chickenfoot-dominoes/${entry}'`;
      const imported = await run(folder, 'node', '--input-type=module', '--eval', `import ${name}`);
      const required = await run(folder, 'node', '--eval', `require(${name})`);
      expect([imported.stderr, required.stderr]).toEqual(['', '']);
    },
  );

  it('serves the app and its tables with one command', () => expectToServe(folder));

  it('runs the Express example, which has accounts', async () => {
    await install(folder, 'express@5');
    const source = readFileSync(join(root, 'examples/accounts/server.ts'), 'utf8');
    expect(source.split('\n').length).toBeLessThan(60);
    writeFileSync(join(folder, 'server.mjs'), transformSync(source, { loader: 'ts' }).code);
    const server = await startServer(['node', 'server.mjs'], { cwd: folder, env: { PORT: '0' } });
    async function signIn(name) {
      const { headers } = await fetch(`${server.address}/sign-in/${name}`, { method: 'POST' });
      return { cookie: headers.get('set-cookie').split(';')[0] };
    }
    const [ann, bob] = [await signIn('Ann'), await signIn('Bob')];
    const url = await newTable(server.address, ann);
    const sit = (headers) => sitDown(url, undefined, { WebSocket: socketsWith({ headers }) });
    await playGame([await sit(ann), await sit(bob)]);
    const mine = await (await fetch(`${server.address}/my-tables`, { headers: bob })).json();
    expect(mine).toMatchObject([{ id: url.slice(-32), phase: 'game-over' }]);
    await eventually(() => expect(server.stdout).toContain('To "bob": it is your turn'));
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
  const folder = await projectWith(scratch, '--allow-git=root', url);
  await expectToPlay(folder);
  await expectToServe(folder);
});
