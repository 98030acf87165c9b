// The table's state, and the whole of its markup. Each change works out a scene and draws it at once.

import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../core/game/actions.js';
import { eventsSince } from '../core/game/queries.js';
import { directionOf } from '../ui/text/direction.js';
import { Board } from './board/board.js';
import { Viewport } from './board/viewport.js';
import { adoptStyles, emit, ShadowDom } from './browser.js';
import { allowSound, animateEvents, soundEvents } from './effects.js';
import { focusNextControl, followWithFocus, isMoveControl } from './focus.js';
import { Ghost, Hand } from './hand/hand.js';
import { TileDrag } from './hand/tile-drag.js';
import { clear } from './moves.js';
import type * as Online from './online/index.js';
import { Button, THEME } from './parts.js';
import {
  type Dismissed,
  type Inputs,
  isSameMoment,
  type Scene,
  sceneOf,
  type Selection,
  selectionAfter,
  type Setting,
  settingOf,
} from './scene.js';
import { contentOf, Screen } from './screens/screens.js';
import { Bar, HandOver, handOverOf, Seats } from './seats.js';
import { Screens, type Stage } from './stage.js';
import { Boneyard, SessionTools, StatusLine } from './status.js';
import board from './styles/board.css';
import screens from './styles/screens.css';
import table from './styles/table.css';
import { guardTaps } from './tap-guard.js';

const COLOURS = (['table', 'tile', 'back', 'foot', 'highlight'] as const)
  .map((part) => `--${part}: ${THEME[part]};`)
  .join('');
const CSS = `.root { ${COLOURS} } ${board} ${screens} ${table}`;

const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'];

export class Table implements Stage {
  inputs: Inputs = {
    ...{ game: null, snapshot: null, isBare: true, words: undefined, hint: null, message: null },
    ...{ numerals: false, hideNextRound: false, sound: false },
  };
  letGo: Stage['letGo'] = null;
  readonly dom: ShadowDom;
  readonly viewport: Viewport;
  readonly screens: Screens;
  readonly drag: TileDrag;
  private dismissed: Dismissed = {};
  /** The scene that is drawn, or `null` while there is no view. */
  private shown: Scene | null = null;
  /** The screen or the hand-over that is drawn. The focus moves when this changes. */
  private layer = '';
  /** What the page was last told, by `screenchange`. */
  private isScreenOpen = false;
  private stopListening = () => {};

  constructor(readonly element: HTMLElement) {
    const shadow = element.attachShadow({ mode: 'open' });
    this.dom = new ShadowDom(shadow, () => this.render());
    this.viewport = new Viewport(this.dom);
    this.screens = new Screens(shadow, () => this.show(this.shown));
    this.drag = new TileDrag(this);
    guardTaps(shadow);
    this.render();
  }

  /** The parts that read this are drawn only while there is a view. */
  get scene(): Scene {
    return this.shown!;
  }

  /** The element may be in another document than the last time, such as an iframe's. */
  connect(): void {
    const { ownerDocument } = this.element;
    const { defaultView } = ownerDocument;
    if (!defaultView) return;
    adoptStyles(this.dom.shadow, CSS);
    const resizes = new defaultView.ResizeObserver(() => this.shown && this.viewport.measure());
    resizes.observe(this.dom.find('.overlay')!);
    // During a drag the focus may be anywhere on the page, and a tap anywhere lets the page make sound.
    const listeners = new defaultView.AbortController();
    const options = { signal: listeners.signal, capture: true };
    ownerDocument.addEventListener('keydown', (event) => this.cancelAtEscape(event), options);
    for (const type of ['keydown', 'pointerup', 'click']) {
      ownerDocument.addEventListener(type, () => this.inputs.sound && allowSound(), options);
    }
    this.stopListening = () => {
      resizes.disconnect();
      listeners.abort();
    };
  }

  disconnect(): void {
    this.stopListening();
    this.drag.cancel();
  }

  /**
   * Draws the table with these inputs. If it throws, nothing has changed.
   *
   * @returns The events since the view that was shown before.
   */
  update(changes: Partial<Inputs>): GameEvent[] {
    const before = this.shown;
    const inputs = { ...this.inputs, ...changes };
    if (before && !isSameMoment(inputs.snapshot?.view, before.view)) inputs.hint = null;
    const setting = settingOf(inputs, this.dismissed);
    const scene = setting && sceneOf(setting, selectionAfter(before, setting));
    if (scene) this.viewport.update(scene, before);
    this.inputs = inputs;
    this.show(scene);

    const isSameGame = scene?.game === before?.game || (scene?.isBare && before?.isBare);
    if (!before || !scene || !isSameGame) return [];
    // An undo has no events, and a session's next game has all of its own.
    const isNextGame = scene.snapshot.game !== before.snapshot.game;
    const events = eventsSince(scene.view, isNextGame ? undefined : before.view.step);
    animateEvents(this, events);
    if (events.length > 0) this.letGo = null;
    if (scene.sound) soundEvents(before, scene, events);
    return events;
  }

  announce(events: readonly GameEvent[]): void {
    if (events.length > 0) emit(this.element, 'gameevents', events);
  }

  select(selection: Selection): void {
    if (!this.shown) return;
    this.screens.dropOpened();
    this.dismissed.error = this.scene.snapshot.error?.cause;
    const scene = sceneOf(settingOf(this.inputs, this.dismissed)!, selection)!;
    this.viewport.update(scene, this.shown);
    this.show(scene);
  }

  setHintShown(isShown: boolean): void {
    this.dismissed.hints = isShown ? undefined : this.scene.snapshot.hints;
    this.update(isShown ? {} : { hint: null });
  }

  focus(): void {
    if (this.shown) focusNextControl(this.dom, this.shown);
    else this.dom.find('.before-start :is(input, button)')?.focus();
  }

  private show(scene: Scene | null): void {
    const { dom, shown: before, layer } = this;
    const focused = dom.shadow.activeElement as HTMLElement | null;
    const wasOnMoveControl = isMoveControl(dom, focused);
    this.shown = scene;
    this.screens.update(scene, before);
    this.drag.forgetUnlessIn(scene?.view.hand ?? []);
    this.layer = this.screens.current ?? (scene && handOverOf(scene)) ?? '';
    // A tile that is being dragged is aimed at an end as it stands, so that must not move.
    const isNewlyLit = scene?.activeTile && scene.activeTile !== before?.activeTile;
    if (isNewlyLit && !this.drag.current) this.viewport.bringLitEndsIntoView();
    this.render();
    if (scene) this.viewport.measure();
    if (scene && focused && before) {
      followWithFocus(dom, { scene: before, layer, focused, wasOnMoveControl }, scene, this.layer);
    }
    this.announceScreen();
  }

  private announceScreen(): void {
    const { screens } = this;
    if (this.isScreenOpen === (screens.opened !== null)) return;
    this.isScreenOpen = !this.isScreenOpen;
    const close = () => void (screens.opened && screens.close());
    emit(this.element, 'screenchange', this.isScreenOpen ? close : null);
  }

  private render(): void {
    const setting = this.shown ?? settingOf(this.inputs, this.dismissed);
    render(<Root setting={setting} table={this.shown && this} />, this.dom.shadow);
  }

  private cancelAtEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !this.shown) return;
    this.viewport.gestures.cancel();
    if (this.drag.current) this.drag.cancel();
    else if (this.scene.activeTile || this.scene.hint) clear(this);
  }
}

/** The waiting room and the questions of an online table, which no other page has to download. */
function useOnlineParts(isOnline: boolean) {
  const [parts, setParts] = useState<typeof Online | 'failed' | null>(null);
  useLayoutEffect(() => {
    if (isOnline) import('./online/index.js').then(setParts, () => setParts('failed'));
  }, [isOnline]);
  return isOnline ? parts : null;
}

/** A browser does not ask again for a module that failed, so it takes a reload. */
function NotLoaded({ setting: { say } }: { setting: Setting }) {
  return (
    <div class="question" role="alert">
      <p>{say('table.notLoaded')}</p>
      <Button part="retry" label={say('table.retry')} onClick={() => location.reload()} />
    </div>
  );
}

/** `table` is `null` while there is no view. */
function Root({ setting, table }: { setting: Setting | null; table: Table | null }) {
  const parts = useOnlineParts(setting?.snapshot.kind === 'online');
  const online = parts === 'failed' ? null : parts;
  const language = setting?.say('language') ?? 'en';
  const screen = table?.screens.current;
  return (
    <div class="container" dir={directionOf(language)}>
      <div
        class="root"
        lang={language}
        translate={false}
        hidden={!setting}
        data-step={table?.scene.view.step}
      >
        {setting && !setting.isBare && <Bar setting={setting} stage={table} />}
        <div class="questions">
          {setting && parts === 'failed' && <NotLoaded setting={setting} />}
          {setting && online && <online.Questions setting={setting} stage={table} />}
        </div>
        {setting && online && !table && <online.BeforeStart setting={setting} />}
        {table && <Seats stage={table} />}
        {table && <Board stage={table} aim={table.drag.aim} />}
        <div class="overlay">
          <slot name="overlay" />
        </div>
        {table && screen && (
          <Screen
            key={screen}
            stage={table}
            name={screen}
            contentOf={online?.contentOf ?? contentOf}
          />
        )}
        {table && !screen && <HandOver key={handOverOf(table.scene)} stage={table} />}
        {table && (
          <>
            <StatusLine stage={table} />
            <Hand stage={table} drag={table.drag} />
            <Boneyard stage={table} />
            <div class="tools">
              {!table.scene.isBare && <SessionTools stage={table} />}
              {online && <online.Tools stage={table} />}
              <slot name="tools" />
            </div>
            {online && <online.LatestLine stage={table} />}
            <Ghost stage={table} drag={table.drag} />
          </>
        )}
        {CORNERS.map((corner) => (
          <i class={`corner ${corner}`} />
        ))}
      </div>
    </div>
  );
}
