// A value with listeners, in the shape that React's useSyncExternalStore and Svelte's stores share.

import { invalid } from '../../core/base/input.js';

export interface Store<T> {
  get(this: void): T;
  set(this: void, value: T): void;
  subscribe(this: void, listener: (value: T) => void): () => void;
  clear(this: void): void;
}

interface Subscription<T> {
  readonly listener: (value: T) => void;
  /** The last value that the listener was given. */
  seen: T;
}

export function createStore<T>(value: T): Store<T> {
  const subscriptions = new Set<Subscription<T>>();
  let isNotifying = false;

  /** A listener's error is logged and not thrown: in a timer, it would end a Node process. */
  function notify(subscription: Subscription<T>): void {
    subscription.seen = value;
    try {
      subscription.listener(value);
    } catch (error) {
      console.error(error);
    }
  }

  const nextBehind = () => [...subscriptions].find(({ seen }) => seen !== value);

  /** A listener may change the value again. The others then get the newest, and never an older one. */
  function notifyAll(): void {
    if (isNotifying) return;
    isNotifying = true;
    for (let behind = nextBehind(); behind; behind = nextBehind()) notify(behind);
    isNotifying = false;
  }

  return {
    get: () => value,
    set(next) {
      value = next;
      notifyAll();
    },
    subscribe(listener) {
      if (typeof listener !== 'function') {
        throw invalid('invalid-argument', 'listener', listener, 'a function');
      }
      const subscription = { listener, seen: value };
      notify(subscription);
      subscriptions.add(subscription);
      // In case that first call changed the value.
      notifyAll();
      return () => void subscriptions.delete(subscription);
    },
    clear: () => subscriptions.clear(),
  };
}
