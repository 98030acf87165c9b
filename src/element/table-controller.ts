// Holds the table's state, and renders its parts into the shadow root whenever that changes.

import { html, nothing, render } from 'lit-html';
import type { Action, GameEvent } from '../core/game/actions.js';
import { directionOf } from '../ui/text/direction.js';
import { readWords } from '../words/say.js';
import { Viewport } from './board/viewport.js';
import { boneyardButton } from './boneyard-button.js';
import { CORNER_MARKERS } from './browser/coordinates.js';
import { allowSound, playSound } from './browser/sound.js';
import { eventsBetween, hasTurnBegun } from './changes.js';
import { focusNextControl, followWithFocus, isMoveControl } from './focus.js';
import { HandRow } from './hand/hand-row.js';
import { TileDrag } from './hand/tile-drag.js';
import { animateEvent } from './move-animation.js';
import { MoveInput } from './move-input.js';
import {
  DEFAULT_PROPERTIES,
  type Dismissed,
  type TableProperties,
  withSnapshot,
} from './properties.js';
import { isSameMoment, type Scene, sceneOf, type Selection, selectionAfter } from './scene.js';
import { scrollToSeat, seatList } from './seat-list.js';
import { SessionControls } from './session/session-controls.js';
import { beforeStart } from './session/session-templates.js';
import { isWatching } from './session/snapshot-facts.js';
import { ShadowDom } from './shadow-dom.js';
import { StatusLine } from './status-line.js';
import { styleSheetFor } from './styles/style-sheet.js';
import { TapGuard } from './tap-guard.js';

interface TableHandlers {
  act(action: Action): void;
  switchNumerals(): void;
  /** Returns whether the page left the next game to the session. */
  announcePlayAgain(): boolean;
}

export class TableController {
  properties = DEFAULT_PROPERTIES;
  private dismissed: Dismissed = {};
  private scene: Scene | null = null;
  /** The screen or the hand-over that was last rendered over the board. */
  private layer = '';
  private dom: ShadowDom;
  private guard: TapGuard;
  private input: MoveInput;
  private drag: TileDrag;
  private hand: HandRow;
  private viewport: Viewport;
  private status: StatusLine;
  private controls: SessionControls;
  private stopListening = () => {};

  constructor(shadow: ShadowRoot, on: TableHandlers) {
    const dom = new ShadowDom(shadow, () => this.render());
    const scene = () => this.scene!;
    const setHintShown = (isShown: boolean) => this.setHintShown(isShown);
    const input = new MoveInput({
      scene,
      setHintShown,
      select: (selection) => this.select(selection),
      act: (action) => on.act(action),
      endUnder: (drag) => this.viewport.endUnder(drag),
      locate: (tile) => dom.coordinates.middleOf(this.hand.findTile(tile)!),
    });
    this.dom = dom;
    this.input = input;
    this.guard = new TapGuard(dom);
    this.drag = new TileDrag(dom, input);
    this.hand = new HandRow(dom, this.drag);
    this.status = new StatusLine(input);
    this.viewport = new Viewport(dom, input, () => on.switchNumerals());
    const session = () => this.properties.session!;
    const host = {
      input,
      scene,
      session,
      setHintShown,
      announcePlayAgain: () => on.announcePlayAgain(),
    };
    this.controls = new SessionControls(dom, this.guard, host, () => this.show(this.scene));
    this.render();
  }

  /** The element may be in another document than the last time, such as an iframe's. */
  connect(): void {
    const { ownerDocument } = this.dom.shadow;
    const { defaultView } = ownerDocument;
    if (!defaultView) return;
    this.dom.shadow.adoptedStyleSheets = [styleSheetFor(defaultView)];
    const resizes = new defaultView.ResizeObserver(() => this.measure());
    resizes.observe(this.dom.find('.overlay')!);
    // During a drag the focus may be anywhere on the page, and a tap anywhere lets the page make sound.
    const listeners = new defaultView.AbortController();
    const options = { signal: listeners.signal, capture: true };
    ownerDocument.addEventListener('keydown', this.onKeyDownAnywhere, options);
    for (const type of ['keydown', 'pointerup', 'click'])
      ownerDocument.addEventListener(type, this.onGesture, options);
    this.stopListening = () => {
      resizes.disconnect();
      listeners.abort();
    };
  }

  disconnect(): void {
    this.stopListening();
    this.controls.stop();
    this.drag.cancel();
  }

  /**
   * Renders at once. If that throws, the properties stay as they were.
   *
   * @returns The events since the view that was shown before.
   */
  update(changes: Partial<TableProperties>): GameEvent[] {
    const before = this.scene;
    let properties = { ...this.properties, ...changes };
    const { view } = withSnapshot(properties, this.dismissed);
    if (before && !isSameMoment(view, before.view)) properties = { ...properties, hint: null };

    const shown = withSnapshot(properties, this.dismissed);
    const scene = view && sceneOf(shown, view, selectionAfter(before, shown));
    // The viewport throws for a board that it cannot lay out, and that must come before any change.
    if (scene) this.viewport.update(scene, before);
    this.properties = properties;
    this.show(scene);
    if (!scene?.picked) this.drag.cancel();
    return before && scene && before.session === scene.session ? this.playOut(before, scene) : [];
  }

  focus(): void {
    if (this.scene) focusNextControl(this.dom, this.scene);
  }

  /** The player has begun something new, so an open screen and a session's error are done with. */
  private select(selection: Selection): void {
    if (!this.scene) return;
    this.controls.screens.dropOpened();
    this.dismissed.error = this.properties.snapshot?.error?.cause;
    const scene = sceneOf(
      withSnapshot(this.properties, this.dismissed),
      this.scene.view,
      selection,
    );
    this.viewport.update(scene, this.scene);
    this.show(scene);
  }

  private setHintShown(isShown: boolean): void {
    this.dismissed.hints = isShown ? undefined : this.properties.snapshot?.hints;
    this.update(isShown ? {} : { hint: null });
  }

  private show(scene: Scene | null): void {
    const { dom, scene: before, layer: layerBefore } = this;
    const focused = dom.shadow.activeElement as HTMLElement | null;
    const wasOnMoveControl = isMoveControl(dom, focused);
    if (scene) this.status.update(scene, before);
    this.controls.update(scene, before);
    this.scene = scene;
    this.layer = scene ? this.controls.layerOf(scene) : '';
    this.render();
    if (!scene) return;

    const isNewHint = scene.hint !== null && scene.hint !== before?.hint;
    if (isNewHint || !isSameMoment(before?.view, scene.view)) this.hand.measure(scene);
    if (scene.view.round.turn !== before?.view.round.turn) scrollToSeat(dom, scene.view.round.turn);
    this.viewport.measure();
    if (focused && before) {
      followWithFocus(
        dom,
        { scene: before, layer: layerBefore, focused, wasOnMoveControl },
        scene,
        this.layer,
      );
    }
  }

  private render(): void {
    const { scene, controls } = this;
    const { snapshot, words } = this.properties;
    const say = scene?.say ?? readWords(words ?? snapshot?.words);
    const aboveOverlay = (shown: Scene) => html`
      ${controls.header(shown)}
      ${seatList(shown)}
      ${this.viewport.template(this.drag.current, controls.screens.current !== null)}
    `;
    const belowOverlay = (shown: Scene) => html`
      ${controls.layer(shown)}
      ${this.status.template(shown, controls.statusExtras(shown))}
      ${this.hand.template(shown)}
      ${boneyardButton(shown, () => this.input.draw())}
      <div class="tools">${controls.tools(shown)}<slot name="tools"></slot></div>
      ${this.drag.template(shown)}
    `;
    const table = html`
      <div class="container" dir=${directionOf(say('language'))} @click=${this.guard.onClick}>
        <div
          class="root"
          lang=${say('language')}
          translate="no"
          data-step=${scene?.view.step ?? nothing}
          ?data-session=${snapshot !== null}
          ?data-watching=${scene !== null && isWatching(scene)}
          ?hidden=${!scene && !snapshot}
          @keydown=${this.onKeyDown}
        >
          ${scene ? aboveOverlay(scene) : snapshot && beforeStart(snapshot, say)}
          <div class="overlay"><slot name="overlay"></slot></div>
          ${scene && belowOverlay(scene)}
          ${CORNER_MARKERS}
        </div>
      </div>
    `;
    render(table, this.dom.shadow);
  }

  private measure(): void {
    if (!this.scene) return;
    this.hand.measure(this.scene);
    this.viewport.measure();
    scrollToSeat(this.dom, this.scene.view.round.turn);
  }

  /** Animates and sounds what happened between two scenes, and returns those events. */
  private playOut(before: Scene, scene: Scene): GameEvent[] {
    const { dom, viewport, hand, input } = this;
    const events = eventsBetween(before, scene);
    const isSameRound = !events.some(({ type }) => type === 'dealt');
    for (const event of isSameRound ? events : []) {
      const isOwnPlay = event.type === 'played' && event.seat === before.view.seat;
      animateEvent({ dom, viewport, hand }, event, isOwnPlay ? input.playedFrom : null);
      if (isOwnPlay) input.playedFrom = null;
    }
    if (scene.sound && events.some(({ type }) => type === 'played')) playSound('click');
    if (scene.sound && hasTurnBegun(before, scene)) playSound('chime');
    return events;
  }

  private onKeyDown = (event: KeyboardEvent): void => {
    // The focus follows the game, so a key that is held down would play every turn.
    const isHeldDown = event.repeat && [' ', 'Enter'].includes(event.key);
    if (isHeldDown && isMoveControl(this.dom, event.target as Element)) event.preventDefault();
  };

  private onKeyDownAnywhere = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || !this.scene) return;
    this.viewport.gestures.cancel();
    if (this.drag.current) this.drag.cancel();
    else if (this.scene.activeTile || this.scene.hint) this.input.clear();
  };

  private onGesture = (): void => {
    if (this.properties.sound) allowSound();
  };
}
