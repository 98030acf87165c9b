// Puts the parts together, and holds what the player is in the middle of.

import type { Action } from '../game/actions.js';
import type { EndId } from '../game/board.js';
import type { GameEvent } from '../game/events.js';
import type { Tile } from '../tiles/tile.js';
import type { Point } from '../ui/layout/geometry.js';
import type { PlayerView } from '../view/view.js';
import { Cloth } from './cloth/cloth.js';
import { Boneyard } from './dock/boneyard.js';
import { type Drag, watchDrags } from './dock/drag.js';
import { Hand } from './dock/hand.js';
import { Speech } from './dock/speech.js';
import { html, middleOf, setAttributes } from './dom.js';
import { DURATION, slideFrom } from './motion.js';
import { type Given, may, playsOf, type Scene, sceneOf } from './scene.js';
import { isSameMoment, whyNot, whyStuck, whyWaiting } from './scene.js';
import { Seats } from './seats.js';
import { styleSheet } from './styles/sheet.js';

interface Handlers {
  act(action: Action): void;
  switchNumerals(): void;
}

/** What happened between two views, if the later one follows on in the same round. */
function eventsBetween(before: PlayerView | undefined, view: PlayerView): readonly GameEvent[] {
  if (before?.round.index !== view.round.index) return [];
  return view.round.events.filter(({ step }) => step > before.step);
}

export class Screen {
  private seats = new Seats();
  private hand = new Hand();
  private boneyard = new Boneyard();
  private speech = new Speech();
  private cloth: Cloth;
  private root: HTMLElement;
  private shadow: ShadowRoot;
  private act: Handlers['act'];
  private cancelDrag: () => void;
  private resizes = new ResizeObserver(() => this.measure());

  given: Given = {
    ...{ view: null, words: undefined, hint: null, message: null },
    ...{ numerals: false, hideNextRound: false },
  };
  private scene: Scene | null = null;
  /** Why the player's last tap did nothing. */
  private refusal: string | null = null;
  /** Where a tile that the player has played was last seen, for it to slide from. */
  private letGoAt: Point | null = null;

  constructor(shadow: ShadowRoot, { act, switchNumerals }: Handlers) {
    this.shadow = shadow;
    this.act = act;
    this.cloth = new Cloth({ tap: (end) => this.tapEnd(end), switchNumerals });
    this.root = html(
      'div',
      { class: 'root', hidden: '' },
      this.seats.node,
      this.cloth.node,
      html('div', { class: 'overlay' }, html('slot', { name: 'overlay' })),
      this.speech.node,
      this.hand.node,
      this.boneyard.node,
      html('div', { class: 'tools' }, html('slot', { name: 'tools' })),
    );
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(html('div', { class: 'container' }, this.root));

    this.cancelDrag = watchDrags(this.hand.scroller, this.root, {
      tap: (tile) => this.tapTile(tile),
      lift: (tile) => this.pickUp(tile),
      move: (drag) => this.cloth.picture.markTarget(this.endUnder(drag)),
      drop: (drag) => this.drop(drag),
    });
    const seat = () => this.scene!.view.round.turn;
    this.boneyard.node.onclick = () => this.try({ type: 'draw', seat: seat() });
    this.speech.pass.onclick = () => this.try({ type: 'pass', seat: seat() });
    this.speech.nextRound.onclick = () => act({ type: 'next-round', step: this.scene!.view.step });
    this.root.addEventListener('keydown', (event) => {
      // The focus follows the game, so a key that is held down would play every turn.
      const isOurs = this.isInPlay(event.target as Element);
      if (isOurs && event.repeat && [' ', 'Enter'].includes(event.key)) event.preventDefault();
    });
  }

  connect(): void {
    this.resizes.observe(this.cloth.frame);
    // During a drag the focus may be anywhere on the page.
    document.addEventListener('keydown', this.onEscape);
  }

  disconnect(): void {
    this.resizes.disconnect();
    document.removeEventListener('keydown', this.onEscape);
    this.cancelDrag();
  }

  update(changes: Partial<Given>): void {
    const given = { ...this.given, ...changes };
    const { view } = given;
    const before = this.scene;
    const picked = before?.picked ?? null;
    const isSameTurn = isSameMoment(view, before?.view);
    const isNewHint = given.hint !== null && given.hint !== this.given.hint;
    const staysPicked = view && isSameTurn && !isNewHint && playsOf(view, picked).length > 0;
    const scene = view && sceneOf(given, view, staysPicked ? picked : null);
    const isFresh = !isSameTurn || isNewHint || given.words !== this.given.words;
    this.show(scene, isFresh ? null : this.refusal);
    this.given = given;
    if (!staysPicked) this.cancelDrag();
    if (view) for (const event of eventsBetween(before?.view, view)) this.animate(event, view);
  }

  /** Puts the focus on the first thing that the player can act with. */
  focusNext(putBack?: Tile | null): void {
    const scene = this.scene;
    if (!scene) return;
    const hinted = scene.hint?.action.type;
    const { pass, nextRound } = this.speech;
    const draw = may(scene.view, 'draw') && this.boneyard.node;
    const next = [
      scene.picked && this.cloth.picture.litEnds()[0],
      this.hand.tile(putBack ?? scene.ready),
      hinted === 'draw' ? draw : hinted === 'pass' && pass,
      this.hand.firstThatFits(),
      draw,
      ...[pass, nextRound].filter(({ hidden }) => !hidden),
    ].find(Boolean);
    (next || this.hand.scroller).focus({ preventScroll: true });
  }

  private show(scene: Scene | null, refusal: string | null): void {
    const table = scene && this.cloth.layOut(scene.view);
    const before = this.scene;
    const focused = this.shadow.activeElement;
    const wasInPlay = focused !== null && this.isInPlay(focused);
    [this.scene, this.refusal] = [scene, refusal];
    this.root.hidden = !scene;
    if (!scene || !table) return;
    setAttributes(this.root, { lang: scene.say('language'), 'data-step': scene.view.step });
    this.seats.show(scene);
    this.speech.show(scene, refusal);
    this.boneyard.show(scene);
    this.hand.show(scene);
    this.cloth.show(scene, table);
    this.cloth.measure();

    // Someone who looks through their hand while others play is left to it.
    const isBrowsing = scene.view.legalActions.length === 0 && scene.view.phase === 'playing';
    if (!wasInPlay || (isBrowsing && focused.matches('.row > *') && focused.isConnected)) return;
    if (!isSameMoment(before?.view, scene.view)) this.focusNext();
    else if (before?.picked !== scene.picked) this.focusNext(before?.picked);
  }

  private isInPlay(node: Element): boolean {
    const part = node.closest('.hand, .boneyard, .speech, .cf-end');
    return part !== null && this.shadow.contains(part);
  }

  private measure(): void {
    this.hand.measure();
    this.cloth.measure();
    this.seats.showTurn();
  }

  private animate(event: GameEvent, view: PlayerView): void {
    if (event.type === 'played') {
      const own = event.seat === view.seat ? this.letGoAt : null;
      const from = own ?? middleOf(this.seats.seat(event.seat));
      this.letGoAt = null;
      this.cloth.land(event.tile, from, own ? DURATION.own : DURATION.other);
    } else if (event.type === 'drew' || event.type === 'missed-call') {
      const tiles = event.type === 'drew' ? [event.tile] : (event.tiles ?? [null]);
      for (const tile of tiles) {
        const held = this.hand.tile(tile);
        if (held) slideFrom(middleOf(this.boneyard.node), held, DURATION.own);
        else this.boneyard.dealTo(middleOf(this.seats.seat(event.seat)));
      }
    }
  }

  /** Shows a change in what the player is in the middle of. */
  private respond(picked: Tile | null, refusal: string | null = null): void {
    if (this.scene) this.show(sceneOf(this.given, this.scene.view, picked), refusal);
  }

  /** Passes an action on if it is legal, and otherwise says why it is not. */
  private try(action: Action, stillPicked: Tile | null = null): void {
    const scene = this.scene!;
    const refusal = whyNot(scene, action);
    this.respond(refusal ? stillPicked : null, refusal);
    if (!refusal) this.act({ ...action, step: scene.view.step });
  }

  private play(tile: Tile, end: EndId, from?: Point): void {
    this.letGoAt = from ?? middleOf(this.hand.tile(tile)!);
    this.try({ type: 'play', seat: this.scene!.view.round.turn, tile, end }, from ? null : tile);
  }

  /** Returns whether the tile has anywhere to go. */
  private pickUp(tile: Tile): boolean {
    const scene = this.scene!;
    const fits = playsOf(scene.view, tile).length > 0;
    this.respond(fits ? tile : null, fits ? null : whyStuck(scene, tile));
    return fits;
  }

  private tapTile(tile: Tile): void {
    const { view, picked, ready, lit } = this.scene!;
    const plays = playsOf(view, tile);
    if (plays.length === 1) this.play(tile, plays[0]!.end);
    else if (tile === picked) this.respond(null);
    else if (tile === ready) this.play(tile, lit[0]!);
    else this.pickUp(tile);
  }

  private tapEnd(end: EndId | null): void {
    const scene = this.scene!;
    const { view, picked, ready, lit, say } = scene;
    if (!end) this.respond(null);
    else if (picked || lit.includes(end)) this.play(ready!, end);
    else this.respond(null, may(view, 'play') ? say('table.pickTile') : whyWaiting(scene));
  }

  private endUnder({ pointer, ghost }: Drag): EndId | null {
    const spot = this.cloth.aim(pointer, ghost);
    if (!spot) return null;
    // Something of the page's, such as a panel, may lie over that part of the table.
    const middle = middleOf(this.cloth.frame);
    const onTop = this.shadow.elementFromPoint(middle.x + spot.x, middle.y + spot.y);
    return this.cloth.frame.contains(onTop) ? spot.id : null;
  }

  private drop(drag: Drag | null): void {
    const end = drag && this.endUnder(drag);
    if (end) this.play(drag.tile, end, drag.ghost);
    else this.respond(null);
  }

  private onEscape = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape') return;
    this.cloth.stopGesture();
    this.cancelDrag();
    if (this.scene?.picked) this.respond(null);
  };
}
