// The tiles that are down and the open ends, as nodes that stay from one view to the next.

import type { EndId } from '../../game/board.js';
import type { Tile } from '../../tiles/tile.js';
import { distance } from '../../ui/layout/geometry.js';
import type { Layout } from '../../ui/layout/layout.js';
import { classes } from '../../ui/svg/markup.js';
import { attributesOfTile, drawConnector, labelOfEnd } from '../../ui/svg/table-svg.js';
import { colourOf } from '../../ui/svg/theme.js';
import { face } from '../../ui/svg/tile-svg.js';
import { html, KeptList, redraw, setAttributes, setText, stepFocus, svg } from '../dom.js';
import type { Scene } from '../scene.js';
import type { Camera } from './camera.js';
import type { Spot } from './spots.js';

export class Picture {
  private tiles = new KeptList<SVGElement>(svg('g'));
  private connectors = svg('g');
  private camera = svg('g', { class: 'camera' }, this.tiles.parent, this.connectors);
  /** Lines from ends that are drawn away from their places. */
  private leaders = svg('path', { class: 'leaders' });
  private ends = new KeptList<HTMLButtonElement>(html('div', { class: 'origin' }));
  readonly nodes = [svg('svg', { class: 'origin' }, this.camera, this.leaders), this.ends.parent];

  constructor() {
    this.ends.parent.addEventListener('keydown', (event) => {
      stepFocus(event as KeyboardEvent, this.litEnds());
    });
  }

  tile(tile: Tile): SVGElement | undefined {
    return this.tiles.get(tile);
  }

  litEnds(): HTMLButtonElement[] {
    return this.ends.all().filter((end) => end.classList.contains('cf-lit'));
  }

  /** Marks the end that a dragged tile would go on. */
  markTarget(id: EndId | null): void {
    for (const end of this.litEnds()) end.toggleAttribute('data-target', end.dataset.end === id);
  }

  show({ tiles, ends }: Layout, { view, look, lit, say }: Scene): void {
    const { foot } = view.round.board;
    this.tiles.show(
      tiles,
      ({ tile }) => tile,
      () => svg('g'),
      (node, laid) => {
        const { inner, outer, angle } = laid;
        const part = classes('tile', laid === tiles[tiles.length - 1] && 'latest');
        setAttributes(node, { ...attributesOfTile(laid, foot, say), part });
        redraw(node, `${inner} ${angle} ${look.numerals}`, () => face(inner, outer, angle, look));
      },
    );
    const connectors = [...tiles, ...ends]
      .map(({ connector }) => (connector ? drawConnector(connector, look.theme) : ''))
      .join('');
    redraw(this.connectors, connectors);
    this.ends.show(
      ends,
      ({ id }) => id,
      ({ id }) => html('button', { 'data-end': id }),
      (node, end) => {
        const { id, value, playable, onDouble } = end;
        const isLit = lit.includes(id);
        setAttributes(node, {
          class: classes(
            'cf-end',
            onDouble && 'cf-foot',
            !playable && 'cf-frozen',
            isLit && 'cf-lit',
          ),
          part: classes('end', !playable && 'frozen', isLit && 'lit'),
          tabindex: isLit ? 0 : -1,
          'aria-label': labelOfEnd(end, say),
          'aria-disabled': `${!isLit}`,
          'data-target': isLit && node.hasAttribute('data-target') && '',
        });
        node.style.setProperty('--ink', colourOf(look.theme, value));
        setText(node, `${value}`);
      },
    );
  }

  place({ x, y, scale }: Camera, spots: readonly Spot[]): void {
    this.camera.style.transform = `translate(${-x * scale}px, ${-y * scale}px) scale(${scale})`;
    for (const spot of spots) {
      const { style } = this.ends.get(spot.id)!;
      style.translate = `${spot.x}px ${spot.y}px`;
      style.setProperty('--radius', `${spot.radius}px`);
    }
    const lines = spots
      .filter((spot) => distance(spot, spot.home) > spot.radius)
      .map(({ x, y, home }) => `M${home.x} ${home.y}L${x} ${y}`);
    setAttributes(this.leaders, { d: lines.join('') || false });
  }
}
