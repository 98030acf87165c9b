/** A node's ancestors in the tree that is laid out, which crosses slots and shadow roots. Nearest first. */
export function ancestorsOf(node: Element): Element[] {
  const parent =
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
