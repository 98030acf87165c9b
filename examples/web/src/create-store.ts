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
