import { totalsOf } from '../game/scoring/totals.js';
import { classes } from '../ui/svg/markup.js';
import { nameOf } from '../words/say.js';
import { html, KeptList, middleOf, setAttributes, setText } from './dom.js';
import type { Scene } from './scene.js';

/** More than this may not fit across a phone. The row then scrolls, and takes the focus for that. */
const MOST_IN_A_ROW = 4;

function createSeat(seat: number): HTMLElement {
  return html(
    'li',
    { 'data-seat': seat },
    html('bdi', { class: 'name' }),
    html('span', { class: 'count', role: 'img' }),
    html('span', { class: 'points' }),
    html('slot', { name: `seat-${seat}` }),
  );
}

/** Each player in the order of play, with their number of tiles and their total. */
export class Seats {
  readonly node = html('ul', { class: 'seats', part: 'seats' });
  private seats = new KeptList<HTMLElement>(this.node);
  private turnShown = -1;

  seat(seat: number): HTMLElement {
    return this.seats.get(`${seat}`)!;
  }

  show({ view, say }: Scene): void {
    const { names, round, results, phase } = view;
    const totals = totalsOf(view);
    const tabindex = names.length > MOST_IN_A_ROW && 0;
    setAttributes(this.node, { 'aria-label': say('table.seats'), tabindex });
    this.seats.show([...names.keys()], String, createSeat, (node, seat) => {
      const isOnTurn = phase === 'playing' && seat === round.turn;
      const part = classes('seat', isOnTurn && 'on-turn');
      setAttributes(node, { part, 'aria-current': isOnTurn && 'true' });
      const [name, count, points] = Array.from(node.children);
      const tiles = round.handSizes[seat]!;
      const gained = results[round.index]?.scores[seat] ?? null;
      setText(name!, nameOf(names, seat, say));
      setText(
        setAttributes(count!, { 'aria-label': say('table.handSize', { tiles }) }),
        `${tiles}`,
      );
      setText(points!, say('table.points', { points: totals[seat]!, gained }));
    });
    if (round.turn !== this.turnShown) this.showTurn(round.turn);
  }

  /** Scrolls the row to a seat. */
  showTurn(seat = this.turnShown): void {
    this.turnShown = seat;
    const node = this.seats.get(`${seat}`);
    if (node) this.node.scrollBy(middleOf(node).x - middleOf(this.node).x, 0);
  }
}
