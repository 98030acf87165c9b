// Whether the page around the element can scroll, and so has a use for swipes and the wheel.

import { ancestorsOf } from './ancestors.js';

function hasOverflow(node: Element): boolean {
  // Sizes are rounded, so a difference of one pixel may be none.
  return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
}

export function canPageScroll(node: Element): boolean {
  const { documentElement, body, scrollingElement, defaultView } = node.ownerDocument;
  if (!defaultView) return false;
  const overflowOf = (one: Element) => defaultView.getComputedStyle(one).overflow;

  for (const parent of ancestorsOf(node)) {
    if (hasOverflow(parent) && /auto|scroll/.test(overflowOf(parent))) return true;
  }
  const isLocked = [documentElement, body].some((one) => /^(hidden|clip)$/.test(overflowOf(one)));
  if (scrollingElement && hasOverflow(scrollingElement) && !isLocked) return true;

  if (defaultView.parent === defaultView) return false;
  // A page of another origin cannot be measured, and most pages scroll.
  return defaultView.frameElement ? canPageScroll(defaultView.frameElement) : true;
}
