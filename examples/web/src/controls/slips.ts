// A second tap, or a key that is still down, would land on whatever the first one put there. The
// table guards all that is inside it. This covers the page's own dialogs, as they open and close.

const DOUBLE_TAP = { ms: 500, pixels: 24 };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Quick presses of one control, such as Undo, all count. */
export function guardAgainstSlips(): void {
  let last: { control: Element | null; event: MouseEvent } | undefined;
  const onClick = (event: MouseEvent) => {
    // A click from the keyboard has no `detail`.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest('label, button, summary, chickenfoot-table');
    const isSlip =
      last !== undefined &&
      control !== last.control &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_TAP.pixels;
    if (isSlip) swallow(event);
    else last = { control, event };
  };
  document.addEventListener('click', onClick, { capture: true });
  const onKeyDown = (event: KeyboardEvent) =>
    event.key === 'Enter' && event.repeat && swallow(event);
  document.addEventListener('keydown', onKeyDown, { capture: true });
}
