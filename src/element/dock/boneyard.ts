import type { Point } from '../../ui/layout/geometry.js';
import { renderTile } from '../../ui/svg/tile-svg.js';
import { html, redraw, setAttributes, setText } from '../dom.js';
import { animate, DURATION, offsetTo } from '../motion.js';
import { may, type Scene } from '../scene.js';

const MOST_BACKS = 3;

/** The button that draws. */
export class Boneyard {
  private pile = html('span', { class: 'pile', 'aria-hidden': 'true' });
  private flier = html('span', { class: 'flier', 'aria-hidden': 'true' });
  private label = html('b');
  private count = html('small');
  readonly node = html(
    'button',
    { class: 'boneyard', part: 'boneyard' },
    this.pile,
    this.flier,
    html('span', {}, this.label, ' ', this.count),
  );

  show({ view, say, look, words }: Scene): void {
    const tiles = view.round.boneyardSize;
    const backs = Math.min(tiles, MOST_BACKS);
    const mayDraw = may(view, 'draw');
    const back = renderTile(null, { ...look, words, upright: true });
    redraw(this.pile, back.repeat(backs));
    redraw(this.flier, back);
    setText(this.label, say(mayDraw ? 'table.draw' : 'table.boneyard'));
    setText(this.count, say('table.tilesLeft', { tiles }));
    // A draw by choice is offered, and only one that is due beckons.
    const isDue = mayDraw && !may(view, 'play');
    setAttributes(this.node, { 'aria-disabled': `${!mayDraw}`, 'data-due': isDue && '' });
  }

  /** Sends a tile, face down, to a point of the screen. */
  dealTo(point: Point): void {
    const end = { translate: offsetTo(point, this.flier), opacity: 1, scale: 0.6 };
    animate(this.flier, [{ translate: '0 0', opacity: 1 }, end], DURATION.other);
  }
}
