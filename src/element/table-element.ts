// The custom element: its properties, attributes and events. `table-controller.ts` renders it.

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only types inherited methods */

import type { Action, GameEvent } from '../core/game/actions.js';
import { invalid, readChoice } from '../core/base/input.js';
import type { Playable } from '../table/session/index.js';
import { type PlayerView, readView } from '../core/view/view.js';
import { readWords } from '../words/say.js';
import type { Words } from '../words/words.js';
import { readHint, readSession, type TableHint } from './properties.js';
import { TableController } from './table-controller.js';

export const TAG = 'chickenfoot-table';

/** The events of a `<chickenfoot-table>`. All bubble, also out of a shadow root. */
export interface TableEventMap extends HTMLElementEventMap {
  /** The player has chosen a legal action. It carries the `step` of the view. A `session` is given it too. */
  action: CustomEvent<Action>;
  /** The player has switched between numerals (`true`) and pips. */
  numeralschange: CustomEvent<boolean>;
  /** The table has shown a later view. These are the events since the one before, oldest first. */
  gameevents: CustomEvent<readonly GameEvent[]>;
  /** The player has pressed Play again. Cancel it to start the next game in your own way. */
  playagain: CustomEvent<null>;
}

const PROPERTIES = [
  'view',
  'session',
  'words',
  'hint',
  'message',
  'numerals',
  'hideNextRound',
  'sound',
] as const;

// A server has no HTMLElement, and has to be able to import a page's modules.
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

/**
 * The table, a hand and the boneyard. Given a `session`, it is a whole game. Given only a `view`, it
 * shows that and fires an `action` event for each move. A property that is given a bad value throws a
 * `ChickenFootError`, and keeps the value that it had.
 *
 * @example
 * ```ts title="browser"
 * import { createGame } from 'chickenfoot-dominoes';
 * import { medium } from 'chickenfoot-dominoes/ai';
 * import { createSession } from 'chickenfoot-dominoes/session';
 * import 'chickenfoot-dominoes/element';
 *
 * const table = document.body.appendChild(document.createElement('chickenfoot-table'));
 * table.session = createSession({ state: createGame({ players: 2 }), seats: ['person', medium()] });
 * ```
 */
export class ChickenFootTable extends Base {
  /** @internal */
  static readonly observedAttributes = ['numerals', 'hide-next-round', 'sound', 'message'];

  private controller = new TableController(this.attachShadow({ mode: 'open' }), {
    act: (action) => this.act(action),
    switchNumerals: () => {
      this.numerals = !this.numerals;
      this.emit('numeralschange', this.numerals);
    },
    announcePlayAgain: () => this.emit('playagain', null, { cancelable: true }),
  });
  /** The view as it was given. The controller has the checked copy. */
  private givenView: PlayerView | null = null;
  private unsubscribe: (() => void) | null = null;

  /**
   * The game to play: a session, or a seat at an online table. The table follows it, acts on it and
   * adds the screens of a whole game. It never disposes of it, and `null` lets it go.
   */
  get session(): Playable | null {
    return this.controller.properties.session;
  }
  set session(given: Playable | null | undefined) {
    const session = readSession(given);
    if (session === this.session) return;
    this.controller.update({ session, snapshot: session?.getSnapshot() ?? null });
    this.followSession();
  }

  /** What to show, from `viewFor` or `observe`. While there is a `session`, this is the session's view. */
  get view(): PlayerView | null {
    const { snapshot } = this.controller.properties;
    return snapshot ? snapshot.view : this.givenView;
  }
  set view(given: PlayerView | null | undefined) {
    const view = given === null || given === undefined ? null : readView(given);
    const events = this.controller.update({ view });
    this.givenView = given ?? null;
    this.emitGameEvents(events);
  }

  /** A language, or only the sentences to change. Without one, a session's is used. */
  get words(): Partial<Words> | undefined {
    return this.controller.properties.words;
  }
  set words(words: Partial<Words> | null | undefined) {
    readWords(words ?? undefined);
    this.controller.update({ words: words ?? undefined });
  }

  /** A move to suggest. Of a list, the first is taken. It is dropped when the game moves on. */
  get hint(): TableHint | null {
    return this.controller.properties.hint;
  }
  set hint(given: TableHint | readonly TableHint[] | null | undefined) {
    this.controller.update({ hint: readHint(given) });
  }

  /** Text to show and announce in place of the latest move, such as a refusal, until you clear it. */
  get message(): string | null {
    return this.controller.properties.message;
  }
  set message(text: string | null | undefined) {
    if (typeof (text ?? '') !== 'string')
      throw invalid('invalid-argument', 'message', text, 'text');
    this.controller.update({ message: text || null });
  }

  /** Whether tiles show numerals in place of pips. The attribute is `numerals`. */
  get numerals(): boolean {
    return this.hasAttribute('numerals');
  }
  set numerals(isOn: boolean | undefined) {
    this.setFlag('numerals', isOn);
  }

  /** Leaves out the button that deals, for a page or a server that does. The attribute is `hide-next-round`. */
  get hideNextRound(): boolean {
    return this.hasAttribute('hide-next-round');
  }
  set hideNextRound(isOn: boolean | undefined) {
    this.setFlag('hide-next-round', isOn);
  }

  /** Whether a tile clicks as it is laid, and a chime marks the player's turn. The attribute is `sound`. */
  get sound(): boolean {
    return this.hasAttribute('sound');
  }
  set sound(isOn: boolean | undefined) {
    this.setFlag('sound', isOn);
  }

  /** Moves the focus to where the player's next key is wanted. */
  override focus(): void {
    this.controller.focus();
  }

  /** @internal */
  connectedCallback(): void {
    this.controller.connect();
    this.adoptEarlyProperties();
    this.followSession();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.controller.disconnect();
    this.followSession();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    if (name === 'message') this.controller.update({ message: value || null });
    if (name === 'numerals') this.controller.update({ numerals: value !== null });
    if (name === 'sound') this.controller.update({ sound: value !== null });
    if (name === 'hide-next-round') this.controller.update({ hideNextRound: value !== null });
  }

  /**
   * A property that was set before the element was defined hides its accessor. All of them are
   * removed before any is set again, and a bad value is reported without stopping the others.
   */
  private adoptEarlyProperties(): void {
    const early = PROPERTIES.filter((name) => Object.getOwnPropertyDescriptor(this, name)).map(
      (name) => ({ name, value: this[name] }),
    );
    for (const { name } of early) Reflect.deleteProperty(this, name);
    for (const { name, value } of early) {
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Frameworks pass an attribute with no value on as `''`. */
  private setFlag(name: string, value: unknown): void {
    const isOn = readChoice(value === '' || (value ?? false), name, [true, false]);
    this.toggleAttribute(name, isOn);
  }

  /** Subscribes only while it is in a page, so that a session does not keep a removed table alive. */
  private followSession(): void {
    this.unsubscribe?.();
    this.unsubscribe = null;
    const { session } = this;
    if (!session || !this.isConnected) return;
    this.unsubscribe = session.subscribe((snapshot) =>
      this.emitGameEvents(this.controller.update({ snapshot })),
    );
  }

  private act(action: Action): void {
    const { session, view } = this;
    this.emit('action', action);
    // A listener that was written for a table with no session may already have passed it on.
    if (session && session.getSnapshot().view === view) session.act(action);
  }

  private emitGameEvents(events: readonly GameEvent[]): void {
    if (events.length > 0) this.emit('gameevents', events);
  }

  /** Returns whether no listener cancelled it. */
  private emit(
    type: Exclude<keyof TableEventMap, keyof HTMLElementEventMap>,
    detail: unknown,
    options?: EventInit,
  ): boolean {
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, ...options }),
    );
  }
}

export interface ChickenFootTable {
  /** As on any element, with the types of {@link TableEventMap}. */
  addEventListener<Type extends keyof TableEventMap>(
    type: Type,
    listener: (this: ChickenFootTable, event: TableEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** For any other event. */
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
  /** As on any element, with the types of {@link TableEventMap}. */
  removeEventListener<Type extends keyof TableEventMap>(
    type: Type,
    listener: (this: ChickenFootTable, event: TableEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  /** For any other event. */
  removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}
