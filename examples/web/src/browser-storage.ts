// localStorage, which a browser may have turned off, or full.

function attempt<T>(task: (storage: Storage) => T, otherwise: T): T {
  try {
    return task(localStorage);
  } catch {
    return otherwise;
  }
}

export const read = (key: string) => attempt((storage) => storage.getItem(key), null);
export const readAll = () => attempt((storage) => Object.entries<string>(storage), []);
export const forget = (key: string) => attempt((storage) => storage.removeItem(key), undefined);

/** Returns whether it worked. */
export function write(key: string, text: string): boolean {
  return attempt((storage) => (storage.setItem(key, text), true), false);
}
