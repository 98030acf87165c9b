// The boneyard, which is also the button that draws.

import { html } from 'lit-html';
import { may, type Scene } from './scene.js';
import { tilePicture } from './templates.js';

const MOST_TILES_IN_PILE = 3;

export function boneyardButton(scene: Scene, onDraw: () => void) {
  const { view, say } = scene;
  const tiles = view.round.boneyardSize;
  const mayDraw = may(view, 'draw');
  const mustDraw = mayDraw && !may(view, 'play');
  const back = () => tilePicture(null, scene);
  const pile = Array.from({ length: Math.min(tiles, MOST_TILES_IN_PILE) }, back);
  return html`
    <button class="boneyard" part="boneyard" aria-disabled=${!mayDraw} ?data-due=${mustDraw} @click=${onDraw}>
      <span class="pile" aria-hidden="true">${pile}</span>
      <span class="drawn-tile" aria-hidden="true">${back()}</span>
      <span>
        <b>${say(mayDraw ? 'table.draw' : 'table.boneyard')}</b>
        <small>${say('table.tilesLeft', { tiles })}</small>
      </span>
    </button>
  `;
}
