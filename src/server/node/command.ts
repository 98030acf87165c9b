#!/usr/bin/env node
// `npx chickenfoot-dominoes`: the app and its online tables, from one process.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { ChickenFootError } from '../../core/base/errors.js';
import { messageOf } from '../../core/base/text.js';
import { routeOf } from '../routes.js';
import { readFlags, USAGE } from './flags.js';
import { readPages } from './pages.js';
import { type Site, startTableServer } from './table-server.js';

/** This file is built as dist/command.js, beside the app. */
const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Interfaces that lead to containers, virtual machines and tunnels, where no phone is. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|tailscale|wg)/i;

/** This machine's addresses on its networks, with the likeliest home network first. */
function lanAddresses(): string[] {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        rank:
          VIRTUAL.test(name) || address.startsWith('169.254.')
            ? 2
            : address.startsWith('192.168.')
              ? 0
              : 1,
      })),
  );
  return found.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === 'EADDRINUSE'
        ? `Port ${port} is in use, so choose another with --port.`
        : `Port ${port} of ${host} cannot be listened on (${code}), so try another --port or --host.`;
    throw new Error(problem, { cause });
  }
}

/** Prints where to play, and returns the address for other devices, if there is one. */
function announce({ address, port }: AddressInfo, isForPhones: boolean): string | undefined {
  const urlOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const [first, ...others] = (isEverywhere ? lanAddresses() : [address]).map(urlOf);
  if (!first || !(isForPhones || isEverywhere)) {
    const advice = first
      ? 'Open that address to play. Only this machine can: to let phones on your network in, add --lan.'
      : 'Open that address to play. This machine is on no network, so no phone can.';
    console.log(`${first ?? urlOf('127.0.0.1')}\n${advice}`);
    return undefined;
  }
  // White on black, whatever the terminal's own colours are, or a camera might not read it.
  const rows = renderUnicodeCompact(first, { border: 2 }).split('\n');
  const code = rows.map((row) => (process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m` : row));
  console.log(`${first}\nOpen that on a phone in this network, or scan this:\n${code.join('\n')}`);
  if (others.length > 0) console.log(`If that does not open, try\n${others.join('\n')}`);
  if (isEverywhere) console.log(`On this machine, open\n${urlOf('127.0.0.1')}`);
  return first;
}

function logError(error: unknown): void {
  console.error(error instanceof ChickenFootError ? error.message : error);
}

async function main(): Promise<void> {
  const { options, host, port, lan, help, version } = readFlags(process.argv.slice(2));
  if (help) return console.log(USAGE);
  if (version) {
    const about = JSON.parse(await readFile(beside('../package.json'), 'utf8')) as {
      version: string;
    };
    return console.log(about.version);
  }

  const servePage = await readPages(beside('app'));
  const site: Site = { isLocal: /^(localhost|127\..*|::1)$/.test(host) };
  const tables = await startTableServer({ ...options, onError: logError }, site);
  const server = createServer((request, response) =>
    tables.handle(request, response, () => servePage(request, response)),
  );
  server.on('upgrade', (request, socket, head) => {
    if (routeOf(request.url ?? '', '/tables')) tables.upgrade(request, socket, head);
    else socket.destroy();
  });
  // Each move is on the disk before anyone sees it. This lets those that are on their way finish too.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void tables.close().finally(() => process.exit()));
  }
  site.address = announce(await listen(server, port, host), lan);
  // Such as running out of file descriptors, after which it takes connections again.
  server.on('error', logError);
  console.log(`Tables are kept in ${resolve(options.data)}. Ctrl-C stops it, and loses nothing.`);
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
