/**
 * The table as a custom element. Importing this defines `<chickenfoot-table>`, and on a server does
 * nothing.
 *
 * @module chickenfoot-dominoes/element
 */

import { defineTable } from './define.js';
import type { ChickenFootTable } from './table-element.js';

export type { TableHint } from './properties.js';
export { ChickenFootTable, type TableEventMap } from './table-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'chickenfoot-table': ChickenFootTable;
  }
}

defineTable();
