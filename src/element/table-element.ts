// The custom element: its properties, attributes and events. `table-controller.ts` renders it.

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only types inherited methods */

import type { Action } from '../game/actions.js';
import { invalid, isRecord, readChoice } from '../base/input.js';
import { type PlayerView, readView } from '../view/view.js';
import { readWords } from '../words/say.js';
import type { Words } from '../words/words.js';
import { isSameMoment, type TableHint } from './scene.js';
import { TableController } from './table-controller.js';

export const TAG = 'chickenfoot-table';

/** The events of a `<chickenfoot-table>`. Both bubble, also out of a shadow root. */
export interface TableEventMap extends HTMLElementEventMap {
  /** The player has chosen a legal action. It carries the `step` of the view. */
  action: CustomEvent<Action>;
  /** The player has switched between numerals (`true`) and pips. */
  numeralschange: CustomEvent<boolean>;
}

const PROPERTIES = ['view', 'words', 'hint', 'message', 'numerals', 'hideNextRound'] as const;

// A server has no HTMLElement, and has to be able to import a page's modules.
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

function readHint(given: unknown): TableHint | null {
  const hint: unknown = Array.isArray(given) ? given[0] : given;
  if (hint === null || hint === undefined) return null;
  if (isRecord(hint) && isRecord(hint.action) && Array.isArray(hint.reasons ?? [])) {
    return hint as unknown as TableHint;
  }
  throw invalid('invalid-argument', 'hint', given, 'what hint() gave, one of its moves, or null');
}

/**
 * The table, a hand and the boneyard: a view goes in, and an `action` event comes out. It holds no
 * game, so it shows a session and a server's game alike. A property that is given a bad value throws
 * a `ChickenFootError`, and keeps the value that it had.
 *
 * @example
 * ```ts title="browser"
 * import { createGame, reduce, viewFor } from 'chickenfoot-dominoes';
 * import 'chickenfoot-dominoes/element';
 *
 * const table = document.body.appendChild(document.createElement('chickenfoot-table'));
 * let state = createGame({ players: 2 });
 * table.view = viewFor(state, state.round.turn);
 * table.addEventListener('action', ({ detail }) => {
 *   state = reduce(state, detail);
 *   table.view = viewFor(state, state.round.turn);
 * });
 * ```
 */
export class ChickenFootTable extends Base {
  /** @internal */
  static readonly observedAttributes = ['numerals', 'hide-next-round', 'message'];

  private controller = new TableController(this.attachShadow({ mode: 'open' }), {
    act: (action) => this.emit('action', action),
    switchNumerals: () => this.emit('numeralschange', (this.numerals = !this.numerals)),
  });
  /** The view as it was given. The controller has the checked copy. */
  private givenView: PlayerView | null = null;

  /** What to show: from `viewFor`, `observe` or a session. With `null` the table is empty. */
  get view(): PlayerView | null {
    return this.givenView;
  }
  set view(given: PlayerView | null | undefined) {
    const view = given === null || given === undefined ? null : readView(given);
    const hasMovedOn = this.givenView && !isSameMoment(this.givenView, view);
    this.controller.update({ view, hint: hasMovedOn ? null : this.hint });
    this.givenView = given ?? null;
  }

  /** A language, or only the sentences to change. */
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

  /** Moves the focus to where the player's next key is wanted. */
  override focus(): void {
    this.controller.focus();
  }

  /** @internal */
  connectedCallback(): void {
    this.controller.connect();
    this.adoptEarlyProperties();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    if (name === 'message') this.controller.update({ message: value || null });
    if (name === 'numerals') this.controller.update({ numerals: value !== null });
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

  private emit(type: 'action' | 'numeralschange', detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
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
