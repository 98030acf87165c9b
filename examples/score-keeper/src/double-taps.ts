// The second tap of a double tap would land on whatever the first one put under the finger.

const DOUBLE_TAP = { ms: 500, pixels: 32 };

let lastClick: MouseEvent | undefined;
let guarded: MouseEvent | undefined;

function isSecondTap({ timeStamp, x, y, detail }: MouseEvent): boolean {
  // A click from the keyboard has no `detail`.
  if (!guarded || detail === 0) return false;
  const isSoon = timeStamp - guarded.timeStamp < DOUBLE_TAP.ms;
  return isSoon && Math.hypot(x - guarded.x, y - guarded.y) < DOUBLE_TAP.pixels;
}

/** Call this when a tap has changed what is on the screen. */
export function ignoreSecondTap(): void {
  guarded = lastClick;
}

function filter(event: MouseEvent): void {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    lastClick = event;
  }
}

// It is the press that would focus a box, and raise the keyboard.
document.addEventListener('mousedown', filter, { capture: true });
document.addEventListener('click', filter, { capture: true });
