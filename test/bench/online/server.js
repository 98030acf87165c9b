import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const PROBE = ['--expose-gc', '--import', './test/bench/online/probe.js'];

/** Runs a server in a process of its own, on this machine only, for as long as `task` takes. */
export async function withServer(args, task) {
  const child = spawn(process.execPath, [...PROBE, ...args, '--port', '0'], {
    cwd: join(import.meta.dirname, '../../..'),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  async function ask(wanted) {
    child.send(wanted);
    return (await once(child, 'message'))[0];
  }
  try {
    for await (const line of createInterface(child.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (!address) continue;
      child.stdout.resume();
      return await task({ address, cpuMs: () => ask('cpu'), memory: () => ask('memory') });
    }
    throw new Error('The server did not start.');
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}
