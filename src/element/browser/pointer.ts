// What the hand and the board share in handling fingers and mice.

/** Screen pixels that a pointer can move and still be a tap. */
export const TAP_SLOP = 10;

/** A click made with Enter or Space has no click count. */
export function isFromKeyboard(event: MouseEvent): boolean {
  return event.detail === 0;
}

/**
 * A `touchmove` listener that keeps a gesture from the browser, which would otherwise scroll. Even
 * where nothing scrolls, Chromium ends a quick drag with a fling, and the next tap only stops that.
 */
export function keepTouchWhile(isOurs: (event: TouchEvent) => boolean) {
  return {
    passive: false,
    handleEvent(event: TouchEvent): void {
      if (event.cancelable && isOurs(event)) event.preventDefault();
    },
  };
}
