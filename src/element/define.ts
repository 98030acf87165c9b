import { ChickenFootTable, TAG } from './table-element.js';

/**
 * Defines `<chickenfoot-table>`. On a server it does nothing. A page may load two copies of the
 * package, so it also does nothing if the tag is already defined.
 */
export function defineTable(): void {
  if (typeof customElements !== 'undefined' && !customElements.get(TAG)) {
    customElements.define(TAG, ChickenFootTable);
  }
}
