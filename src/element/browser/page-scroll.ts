// Whether the page around the element can scroll, and so has a use for swipes and the wheel.

/** The parent in the tree that is laid out, which crosses slots and shadow roots. */
function layoutParentOf(node: Element): Element | null {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot).host ?? null;
}

function hasOverflow(node: Element): boolean {
  // Sizes are rounded, so a difference of one pixel may be none.
  return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
}

export function canPageScroll(node: Element): boolean {
  const { documentElement, body, scrollingElement, defaultView } = node.ownerDocument;
  if (!defaultView) return false;
  const overflowOf = (one: Element) => defaultView.getComputedStyle(one).overflow;

  for (let parent = layoutParentOf(node); parent; parent = layoutParentOf(parent)) {
    if (hasOverflow(parent) && /auto|scroll/.test(overflowOf(parent))) return true;
  }
  const isLocked = [documentElement, body].some((one) => /^(hidden|clip)$/.test(overflowOf(one)));
  if (scrollingElement && hasOverflow(scrollingElement) && !isLocked) return true;

  if (defaultView.parent === defaultView) return false;
  // A page of another origin cannot be measured, and most pages scroll.
  return defaultView.frameElement ? canPageScroll(defaultView.frameElement) : true;
}
