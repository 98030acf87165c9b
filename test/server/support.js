import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { root } from '../examples/run.js';

export const COMMAND = join(root, 'dist/command.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'chickenfoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server for one test, and waits for the address that it prints. */
export async function startServer([program, ...args], { cwd = root, env } = {}) {
  // In a group of its own, so that a signal reaches it through `npx`, as Ctrl-C does.
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const exited = once(child, 'close');
  const server = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (server.stdout += text));
  child.stderr.on('data', (text) => (server.stderr += text));
  server.kill = (signal = 'SIGKILL') => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
    return exited;
  };
  onTestFinished(() => server.kill());
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (!/^http:/.test(line)) throw new Error(`The server did not start. ${server.stderr}`);
  return Object.assign(server, { address: line });
}

/** The command, with a folder of its own. It keeps its port through a restart. */
export async function openHome(...flags) {
  const data = scratchFolder();
  const start = (port) =>
    startServer([process.execPath, COMMAND, '--port', port, '--data', data, ...flags]);
  const home = { data, server: await start('0') };
  return Object.assign(home, {
    address: home.server.address,
    fileOf: (url) => join(data, `${basename(url)}.jsonl`),
    async restart(whileDown, signal) {
      await home.server.kill(signal);
      whileDown?.();
      home.server = await start(new URL(home.address).port);
    },
  });
}
