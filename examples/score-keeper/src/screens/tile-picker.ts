import { halves, type Tile, tileSet } from 'chickenfoot-dominoes';
import { renderTile } from 'chickenfoot-dominoes/ui';
import { html, type TemplateResult } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { words } from '../text/languages';

interface Choice {
  readonly set: number;
  readonly held: readonly Tile[];
  /** The center, and the tiles in other hands. They cannot be tapped. */
  readonly taken: readonly string[];
  readonly change: (held: Tile[]) => void;
}

/** Every tile of the set, a row to a number. */
export function tilePicker({ set, held, taken, change }: Choice): TemplateResult {
  const tileButton = (tile: Tile) => {
    const isHeld = held.includes(tile);
    const toggle = () => change(isHeld ? held.filter((one) => one !== tile) : [...held, tile]);
    // The picture is the library's, and holds nothing that anyone typed.
    const picture = unsafeHTML(renderTile(tile, { words: words() }));
    return html`<button
      type="button"
      id="tile-${tile}"
      aria-pressed=${isHeld}
      ?disabled=${!isHeld && taken.includes(tile)}
      @click=${toggle}
    >
      ${picture}
    </button>`;
  };
  const rows = Array.from({ length: set + 1 }, (_, number) => {
    const tiles = tileSet(set).filter((tile) => halves(tile)[0] === number);
    return html`<div>
      <b>${number}</b>
      <div>${tiles.map(tileButton)}</div>
    </div>`;
  });
  return html`<div class="picker">${rows}</div>`;
}
