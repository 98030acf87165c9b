// The address, and the Back button. Each page has an address after the #. Whatever lies over a page has
// an entry in the history of its own, so that Back closes it.

import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

const PAGES = ['home', 'game', 'scores', 'record'] as const;
type Page = (typeof PAGES)[number];

/** The score keeper's own address has the same app, which there opens on the scores. */
export const IS_AT_KEEPER = /\/score-keeper\/(index\.html)?$/.test(location.pathname);

function onAddressChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): { page: Page; table: string | null } {
  const hash = useSyncExternalStore(onAddressChange, () => location.hash);
  // A chat program may take a full stop or a bracket that follows a link for a part of it.
  const table = /^#table(?:=|%3D)([\w-]*)/i.exec(hash)?.[1] ?? null;
  return {
    page: PAGES.find((one) => hash === `#${one}`) ?? (IS_AT_KEEPER ? 'scores' : 'home'),
    table,
  };
}

/** The way to close each thing that is open, the topmost last. */
const closers: (() => void)[] = [];
/** The address of the page that those lie over. */
let hashOfOpen = '';
/** `history.go` takes a moment, and nothing may be pushed until it is done. */
let isGoingBack = false;
/** Where to go, once the entries of what was open are out of the history. */
let destination: string | null = null;

const depthOfHistory = (): number => history.state?.depth ?? 0;

function matchHistory(): void {
  if (isGoingBack) return;
  const wanted = destination === null ? closers.length : 0;
  if (depthOfHistory() > wanted) {
    isGoingBack = true;
    history.go(wanted - depthOfHistory());
  } else if (destination !== null) {
    location.assign(destination);
    destination = null;
  }
  hashOfOpen = location.hash;
  // The rest of the state is a seat's token, where storage is blocked.
  while (!isGoingBack && depthOfHistory() < wanted) {
    history.pushState({ ...history.state, depth: depthOfHistory() + 1 }, '');
  }
}

/** After React has drawn, so that one dialog can take the place of another with no step between. */
const matchHistorySoon = () => void setTimeout(matchHistory);

addEventListener('popstate', () => {
  // A link to another page fires this too, and is not Back.
  const isSamePage = location.hash === hashOfOpen;
  // A closer may decline, and its entry is then put back.
  if (isSamePage && !isGoingBack && depthOfHistory() < closers.length)
    closers[closers.length - 1]!();
  isGoingBack = false;
  matchHistorySoon();
});

export function goTo(page: Page | `table=${string}`): void {
  destination = `#${page}`;
  matchHistory();
}

/** Has Back call `close`, for as long as the component is there and `isOpen`. */
export function useBack(close: () => void, isOpen = true): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    const closer = () => onBack();
    if (isOpen) closers.push(closer);
    matchHistorySoon();
    return () => {
      if (isOpen) closers.splice(closers.indexOf(closer), 1);
      matchHistorySoon();
    };
  }, [isOpen]);
}
