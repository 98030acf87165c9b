// Holds the table's state, and renders its parts into the shadow root whenever that changes.

import { html, nothing, render } from 'lit-html';
import type { Action } from '../game/actions.js';
import { Viewport } from './board/viewport.js';
import { boneyardButton } from './boneyard-button.js';
import { CORNER_MARKERS } from './browser/coordinates.js';
import { focusNextControl, followWithFocus, isMoveControl } from './focus.js';
import { HandRow } from './hand/hand-row.js';
import { TileDrag } from './hand/tile-drag.js';
import { animateEvent } from './move-animation.js';
import { MoveInput } from './move-input.js';
import { isSameMoment, playsOf, type Scene, sceneOf, type TableProperties } from './scene.js';
import { scrollToSeat, seatList } from './seat-list.js';
import { ShadowDom } from './shadow-dom.js';
import { StatusLine } from './status-line.js';
import { styleSheetFor } from './styles/style-sheet.js';

interface TableHandlers {
  act(action: Action): void;
  switchNumerals(): void;
}

export class TableController {
  properties: TableProperties = {
    view: null,
    words: undefined,
    hint: null,
    message: null,
    numerals: false,
    hideNextRound: false,
  };
  private scene: Scene | null = null;
  private dom: ShadowDom;
  private input: MoveInput;
  private drag: TileDrag;
  private hand: HandRow;
  private viewport: Viewport;
  private status: StatusLine;
  /** Stops the listeners on the document that the element is in. */
  private connection: AbortController | null = null;
  private resizes: ResizeObserver | null = null;

  constructor(shadow: ShadowRoot, on: TableHandlers) {
    this.dom = new ShadowDom(shadow, () => this.render());
    this.input = new MoveInput({
      scene: () => this.scene!,
      select: (selection) =>
        this.show(this.scene && sceneOf(this.properties, this.scene.view, selection)),
      act: (action) => on.act(action),
      endUnder: (drag) => this.viewport.endUnder(drag),
      locate: (tile) => this.dom.coordinates.middleOf(this.hand.findTile(tile)!),
    });
    this.drag = new TileDrag(this.dom, this.input);
    this.hand = new HandRow(this.dom, this.drag);
    this.status = new StatusLine(this.input);
    this.viewport = new Viewport(this.dom, {
      tapEnd: (end) => this.input.tapEnd(end),
      switchNumerals: () => on.switchNumerals(),
    });
    this.render();
  }

  /** The element may be in another document than the last time, such as an iframe's. */
  connect(): void {
    const { ownerDocument } = this.dom.shadow;
    const { defaultView } = ownerDocument;
    if (!defaultView) return;
    this.dom.shadow.adoptedStyleSheets = [styleSheetFor(defaultView)];
    this.resizes = new defaultView.ResizeObserver(() => this.measure());
    this.resizes.observe(this.dom.find('.overlay')!);
    // During a drag the focus may be anywhere on the page.
    this.connection = new defaultView.AbortController();
    ownerDocument.addEventListener('keydown', this.onKeyDownAnywhere, {
      signal: this.connection.signal,
    });
  }

  disconnect(): void {
    this.resizes?.disconnect();
    this.connection?.abort();
    this.drag.cancel();
  }

  /** Renders at once. If that throws, the properties stay as they were. */
  update(changes: Partial<TableProperties>): void {
    const properties = { ...this.properties, ...changes };
    const { view, hint, words } = properties;
    const before = this.scene;
    const isNewHint = hint !== null && hint !== this.properties.hint;
    const isSameChoice = before && view && isSameMoment(view, before.view) && !isNewHint;
    const picked = isSameChoice && playsOf(view, before.picked).length > 0 ? before.picked : null;
    const refusal = isSameChoice && words === before.words ? before.refusal : null;
    this.show(view && sceneOf(properties, view, { picked, refusal }));
    this.properties = properties;
    if (!picked) this.drag.cancel();
    if (before) this.animateSince(before);
  }

  focus(): void {
    if (this.scene) focusNextControl(this.dom, this.scene);
  }

  private show(scene: Scene | null): void {
    const before = this.scene;
    const focused = this.dom.shadow.activeElement as HTMLElement | null;
    const hadFocus = isMoveControl(this.dom, focused);
    if (scene) {
      this.viewport.update(scene, before);
      this.status.update(scene, before);
    }
    this.scene = scene;
    this.render();
    if (!scene) return;

    const isNewHint = scene.hint !== null && scene.hint !== before?.hint;
    if (isNewHint || !isSameMoment(before?.view, scene.view)) this.hand.measure(scene);
    if (scene.view.round.turn !== before?.view.round.turn)
      scrollToSeat(this.dom, scene.view.round.turn);
    this.viewport.measure();
    if (focused && hadFocus && before) followWithFocus(this.dom, focused, before, scene);
  }

  private render(): void {
    const { scene } = this;
    const parts = (shown: Scene) => html`
      ${this.status.template(shown)}
      ${this.hand.template(shown)}
      ${boneyardButton(shown, () => this.input.draw())}
      <div class="tools"><slot name="tools"></slot></div>
      ${this.drag.template(shown)}
    `;
    const root = html`
      <div class="container">
        <div
          class="root"
          ?hidden=${!scene}
          lang=${scene?.say('language') ?? nothing}
          dir=${scene?.direction ?? nothing}
          data-step=${scene?.view.step ?? nothing}
          @keydown=${this.onKeyDown}
        >
          ${scene && [seatList(scene), this.viewport.template(this.drag.current)]}
          <div class="overlay"><slot name="overlay"></slot></div>
          ${scene && parts(scene)}
          ${CORNER_MARKERS}
        </div>
      </div>
    `;
    render(root, this.dom.shadow);
  }

  private measure(): void {
    if (!this.scene) return;
    this.hand.measure(this.scene);
    this.viewport.measure();
    scrollToSeat(this.dom, this.scene.view.round.turn);
  }

  /** Animates what happened since an earlier scene, if this one follows it in the same round. */
  private animateSince({ view: before }: Scene): void {
    const view = this.scene?.view;
    if (view?.round.index !== before.round.index) return;
    const { dom, viewport, hand, input } = this;
    for (const event of view.round.events.filter(({ step }) => step > before.step)) {
      const isOwnPlay = event.type === 'played' && event.seat === before.seat;
      animateEvent({ dom, viewport, hand }, event, isOwnPlay ? input.playedFrom : null);
      if (isOwnPlay) input.playedFrom = null;
    }
  }

  private onKeyDown = (event: KeyboardEvent): void => {
    // The focus follows the game, so a key that is held down would play every turn.
    const isHeldDown = event.repeat && [' ', 'Enter'].includes(event.key);
    if (isHeldDown && isMoveControl(this.dom, event.target as Element)) event.preventDefault();
  };

  private onKeyDownAnywhere = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape') return;
    this.viewport.gestures.cancel();
    this.drag.cancel();
    if (this.scene?.picked) this.input.putBack();
  };
}
