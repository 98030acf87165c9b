/**
 * The table as a custom element. Importing this defines `<chickenfoot-table>`, and on a server does
 * nothing.
 *
 * @module chickenfoot-dominoes/element
 */

import { ChickenFootTable, TAG } from './table-element.js';

export type { TableHint } from './scene.js';
export { ChickenFootTable, type TableEventMap } from './table-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'chickenfoot-table': ChickenFootTable;
  }
}

// A page may load two copies of the package, and a second definition would throw.
if (typeof customElements !== 'undefined' && !customElements.get(TAG)) {
  customElements.define(TAG, ChickenFootTable);
}
