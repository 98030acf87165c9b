// The web game and its online tables, from one Node process: npm run online -- --help

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { readFlags, USAGE } from './flags.ts';
import { createTableServer } from './server.ts';
import { openTableFolder } from './table-folder.ts';

/** The addresses to open in a browser. */
function addressesOf({ address, family, port }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') {
    return [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}`];
  }
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((one) => one.family === 'IPv4')
    .map((one) => `http://${one.address}:${port}`);
}

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(USAGE);
  const tables = await openTableFolder(flags.data, flags.game);
  const isLocal = ['127.0.0.1', '::1', 'localhost'].includes(flags.host);
  const server = createTableServer(tables, { ...flags, isLocal });
  await once(server.listen(flags.port, flags.host), 'listening');
  console.log(addressesOf(server.address() as AddressInfo).join('\n'));
}

try {
  await main();
} catch (error) {
  console.error(`The server could not start. ${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
