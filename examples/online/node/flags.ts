import { parseArgs } from 'node:util';

export const USAGE = `Usage: npm run online -- [flags]

  --port N             The port. 0 takes a free one. (8080)
  --host ADDRESS       Where to listen. 0.0.0.0 lets other devices in. (127.0.0.1)
  --data FOLDER        Where the tables are kept. (online-tables)
  --pace MS            The least time that a computer's move takes. (600)
  --away MS            How long a person may be away before a computer stands in. (30000)
  --turn MS            How long a person's turn may take. (no limit)
  --origin URL         Another site whose pages may use this server. It can be repeated.
  --max-tables N       How many tables may be stored. (10000)
  --max-connections N  How many sockets may be open. (5000)`;

function readNumber(flag: string, text: string, max = 2 ** 31 - 1): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new RangeError(`--${flag} is "${text}". Use a whole number from 0 to ${max}.`);
}

function readOrigin(text: string): string {
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new RangeError(`--origin is "${text}". Use an address such as https://example.com.`);
}

/** @throws If a flag is unknown, or its value cannot be used. */
export function readFlags() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '8080' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: 'online-tables' },
      pace: { type: 'string', default: '600' },
      away: { type: 'string', default: '30000' },
      turn: { type: 'string' },
      origin: { type: 'string', multiple: true, default: [] },
      'max-tables': { type: 'string', default: '10000' },
      'max-connections': { type: 'string', default: '5000' },
      help: { type: 'boolean', default: false },
    },
  });
  // Node takes an empty address to mean every address.
  if (!values.host) throw new RangeError('--host is empty. Use an address such as 0.0.0.0.');
  return {
    help: values.help,
    port: readNumber('port', values.port, 65_535),
    host: values.host,
    data: values.data,
    origins: values.origin.map(readOrigin),
    maxTables: readNumber('max-tables', values['max-tables']),
    maxConnections: readNumber('max-connections', values['max-connections']),
    game: {
      paceMs: readNumber('pace', values.pace),
      awayMs: readNumber('away', values.away),
      turnMs: values.turn === undefined ? undefined : readNumber('turn', values.turn),
    },
  };
}
