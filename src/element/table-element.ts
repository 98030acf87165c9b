// <chickenfoot-table>: its properties, attributes and events. `table.tsx` draws it.

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only types inherited methods */

import { invalid, isRecord, readChoice } from '../core/base/input.js';
import type { Action, GameEvent } from '../core/game/actions.js';
import { type PlayerView, readView } from '../core/view/view.js';
import type { Playable, PlayableSnapshot } from '../table/session/index.js';
import { readWords } from '../words/say.js';
import type { Words } from '../words/words.js';
import { adoptEarlyProperties, BaseElement } from './browser.js';
import type { TableHint } from './scene.js';
import { Table } from './table.js';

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
  /**
   * The player has opened a screen, such as Scores, and this is the way to close it, for a Back button.
   * It is `null` once none is open. A round's summary comes by itself, and does not count.
   */
  screenchange: CustomEvent<(() => void) | null>;
}

/** In the order to set them in. A hint comes after the view that it is for. */
export const TABLE_PROPERTIES = [
  ...(['words', 'numerals', 'hideNextRound', 'sound'] as const),
  ...(['session', 'view', 'hint', 'message'] as const),
];

/** A view as a game that stands still. The page hears its moves as events, and sets the next view. */
function playableOf(view: PlayerView): Playable {
  const snapshot: PlayableSnapshot = {
    kind: 'session',
    view: readView(view),
    waitingFor: view.phase === 'playing' ? { type: 'person', seat: view.round.turn } : null,
    game: 0,
    call: null,
    deadline: null,
    error: null,
    canHint: false,
    hints: null,
    isHinting: false,
  };
  return {
    getSnapshot: () => snapshot,
    subscribe: () => () => {},
    act: () => true,
    call: () => false,
    playAgain: () => false,
    hint: () => Promise.resolve([]),
    configure: () => {},
    dispose: () => {},
  };
}

function readHint(given: unknown): TableHint | null {
  const hint: unknown = Array.isArray(given) ? given[0] : given;
  if (hint === null || hint === undefined) return null;
  if (isRecord(hint) && isRecord(hint.action) && Array.isArray(hint.reasons ?? [])) {
    return hint as unknown as TableHint;
  }
  throw invalid('invalid-argument', 'hint', given, 'what hint() gave, one of its moves, or null');
}

function readSession(given: Playable | null | undefined): Playable | null {
  if (given === null || given === undefined) return null;
  const needed = [given.subscribe, given.getSnapshot, given.act, given.hint];
  if (needed.every((member) => typeof member === 'function')) return given;
  throw invalid(
    'invalid-argument',
    'session',
    given,
    'what createSession or joinTable gave, or null',
  );
}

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
export class ChickenFootTable extends BaseElement {
  /** @internal */
  static readonly observedAttributes = ['numerals', 'hide-next-round', 'sound', 'message'];

  private table = new Table(this);
  private givenSession: Playable | null = null;
  private givenView: PlayerView | null = null;
  private unsubscribe: (() => void) | undefined;

  /**
   * The game to play: a session, or a seat at an online table. The table follows it, acts on it and
   * adds the screens of a whole game. It never disposes of it, and `null` lets it go.
   */
  get session(): Playable | null {
    return this.givenSession;
  }
  set session(given: Playable | null | undefined) {
    const session = readSession(given);
    if (session === this.session) return;
    this.draw(session, this.givenView);
    this.givenSession = session;
    this.followSession();
  }

  /** What to show, from `viewFor` or `observe`. While there is a `session`, this is the session's view. */
  get view(): PlayerView | null {
    return this.session ? this.session.getSnapshot().view : this.givenView;
  }
  set view(given: PlayerView | null | undefined) {
    const view = given ?? null;
    if (view !== null) readView(view);
    const events = this.draw(this.session, view);
    this.givenView = view;
    this.table.announce(events);
  }

  /** A language, or only the sentences to change. Without one, a session's is used. */
  get words(): Partial<Words> | undefined {
    return this.table.inputs.words;
  }
  set words(words: Partial<Words> | null | undefined) {
    readWords(words ?? undefined);
    this.table.update({ words: words ?? undefined });
  }

  /** A move to suggest. Of a list, the first is taken. It is dropped when the game moves on. */
  get hint(): TableHint | null {
    return this.table.inputs.hint;
  }
  set hint(given: TableHint | readonly TableHint[] | null | undefined) {
    this.table.update({ hint: readHint(given) });
  }

  /** Text to show and announce in place of the latest move, such as a refusal, until you clear it. */
  get message(): string | null {
    return this.table.inputs.message;
  }
  set message(text: string | null | undefined) {
    if (typeof (text ?? '') !== 'string')
      throw invalid('invalid-argument', 'message', text, 'text');
    this.table.update({ message: text || null });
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
    this.table.focus();
  }

  /** @internal */
  connectedCallback(): void {
    this.table.connect();
    adoptEarlyProperties(this, TABLE_PROPERTIES);
    this.followSession();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.table.disconnect();
    this.followSession();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    if (name === 'message') this.table.update({ message: value || null });
    if (name === 'numerals') this.table.update({ numerals: value !== null });
    if (name === 'sound') this.table.update({ sound: value !== null });
    if (name === 'hide-next-round') this.table.update({ hideNextRound: value !== null });
  }

  private draw(session: Playable | null, view: PlayerView | null): GameEvent[] {
    const game = session ?? (view && playableOf(view));
    return this.table.update({ game, snapshot: game?.getSnapshot() ?? null, isBare: !session });
  }

  /** Frameworks pass an attribute with no value on as `''`. */
  private setFlag(name: string, value: unknown): void {
    const isOn = readChoice(value === '' || (value ?? false), name, [true, false]);
    this.toggleAttribute(name, isOn);
  }

  /** Subscribes only while it is in a page, so that a session does not keep a removed table alive. */
  private followSession(): void {
    this.unsubscribe?.();
    const followed = this.isConnected ? this.session : null;
    this.unsubscribe = followed?.subscribe((snapshot) =>
      this.table.announce(this.table.update({ snapshot })),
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
