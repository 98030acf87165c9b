// What every server of tables answers, under its `path`:
//
//   GET  /tables        { "online": true }, which tells a page to offer online play
//   POST /tables        makes a table, and answers { "id": "…" }
//   GET  /tables/<id>   the table's WebSocket

import { checkCallback, invalid, readList, readWhole } from '../core/base/input.js';
import { randomSeed } from '../core/game/deal/random.js';
import { type Person, readPerson, readTableOptions } from '../table/online/host/options.js';
import { TABLE_KEYS, type TableOptions } from '../table/online/host/options.js';

/** What the Node server and the Cloudflare Worker both take. */
export interface ServerOptions extends TableOptions {
  /** Where the tables are, as a whole path from the site's root. The default is `'/tables'`. */
  readonly path?: string | undefined;
  /** Other sites whose pages may use the tables, such as `'https://example.com'`. */
  readonly origins?: readonly string[] | undefined;
  /**
   * How many tables one address may make at once. The default is 60. A fifth of that comes back each
   * day. Beyond it the answer is 429.
   */
  readonly tablesPerAddress?: number | undefined;
}

/** An app's answer to "who is this?". `null` is someone who may only watch. */
export type Identified = Person | null | Promise<Person | null>;

export const SERVER_KEYS = [
  ...TABLE_KEYS,
  ...['path', 'origins', 'tablesPerAddress', 'identify', 'onChange'],
];

export function readOrigin(given: unknown, field: string): string {
  if (typeof given === 'string' && /^https?:/i.test(given) && URL.canParse(given)) {
    return new URL(given).origin;
  }
  throw invalid('invalid-argument', field, given, 'an address such as https://example.com');
}

export const readCount = (given: unknown, field: string) => readWhole(given, field, 0, 2 ** 31 - 1);

export function readServerOptions(
  options: ServerOptions & { identify?: unknown; onChange?: unknown },
) {
  const { path = '/tables', origins = [], tablesPerAddress = 60 } = options;
  const { engine, paceMs, awayMs, turnMs, callMs, onError = console.error } = options;
  if (typeof path !== 'string' || !/^\/[^?#]*$/.test(path)) {
    throw invalid('invalid-argument', 'path', path, "a path such as '/tables'");
  }
  checkCallback(options.identify, 'identify');
  checkCallback(options.onChange, 'onChange');
  return {
    path: path.replace(/\/$/, ''),
    origins: readList(origins, 'origins', [0, 1000], readOrigin),
    tablesPerAddress: readCount(tablesPerAddress, 'tablesPerAddress'),
    tableOptions: { engine, paceMs, awayMs, turnMs, callMs },
    settings: readTableOptions(options),
    /** The app's own handler may fail too, and that must not end the server. */
    onError(this: void, error: unknown): void {
      new Promise((resolve) => resolve(onError(error))).catch(console.error);
    },
  };
}

export type ServerSettings = ReturnType<typeof readServerOptions>;

/** 128 random bits. Whoever has the id can sit down, so it must not be guessed. */
export const newTableId = (): string => randomSeed();

export const isTableId = (text: string) => /^[0-9a-f]{32}$/.test(text);

/** What a path asks for, or `null` if it is not the tables'. An id still has to pass `isTableId`. */
export function routeOf(url: string, path: string): { readonly id: string | null } | null {
  const [pathname = ''] = url.split('?');
  if (pathname === path || pathname === `${path}/`) return { id: null };
  const id = pathname.slice(path.length + 1);
  return pathname.startsWith(`${path}/`) && !id.includes('/') ? { id } : null;
}

/** Where to send a link whose `#` was turned into `%23`, as some chat programs do, or `null`. */
export function mendedLink(url: string): string | null {
  const [, page, rest] = /([\w.-]*)%23([\w%&=.-]*)[^/]*$/.exec(url) ?? [];
  if (rest === undefined) return null;
  return `./${page}#${rest.replace(/%3D/gi, '=').replace(/%26/g, '&')}`;
}

export function isOriginAllowed(origin: string | null, host: string, { origins }: ServerSettings) {
  // A request with no origin does not come from a page.
  return origin === null || [...origins, `http://${host}`, `https://${host}`].includes(origin);
}

/** The headers that let a page of an allowed origin read an answer, and that keep it out of caches. */
export function headersFor(origin: string | null): Record<string, string> {
  return {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    ...(origin !== null && {
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
    }),
  };
}

export interface Answer {
  readonly status: number;
  /** It is sent as JSON. */
  readonly body: object;
}

const refusal = (status: number, error: string): Answer => ({ status, body: { error } });

export const REFUSALS = {
  origin: refusal(403, "This page's origin is not allowed to use these tables."),
  signIn: refusal(403, 'Sign in to make a table.'),
  notFound: refusal(404, 'There is nothing here.'),
  method: refusal(405, 'Use GET or POST.'),
  notASocket: refusal(426, 'This is the address of a WebSocket.'),
  tooMany: refusal(429, 'Too many tables have been made from this address. Try again later.'),
  notStored: refusal(500, 'The table could not be stored.'),
  noRoom: refusal(503, 'This server has no room for more.'),
};

/** How long an app's `identify` may take. */
const IDENTIFY_MS = 5000;

/** Who a request is from. If the app's `identify` fails in any way, it is nobody. */
export async function identified(identify: () => Identified, { onError }: ServerSettings) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    const message = `identify has not answered in ${IDENTIFY_MS} ms.`;
    timer = setTimeout(() => reject(new Error(message)), IDENTIFY_MS);
  });
  try {
    return readPerson(await Promise.race([identify(), tooLate])) ?? null;
  } catch (error) {
    onError(error);
    return null;
  } finally {
    clearTimeout(timer);
  }
}
