// A value with listeners, in the shape that React's useSyncExternalStore and Svelte's stores share.

export interface Store<T> {
  get(this: void): T;
  set(this: void, value: T): void;
  subscribe(this: void, listener: (value: T) => void): () => void;
  clear(this: void): void;
}

export function createStore<T>(value: T): Store<T> {
  const subscriptions = new Set<{ listener: (value: T) => void; seen?: T }>();
  let isTelling = false;

  /** A listener may change the value again. The others then hear the newest, and never an older. */
  function tell(): void {
    if (isTelling) return;
    isTelling = true;
    const thrown: unknown[] = [];
    for (let behind; (behind = [...subscriptions].filter(({ seen }) => seen !== value)).length;) {
      for (const subscription of behind) {
        if (!subscriptions.has(subscription) || subscription.seen === value) continue;
        try {
          subscription.listener((subscription.seen = value));
        } catch (error) {
          thrown.push(error);
        }
      }
    }
    isTelling = false;
    // One listener's fault keeps no other from hearing, and is not hidden either.
    if (thrown.length > 0) throw thrown[0];
  }

  return {
    get: () => value,
    set(next) {
      value = next;
      tell();
    },
    subscribe(listener) {
      const subscription = { listener, seen: value };
      listener(value);
      subscriptions.add(subscription);
      // In case that first call changed the value.
      tell();
      return () => void subscriptions.delete(subscription);
    },
    clear: () => subscriptions.clear(),
  };
}
