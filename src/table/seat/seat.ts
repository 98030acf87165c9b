// What a screen holds, whether its game runs on this device or online: the snapshot, the last
// refusal, hints, preferences, and the moves that are made for a person who has no choice.

import type { Hint, HintAsyncOptions } from '../../ai/advice/hint.js';
import { startTimer } from '../../ai/match/waiting.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { checkCallback, readChoice, readRecord } from '../../core/base/input.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { PlayerView } from '../../core/view/view.js';
import { readWords } from '../../words/say.js';
import { DEFAULT_PACE_MS, readTime } from '../machine/table.js';
import { createHintKeeper } from './hints.js';
import type { Playable, PlayableSnapshot, Preferences, SeatOptions } from './playable.js';
import { errorFor, type Problem } from './problem.js';
import { createStore } from './store.js';

export const SEAT_KEYS = ['paceMs', 'words', 'skipForced', 'engine', 'hint'];

/** The members of a snapshot that are the seat's own. Its source gives the rest. */
type OwnMember = 'error' | 'hints' | 'isHinting' | 'words';

/** How things stand at a seat's table. */
export interface Report<Shown extends PlayableSnapshot> {
  readonly shown: Omit<Shown, OwnMember>;
  /** The draw or the pass of a person on this device who has no choice, if it could be made now. */
  readonly forcedMove: Action | null;
  /** What has stopped the game. No refusal takes its place. */
  readonly failure?: Problem | null;
  /** What is wrong all along, to be shown whenever there is no refusal. */
  readonly warning?: Problem | null;
}

/** The table behind a seat. A function of it that is refused throws a `ChickenFootError`. */
export interface Source<Shown extends PlayableSnapshot> {
  report(): Report<Shown>;
  act(action: Action | HostAction): boolean;
  /** Makes the report's `forcedMove`. */
  skip(action: Action): boolean;
  /** The library's own search for hints. */
  hint(view: PlayerView, options: HintAsyncOptions): Promise<readonly Hint[]>;
  stop(): void;
}

export interface Seat<Shown extends PlayableSnapshot> {
  /** What every kind of seat offers to its screen. */
  readonly playable: Omit<Playable<Shown>, 'call' | 'playAgain'>;
  /** Shows the source's latest report. */
  publish(this: void): void;
  /** The same, with this as the last refusal. `null` clears it. */
  refuse(this: void, error: ChickenFootError | null): void;
  /** Makes a request, and says whether it was taken. A refusal goes in the snapshot. */
  attempt(this: void, request: () => boolean): boolean;
}

/** Checks the preferences that are given. The rest stay as in `current`, or take their defaults. */
export function readPreferences(given: Preferences, current: Preferences = {}) {
  const {
    paceMs = current.paceMs ?? DEFAULT_PACE_MS,
    skipForced = current.skipForced ?? false,
    words = current.words,
  } = given;
  return {
    paceMs: readTime(paceMs, 'paceMs'),
    skipForced: readChoice(skipForced, 'skipForced', [true, false]),
    words,
    say: readWords(words),
  };
}

export function createSeat<Shown extends PlayableSnapshot>(
  options: SeatOptions,
  source: Source<Shown>,
): Seat<Shown> {
  checkCallback(options.hint, 'hint');
  let preferences = readPreferences(options);
  let report = source.report();
  let refusal: Problem | null = null;
  let stopSkipping: (() => void) | null = null;
  let isDisposed = false;

  const hints = createHintKeeper(show);
  const moveToSkip = () => (preferences.skipForced ? report.forcedMove : null);

  function snapshot(): Shown {
    const { shown, failure, warning } = report;
    const problem = failure ?? refusal ?? warning;
    const move = moveToSkip();
    const waitingFor =
      move && 'seat' in move ? { type: 'forced', seat: move.seat } : shown.waitingFor;
    return Object.freeze({
      ...shown,
      ...hints.current(),
      waitingFor: Object.freeze(waitingFor),
      error: problem ? errorFor(problem, preferences.say) : null,
      words: preferences.words,
    }) as Shown;
  }

  function cancelSkip(): void {
    stopSkipping?.();
    stopSkipping = null;
  }

  /** Under `skipForced`, lines up the move that the person has no choice about. */
  function scheduleSkip(): void {
    const move = moveToSkip();
    if (!move) return cancelSkip();
    stopSkipping ??= startTimer(preferences.paceMs, () => {
      stopSkipping = null;
      attempt(() => source.skip(move));
    });
  }

  function publish(): void {
    const before = report.shown.view;
    report = source.report();
    if (report.shown.view !== before) {
      hints.clear();
      cancelSkip();
    }
    if (!isDisposed) scheduleSkip();
    store.set(snapshot());
  }

  function show(problem: Problem | null): void {
    refusal = problem;
    publish();
  }

  function attempt(request: () => boolean): boolean {
    if (isDisposed) return false;
    try {
      return request();
    } catch (cause) {
      if (!(cause instanceof ChickenFootError)) throw cause;
      // A listener that tries again at each snapshot would otherwise never stop.
      if (cause.message !== refusal?.cause.message) show({ cause });
      return false;
    }
  }

  function hint(): Promise<readonly Hint[]> {
    const { view, canHint } = report.shown;
    if (isDisposed || !view) return Promise.resolve([]);
    if (!canHint) {
      const message = 'This game offers no hints. At the table of a variant, they need its engine.';
      show({
        cause: new ChickenFootError('not-allowed', message, { facts: { type: 'no-hints' } }),
      });
      return Promise.resolve([]);
    }
    const { engine, hint: ownSource } = options;
    const { words } = preferences;
    return hints.ask(view, (signal) =>
      ownSource ? ownSource(view, { signal }) : source.hint(view, { engine, words, signal }),
    );
  }

  function configure(given: Preferences): void {
    readRecord(given, 'preferences', ['paceMs', 'words', 'skipForced']);
    const before = preferences;
    preferences = readPreferences(given, before);
    if (isDisposed) return;
    // The reasons of the hints are in the old language.
    if (preferences.words !== before.words) hints.clear();
    if (preferences.paceMs !== before.paceMs) cancelSkip();
    publish();
  }

  function dispose(): void {
    if (isDisposed) return;
    isDisposed = true;
    store.clear();
    hints.clear();
    cancelSkip();
    source.stop();
    publish();
  }

  const store = createStore(snapshot());
  scheduleSkip();
  return {
    playable: {
      getSnapshot: store.get,
      subscribe: store.subscribe,
      act: (action) => attempt(() => source.act(action)),
      hint,
      configure,
      dispose,
    },
    publish,
    refuse: (cause) => show(cause && { cause }),
    attempt,
  };
}

/** The draw or the pass that a seat has no choice about, given all its legal actions. */
export function forcedAmong([only, another]: readonly Action[]): Action | null {
  return !another && (only?.type === 'draw' || only?.type === 'pass') ? only : null;
}
