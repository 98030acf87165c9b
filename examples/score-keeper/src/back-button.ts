// Gives whatever is open over the scores one entry in the browser's history, so that Back closes it.

const OPEN = 'open';

/** `history.back()` takes a moment, and nothing may be pushed until it is done. */
let isGoingBack = false;
let shouldBeOpen = false;

export function matchHistory(isOpen: boolean): void {
  shouldBeOpen = isOpen;
  if (isGoingBack || isOpen === (history.state === OPEN)) return;
  if (isOpen) {
    history.pushState(OPEN, '');
  } else {
    isGoingBack = true;
    history.back();
  }
}

/** `close` may decline, and the entry is then put back. */
export function onBackButton(close: () => void): void {
  addEventListener('popstate', () => {
    const isPlayers = !isGoingBack;
    isGoingBack = false;
    if (isPlayers && shouldBeOpen) close();
    matchHistory(shouldBeOpen);
  });
}
