// The tiles that are down, and the open ends. Both are keyed, so their nodes stay from one view to
// the next and can be animated.

import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { unsafeSVG } from 'lit-html/directives/unsafe-svg.js';
import type { EndId } from '../../core/game/board.js';
import { last } from '../../core/base/values.js';
import { distance } from '../../ui/layout/geometry.js';
import type { Layout, LayoutTile } from '../../ui/layout/layout.js';
import { classes } from '../../ui/svg/markup.js';
import { attributesOfTile, drawConnector, labelOfEnd } from '../../ui/svg/table-svg.js';
import { colourOf } from '../../ui/svg/theme.js';
import { face } from '../../ui/svg/tile-svg.js';
import type { Scene } from '../scene.js';
import type { Camera } from './camera.js';
import type { EndCircle } from './end-circles.js';

function laidTile(laid: LayoutTile, isLatest: boolean, { view, say, tileStyle }: Scene) {
  const { inner, outer, angle } = laid;
  const attributes = attributesOfTile(laid, view.round.board.foot, say);
  const drawFace = () => unsafeSVG(face(inner, outer, angle, tileStyle));
  return svg`
    <g
      class=${attributes.class}
      part=${classes('tile', isLatest && 'latest')}
      data-tile=${laid.tile}
      transform=${attributes.transform}
      role="img"
      aria-label=${attributes['aria-label']}
    >${guard([inner, angle, tileStyle.numerals], drawFace)}</g>
  `;
}

function tilesAndConnectors({ tiles, ends }: Layout, scene: Scene) {
  const connectors = [...tiles, ...ends].map(({ connector }) =>
    connector ? unsafeSVG(drawConnector(connector, scene.tileStyle.theme)) : nothing,
  );
  const draw = (laid: LayoutTile) => laidTile(laid, laid === last(tiles), scene);
  return svg`<g>${repeat(tiles, ({ tile }) => tile, draw)}</g><g>${connectors}</g>`;
}

/** The tiles as the camera sees them, and a line to each end that is drawn away from its place. */
export function boardPicture(
  layout: Layout,
  scene: Scene,
  camera: Camera,
  circles: readonly EndCircle[],
) {
  const { x, y, scale } = camera;
  const leaderLines = circles
    .filter((circle) => distance(circle, circle.home) > circle.radius)
    .map(({ x, y, home }) => `M${home.x} ${home.y}L${x} ${y}`);
  return html`
    <svg class="origin">
      <g class="camera" .style=${`transform: translate(${-x * scale}px, ${-y * scale}px) scale(${scale})`}>
        ${guard([layout, scene], () => tilesAndConnectors(layout, scene))}
      </g>
      <path class="leader-lines" d=${leaderLines.join('') || nothing} />
    </svg>
  `;
}

/** @param dropTarget - The end that the tile which is being dragged would go on. */
export function endButtons(circles: readonly EndCircle[], scene: Scene, dropTarget: EndId | null) {
  const button = ({ end, isLit, x, y, radius }: EndCircle) => {
    const { id, value, playable, onDouble } = end;
    const ink = colourOf(scene.tileStyle.theme, value);
    return html`
      <button
        class=${classes('cf-end', onDouble && 'cf-foot', !playable && 'cf-frozen', isLit && 'cf-lit')}
        part=${classes('end', !playable && 'frozen', isLit && 'lit')}
        data-end=${id}
        ?data-target=${isLit && id === dropTarget}
        tabindex=${isLit ? 0 : -1}
        aria-label=${labelOfEnd(end, scene.say)}
        aria-disabled=${!isLit}
        .style=${`translate: ${x}px ${y}px; --radius: ${radius}px; --ink: ${ink}`}
      >${value}</button>
    `;
  };
  return repeat(circles, ({ end }) => end.id, button);
}
