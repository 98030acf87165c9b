// Small templates that several parts of the table use.

import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import type { Tile } from '../core/tiles/tile.js';
import { renderTile } from '../ui/svg/tile-svg.js';
import { splitAtIsolates } from '../ui/text/direction.js';
import type { Scene } from './scene.js';

const TILE_NAME = /\b(\d\d?-\d\d?)\b/;

/** A browser would break a line at the hyphen of "9-4". `split` puts each match at an odd index. */
export function withTileNamesWhole(text: string) {
  return text
    .split(TILE_NAME)
    .map((piece, index) => (index % 2 ? html`<span class="tile-name">${piece}</span>` : piece));
}

/**
 * A sentence, with each isolated name in a `<bdi>`. A browser's translator replaces text nodes, which
 * then miss every update. So it is let only into sentences, and each new one gets new nodes.
 */
export function sentence(text: string) {
  const runs = splitAtIsolates(text).map((run) =>
    run.isIsolated ? html`<bdi>${run.text}</bdi>` : withTileNamesWhole(run.text),
  );
  return keyed(text, html`<span translate="yes">${runs}</span>`);
}

/** A tile that stands on end, or the back of one. `renderTile` escapes all the text in its markup. */
export function tilePicture(tile: Tile | null, { tileStyle, words }: Scene) {
  return guard([tile, tileStyle.numerals, words], () =>
    unsafeHTML(renderTile(tile, { ...tileStyle, words, upright: true })),
  );
}

/** A line drawing on a grid of 24 by 24. */
export function icon(path: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
