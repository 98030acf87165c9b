// Who the client says that it is, and what it keeps of that between visits. It makes and stores its
// token before it sends it, so that a join whose answer is lost leaves no ghost at the table.

import { randomSeed } from '../../../core/game/deal/random.js';
import type { JoinOptions, TokenStorage } from './options.js';

// A person's own link is the table's link with `seat=<table>.<token>` after its `#`.
const SEAT_IN_LINK = /[#&]seat=([^.&]*)\.([^&]*)/;

export function ownLinkOf(link: string, url: string, token: string): string {
  const seat = `${tableIdOf(url)}.${encodeURIComponent(token)}`;
  return `${link}${link.includes('#') ? '&' : '#'}seat=${seat}`;
}

function tableIdOf(url: string): string {
  return url
    .replace(/[?#].*/, '')
    .replace(/.*\//, '')
    .replace(/[^\w-]/g, '');
}

/** A page may have put all of its own address that follows the `#` into the table's. */
export const withoutSeat = (address: string) => address.replace(SEAT_IN_LINK, '');

/** The token in the page's address, if it is for this table. It is taken out of the address at once. */
function takeTokenFromAddress(url: string): string | null {
  const href = globalThis.location?.href ?? '';
  const [, table, token] = SEAT_IN_LINK.exec(href) ?? [];
  if (table !== tableIdOf(url) || !token) return null;
  history.replaceState(history.state, '', withoutSeat(href));
  return new URLSearchParams(`token=${token}`).get('token');
}

/** The entry of this page in the tab's history, which lasts through a reload when storage is blocked. */
const tabStorage: TokenStorage = {
  getItem: (key) => (globalThis.history?.state as Record<string, string> | null)?.[key] ?? null,
  setItem: (key, value) => globalThis.history?.replaceState({ ...history.state, [key]: value }, ''),
  removeItem: (key) => globalThis.history?.replaceState({ ...history.state, [key]: null }, ''),
};

/** What is kept for a table: the seat's token, and the commitment to the deal that is being played. */
type Kept = 'token' | 'deal';

export interface Identity {
  /** The token that the client goes by, if it has one. */
  token(): string | null;
  /** The name to sit down with, until the host has said no to it. */
  name(): string | null;
  /** The token, which is made and stored first if there is none. */
  makeToken(): string;
  /** The host knows the token. One that was given is stored only now, so a dead link erases nothing. */
  confirm(): void;
  /** Takes the token out of storage, and goes on using it. */
  unstore(): void;
  /** The host has no place for the token, and never will have. */
  forget(): void;
  /** Whether the token is in storage that outlasts the tab. */
  isRemembered(): boolean;
  read(what: Kept): string | null;
  write(what: Kept, value: string | null): void;
}

export function createIdentity(url: string, options: JoinOptions): Identity {
  const keyFor = (what: Kept) => `chickenfoot-${what} ${url}`;
  let isRemembered = false;

  /** A browser that blocks storage throws on any use of it, and one that is full on writing. */
  function inStorage<T>(use: (storage: TokenStorage) => T): { result: T } | null {
    try {
      const storage = options.storage ?? globalThis.localStorage;
      return storage ? { result: use(storage) } : null;
    } catch {
      return null;
    }
  }

  function read(what: Kept): string | null {
    if (options.storage === null) return null;
    const key = keyFor(what);
    return tabStorage.getItem(key) ?? inStorage((storage) => storage.getItem(key))?.result ?? null;
  }

  function write(what: Kept, value: string | null): void {
    if (options.storage === null) return;
    const key = keyFor(what);
    const put = (to: TokenStorage) =>
      value === null ? to.removeItem(key) : to.setItem(key, value);
    const isStored = inStorage(put) !== null;
    if (!isStored) put(tabStorage);
    else if (tabStorage.getItem(key) !== null) tabStorage.removeItem(key);
    if (what === 'token') isRemembered = isStored;
  }

  const fromAddress = takeTokenFromAddress(url);
  let token = options.token ?? fromAddress ?? read('token');
  let name = options.name ?? null;
  let isConfirmed = false;

  function makeToken(): string {
    // Another tab may have sat down since this one opened.
    if (token === null) write('token', (token = read('token') ?? randomSeed()));
    return token;
  }

  function unstore(): void {
    isConfirmed = false;
    // Another tab may have stored a new token since, and that one stays.
    if (token === null || read('token') !== token) return;
    write('token', null);
    write('deal', null);
  }

  if (name !== null) makeToken();
  return {
    token: () => token,
    name: () => name,
    isRemembered: () => isRemembered,
    makeToken,
    read,
    write,
    confirm() {
      if (!isConfirmed && token !== null) write('token', token);
      isConfirmed = true;
    },
    unstore,
    forget() {
      unstore();
      token = null;
      name = null;
    },
  };
}
