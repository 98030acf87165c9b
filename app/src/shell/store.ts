// Where the app keeps things: in memory, for React to follow, and in localStorage, which a browser may
// have turned off, or full.

import { useSyncExternalStore } from 'react';

/** A record that lives outside React. A component that calls `useValue` renders when it changes. */
export function createStore<Value extends object>(first: Value) {
  const listeners = new Set<() => void>();
  let value = first;
  const get = () => value;
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get,
    useValue: () => useSyncExternalStore(subscribe, get),
    change(changes: Partial<Value>): void {
      value = { ...value, ...changes };
      for (const listener of listeners) listener();
    },
  };
}

function inStorage<T>(task: (storage: Storage) => T, otherwise: T): T {
  try {
    return task(localStorage);
  } catch {
    return otherwise;
  }
}

export const read = (key: string) => inStorage((storage) => storage.getItem(key), null);
export const forget = (key: string) => inStorage((storage) => storage.removeItem(key), undefined);

/** Each key that starts in this way, with its value. */
export function readAll(prefix: string): [key: string, text: string][] {
  const all = inStorage((storage) => Object.entries<string>(storage), []);
  return all.filter(([key]) => key.startsWith(prefix));
}

let hasAskedToKeep = false;

/** Call it only once there is something to keep, since Firefox puts the question to the person. */
export function askToKeepStorage(): void {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** Returns whether it worked. */
export function write(key: string, text: string): boolean {
  askToKeepStorage();
  return inStorage((storage) => (storage.setItem(key, text), true), false);
}

/** Calls back when another tab may have stored something. A tab that was asleep got no events. */
export function onOtherTabs(listener: () => void): void {
  addEventListener('storage', listener);
  addEventListener('pageshow', listener);
  document.addEventListener('visibilitychange', listener);
}

export function download(name: string, type: string, content: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
}

/** A time as a file's name can have it: here, and to the second, so that no two games share one. */
export function forFileName(date: Date): string {
  // Swedish writes it as 2030-12-31 21:05:00.
  return date.toLocaleString('sv').replace(/\D/g, '-');
}
