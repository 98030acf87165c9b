// A stand-in for a browser's translator, which replaces each text node with a <font> of its own.

/** Runs in the page. It "translates" into capitals, inside the table too, and goes on doing so. */
export function startTranslator() {
  const translateIn = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement;
      if (!node.data.trim() || !parent?.translate || parent.matches('font, style, option'))
        continue;
      const font = document.createElement('font');
      font.textContent = node.data.toUpperCase();
      node.replaceWith(font);
    }
  };
  const translate = () => {
    translateIn(document.getElementById('root'));
    const table = document.querySelector('chickenfoot-table');
    if (table) translateIn(table.shadowRoot);
    requestAnimationFrame(translate);
  };
  translate();
}

/**
 * Text that shares its parent with other nodes. React updates and removes such text by its node, which
 * a translator has taken away. Text that is an element's only child is safe.
 */
export function looseText(page) {
  return page.locator('#root').evaluate((root) =>
    [...root.querySelectorAll('*')]
      .filter(({ childNodes }) => childNodes.length > 1)
      .flatMap(({ childNodes }) => [...childNodes])
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .map((node) => node.data),
  );
}
