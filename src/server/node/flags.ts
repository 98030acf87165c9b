// The flags of `npx chickenfoot-dominoes`.

import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { invalid } from '../../core/base/input.js';
import { readOrigin } from '../routes.js';
import type { TableServerOptions } from './table-server.js';

const OWN_FOLDER = envPaths('chickenfoot-dominoes', { suffix: '' }).data;

export const USAGE = `Serves Chicken Foot: the game, the score keeper and online tables.

Usage: npx chickenfoot-dominoes [flags]

  --lan                        Let phones on this network in, and show them a QR code.
  --port N                     The port. 0 takes a free one. (8080)
  --host ADDRESS               Where to listen. (127.0.0.1, which is this machine alone)
  --data FOLDER                Where the tables are kept. (${OWN_FOLDER})
  --pace MS                    The least time that a computer's move takes. (600)
  --away MS                    How long a seat may hold a table up before the others
                               can go on without it. (30000)
  --turn MS                    The turn clock that a new table starts with. (none)
  --origin URL                 Another site whose pages may use the tables, or the public
                               address behind a proxy. It can be repeated.
  --proxy-header NAME          The header in which your proxy gives the client's address.
  --max-tables N               How many tables may be stored. (10000)
  --max-connections N          How many sockets may be open. (10000)
  --tables-per-address N       How many tables one address may make at once. (60)
  --connections-per-address N  How many sockets one address may have open. (256)
  --help, --version`;

const TEXT = { type: 'string' } as const;
const FLAGS = {
  lan: { type: 'boolean' },
  port: TEXT,
  host: TEXT,
  data: TEXT,
  pace: TEXT,
  away: TEXT,
  turn: TEXT,
  origin: { type: 'string', multiple: true },
  'proxy-header': TEXT,
  'max-tables': TEXT,
  'max-connections': TEXT,
  'tables-per-address': TEXT,
  'connections-per-address': TEXT,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (cause) {
    // Node goes on to give advice about positional arguments, of which there are none.
    const [problem] = (cause as Error).message.split(/\.\s|\.$|\n/);
    throw new Error(`${problem}: see --help.`, { cause });
  }
}

/** @throws If a flag is unknown, or its value cannot be used. */
export function readFlags(args: string[]) {
  const values = parse(args);
  // Node takes an empty address to mean every address.
  const [empty] = Object.entries(values).find(([, value]) => value === '') ?? [];
  if (empty) throw new Error(`--${empty} is empty: see --help.`);

  function numberOf(flag: keyof typeof FLAGS, max = 2 ** 31 - 1): number | undefined {
    const text = values[flag];
    if (text === undefined) return undefined;
    if (/^\d+$/.test(String(text)) && Number(text) <= max) return Number(text);
    throw invalid('invalid-argument', `--${flag}`, text, `a whole number from 0 to ${max}`);
  }

  const options: TableServerOptions = {
    data: values.data ?? OWN_FOLDER,
    paceMs: numberOf('pace'),
    awayMs: numberOf('away'),
    turnMs: numberOf('turn'),
    origins: values.origin?.map((origin) => readOrigin(origin, '--origin')),
    proxyHeader: values['proxy-header'],
    maxTables: numberOf('max-tables'),
    maxConnections: numberOf('max-connections'),
    tablesPerAddress: numberOf('tables-per-address'),
    connectionsPerAddress: numberOf('connections-per-address'),
  };
  const { lan = false, help, version } = values;
  const host = values.host ?? (lan ? '0.0.0.0' : '127.0.0.1');
  return { options, host, port: numberOf('port', 65_535) ?? 8080, lan, help, version };
}
