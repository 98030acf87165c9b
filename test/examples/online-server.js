import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { root } from './run.js';

export const ONLINE_SERVER = ['--import', 'tsx', 'examples/online/node/main.ts'];

/** Starts a server with Node, and waits for the address that it prints. */
export async function startServer(args) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  const server = { pid: child.pid, stderr: '' };
  child.stderr.on('data', (text) => (server.stderr += text));
  server.kill = () => (child.kill('SIGKILL'), exited);
  for await (const line of createInterface(child.stdout)) {
    server.address = /http:\S+/.exec(line)?.[0];
    if (server.address) return server;
  }
  throw new Error(`The server did not start. ${server.stderr}`);
}
