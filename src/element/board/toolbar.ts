// The row above the board: what freezes it, and the buttons that change how it is shown.

import { html, nothing } from 'lit-html';
import type { Scene } from '../scene.js';
import { icon } from '../templates.js';
import { ZOOM_STEP } from './gestures.js';

interface ToolbarControls {
  readonly canFit: boolean;
  readonly fit: () => void;
  readonly zoom: (factor: number) => void;
  readonly switchNumerals: () => void;
}

const ICONS = {
  numerals: 'M4 9l3-3v12M13 9a3.5 3.5 0 1 1 6 2.5L13 18h7',
  zoomOut: 'M5 12h14',
  zoomIn: 'M12 5v14M5 12h14',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
};

export function toolbar({ say, captions, numerals }: Scene, controls: ToolbarControls) {
  const button = (
    name: keyof typeof ICONS,
    onClick: () => void,
    { isPressed, isDisabled }: { isPressed?: boolean; isDisabled?: boolean } = {},
  ) => html`
    <button
      part="table-button"
      title=${say(`table.${name}`)}
      aria-label=${say(`table.${name}`)}
      aria-pressed=${isPressed ?? nothing}
      aria-disabled=${isDisabled ?? nothing}
      @click=${onClick}
    >${icon(ICONS[name])}</button>
  `;
  return html`
    <div class="toolbar">
      <p class="foot" part="foot" role="status">${captions.foot ?? nothing}</p>
      <div class="view-buttons">
        ${button('numerals', controls.switchNumerals, { isPressed: numerals })}
        ${button('zoomOut', () => controls.zoom(1 / ZOOM_STEP))}
        ${button('zoomIn', () => controls.zoom(ZOOM_STEP))}
        ${button('fit', controls.fit, { isDisabled: !controls.canFit })}
      </div>
    </div>
  `;
}
