import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Whether a media query on the window's size holds. */
export const useMedia = (query: string) =>
  useSyncExternalStore(subscribe, () => matchMedia(query).matches);
