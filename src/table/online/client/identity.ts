// Who the client says that it is. It makes and keeps its token before it first connects, so that a
// join whose answer is lost can be repeated, and leaves no ghost at the table.

import { randomSeed } from '../../../core/game/deal/random.js';
import type { JoinOptions, TokenStorage } from './seat-types.js';

export interface Identity {
  readonly token: string | null;
  readonly name: string | null;
}

export const WATCHER: Identity = { token: null, name: null };

/** A browser that blocks storage throws on any use of it. The seat then lasts as long as the page. */
function inStorage<T>({ storage }: JoinOptions, use: (storage: TokenStorage) => T): T | undefined {
  try {
    const chosen = storage === undefined ? globalThis.localStorage : storage;
    return chosen ? use(chosen) : undefined;
  } catch {
    return undefined;
  }
}

const keyFor = (url: string) => `chickenfoot-token ${url}`;

export function identityFor(url: string, options: JoinOptions): Identity {
  const { name = null } = options;
  const stored = inStorage(options, (storage) => storage.getItem(keyFor(url)));
  const token = stored ?? options.token ?? (name === null ? null : randomSeed());
  if (token !== null) inStorage(options, (storage) => storage.setItem(keyFor(url), token));
  return { token, name };
}

/** Another tab may have stored a new token since, and that one stays. */
export function forgetToken(url: string, options: JoinOptions, { token }: Identity): void {
  inStorage(options, (storage) => {
    if (storage.getItem(keyFor(url)) === token) storage.removeItem(keyFor(url));
  });
}
