// The player's tiles. They shrink to fit, then take a second row, and then scroll sideways, with a
// count at each side of the tiles that are out of view.

import { sortTiles } from '../../tiles/parse.js';
import { halvesOf, type Tile } from '../../tiles/tile.js';
import { classes } from '../../ui/svg/markup.js';
import { renderTile } from '../../ui/svg/tile-svg.js';
import type { Say } from '../../words/say.js';
import { html, KeptList, redraw, setAttributes, setText, stepFocus } from '../dom.js';
import { wantsMotion } from '../motion.js';
import { isSameMoment, playsOf, type Scene } from '../scene.js';

/** Pixels to leave beside a tile that is scrolled into view. */
const MARGIN = 6;

const fits = (button: HTMLElement) => button.getAttribute('aria-disabled') === 'false';

export class Hand {
  private row = html('div', { class: 'row' });
  private tiles = new KeptList<HTMLButtonElement>(this.row);
  readonly scroller = html('div', { class: 'scroller', role: 'group', tabindex: -1 }, this.row);
  private more = [this.moreButton(-1), this.moreButton(1)] as const;
  readonly node = html(
    'div',
    { class: 'hand', part: 'hand' },
    this.more[0],
    this.scroller,
    this.more[1],
  );
  private say: Say | null = null;
  /** The tile that most needs to be seen, and the view and the hint that made it so. */
  private wanted: ({ tile: Tile | undefined } & Pick<Scene, 'view' | 'hint'>) | null = null;

  constructor() {
    this.scroller.addEventListener('scroll', () => this.countHidden());
    this.row.addEventListener('keydown', (event) => stepFocus(event, this.tiles.all()));
    this.row.addEventListener('focusin', ({ target }) => {
      // Scrolling under a finger that has just come down would move its tile away.
      if ((target as Element).matches(':focus-visible')) this.reveal(target as Element);
    });
  }

  tile(tile: Tile | null | undefined): HTMLButtonElement | undefined {
    return tile ? this.tiles.get(tile) : undefined;
  }

  firstThatFits(): HTMLButtonElement | undefined {
    return this.tiles.all().find(fits);
  }

  show({ view, ready, hint, look, words, say }: Scene): void {
    const hand = sortTiles(view.hand);
    const fitting = hand.filter((tile) => playsOf(view, tile).length > 0);
    this.say = say;
    setAttributes(this.scroller, { 'aria-label': say('table.hand') });
    this.node.toggleAttribute('data-on-turn', view.legalActions.length > 0);
    this.node.style.setProperty('--tiles', `${Math.max(1, hand.length)}`);
    this.node.style.setProperty('--pairs', `${Math.ceil(hand.length / 2)}`);
    this.tiles.show(
      hand,
      String,
      (tile) => html('button', { value: tile }),
      (button, tile) => {
        const isFitting = fitting.includes(tile);
        setAttributes(button, {
          part: classes('hand-tile', isFitting && 'fits', tile === ready && 'picked'),
          // Tab stops at the tiles that matter, and the arrow keys reach the rest.
          tabindex: isFitting || (fitting.length === 0 && tile === hand[0]) ? 0 : -1,
          'aria-disabled': `${!isFitting}`,
          'aria-pressed': `${tile === ready}`,
        });
        const key = `${look.numerals} ${say('picture.tile', { halves: halvesOf(tile) })}`;
        redraw(button, key, () => renderTile(tile, { ...look, words, upright: true }));
      },
    );
    const drawn = view.round.hasDrawn && view.legalActions.length > 0 ? view.hand.slice(-1) : [];
    const tile = ready ?? fitting[0] ?? drawn[0];
    const isNew =
      !isSameMoment(this.wanted?.view, view) || (hint !== null && hint !== this.wanted?.hint);
    this.wanted = { tile, view, hint };
    if (isNew) this.measure();
    else this.countHidden();
  }

  /** To be called once the hand may have changed its size. */
  measure(): void {
    // The signs take room, so whether they are needed is judged without them.
    const { scrollLeft } = this.scroller;
    this.node.removeAttribute('data-scrolls');
    this.node.toggleAttribute(
      'data-scrolls',
      this.scroller.scrollWidth > this.scroller.clientWidth,
    );
    this.scroller.scrollLeft = scrollLeft;
    const wanted = this.tile(this.wanted?.tile);
    if (wanted) this.reveal(wanted);
    this.countHidden();
  }

  private moreButton(way: -1 | 1): HTMLButtonElement {
    const button = html('button', { class: 'more', part: 'more-tiles', tabindex: -1 });
    button.addEventListener('click', () => {
      const left = way * 0.8 * this.scroller.clientWidth;
      this.scroller.scrollBy({ left, behavior: wantsMotion() ? 'smooth' : 'auto' });
    });
    return button;
  }

  /** How many pixels of a tile are out of view to the left, and to the right. */
  private overhang(tile: Element): readonly [number, number] {
    const [box, view] = [tile.getBoundingClientRect(), this.scroller.getBoundingClientRect()];
    return [view.left - box.left, box.right - view.right];
  }

  /** `scrollIntoView` would scroll the page too. */
  private reveal(tile: Element): void {
    const [left, right] = this.overhang(tile);
    if (left > 0) this.scroller.scrollLeft -= left + MARGIN;
    else if (right > 0) this.scroller.scrollLeft += right + MARGIN;
  }

  private countHidden(): void {
    for (const [side, button] of this.more.entries()) {
      const hidden = this.tiles.all().filter((tile) => this.overhang(tile)[side]! > MARGIN);
      const [tiles, fitting] = [hidden.length, hidden.filter(fits).length];
      setText(button, `${tiles}`);
      setAttributes(button, {
        'aria-label': this.say?.('table.moreTiles', { tiles, fitting }),
        'aria-disabled': `${tiles === 0}`,
        'data-fits': fitting > 0 && '',
      });
    }
  }
}
