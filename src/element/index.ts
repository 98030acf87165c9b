/**
 * The table and the house-rules form, as custom elements. Importing this defines
 * `<chickenfoot-table>` and `<chickenfoot-rules>`, and on a server does nothing.
 *
 * @module chickenfoot-dominoes/element
 */

import { define } from './browser.js';
import { ChickenFootRules } from './rules-element.js';
import { ChickenFootTable } from './table-element.js';

export { ChickenFootRules, ChickenFootTable };
export type { TableHint } from './scene.js';
export type { TableEventMap } from './table-element.js';
export { guardTaps } from './tap-guard.js';

declare global {
  interface HTMLElementTagNameMap {
    'chickenfoot-table': ChickenFootTable;
    'chickenfoot-rules': ChickenFootRules;
  }
}

define('chickenfoot-table', ChickenFootTable);
define('chickenfoot-rules', ChickenFootRules);
