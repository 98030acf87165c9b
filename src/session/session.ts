import type { Hint } from '../ai/advice/hint.js';
import { unlessAborted } from '../ai/match/waiting.js';
import { ChickenFootError } from '../base/errors.js';
import type { GameState } from '../game/state.js';
import { invalid, readWhole } from '../base/input.js';
import { previewOf } from '../record/undo.js';
import { messageOf } from '../base/text.js';
import { sayError } from '../words/describe-error.js';
import { startTurn } from './computer-turn.js';
import { readOptions, readPlayer, type SessionOptions } from './read-options.js';
import { advanced, lastChoiceOf, type Progress, progressAt, progressOf } from './progress.js';
import { checkIsHolders, holderAfter, onTurn, peopleIn } from './shown-hand.js';
import { createStore } from './store.js';
import type { Session, SessionError, Snapshot, WaitingFor } from './types.js';

const { freeze } = Object;

/**
 * Runs a game for a screen: it has the computer players move, and takes the people's moves. It fits
 * React's `useSyncExternalStore`, Svelte's `$session` and a Vue `shallowRef` as it is.
 *
 * @example
 * ```ts
 * import { createGame } from 'chickenfoot-dominoes';
 * import { medium } from 'chickenfoot-dominoes/ai';
 * import { createSession } from 'chickenfoot-dominoes/session';
 *
 * const state = createGame({ players: 2, rules: { rounds: 1 } });
 * const session = createSession({ state, seats: ['person', medium()], paceMs: 0 });
 * session.subscribe(({ view, waitingFor }) => {
 *   if (waitingFor?.type === 'person') session.act(view.legalActions[0]);
 *   if (waitingFor === null) console.log(view.results[0].scores);
 * });
 * ```
 */
export function createSession(options: SessionOptions): Session {
  const settings = readOptions(options);
  const { engine, skipForced, say } = settings;
  let seats = freeze(settings.seats);
  let progress = progressOf(engine, settings.state);
  /** The seat whose hand the screen shows. */
  let holder = peopleIn(seats).length === 1 ? peopleIn(seats)[0]! : null;
  /** Set while the computer player on turn has failed. */
  let failure: SessionError | null = null;
  let stopTurn = () => {};
  let hinting: { stop: AbortController; answer: Promise<readonly Hint[]> } | null = null;
  let isDisposed = false;

  function waitingFor(): WaitingFor | null {
    const { phase, round } = progress.state;
    const seat = round.turn;
    if (phase !== 'playing') return phase === 'round-over' ? { type: 'next-round' } : null;
    if (failure) return { type: 'failed', seat };
    if (seats[seat] !== 'person') return { type: 'computer', seat };
    if (skipForced && progress.forced) return { type: 'forced', seat };
    return { type: seat === holder ? 'person' : 'reveal', seat };
  }

  function freshSnapshot(): Snapshot {
    const choice = lastChoiceOf(peopleIn(seats), progress);
    return freeze({
      view: engine.viewFor(progress.state, holder),
      waitingFor: freeze(waitingFor()),
      error: failure,
      hints: null,
      isHinting: false,
      undo: choice && freeze(previewOf(progress.state, choice.step, choice.seat)),
      seats,
    });
  }

  const store = createStore(freshSnapshot());
  const amend = (changes: Partial<Snapshot>) => store.set(freeze({ ...store.get(), ...changes }));

  /** Shows a new view. A hint, or a refusal, was about the old one. */
  function refresh(): void {
    hinting?.stop.abort();
    hinting = null;
    store.set(freshSnapshot());
  }

  function forPlayer(thrown: unknown): SessionError {
    const cause =
      thrown instanceof ChickenFootError
        ? thrown
        : new ChickenFootError('strategy-failed', messageOf(thrown), { cause: thrown });
    const { code, field, facts } = cause;
    return freeze({ code, field, facts, message: sayError(cause, say), cause });
  }

  function fail(thrown: unknown): void {
    failure = freeze({ ...forPlayer(thrown), seat: progress.state.round.turn });
    amend({ error: failure, waitingFor: freeze(waitingFor()) });
  }

  /** Calls off whatever move was coming, and lines up the next unless it is a person's to make. */
  function restartTurn(): void {
    stopTurn();
    failure = null;
    const { state, forced } = progress;
    const player = seats[state.round.turn]!;
    const skipper = skipForced && forced && { name: 'skipForced', choose: () => forced };
    const strategy = player === 'person' ? skipper : player;
    if (state.phase !== 'playing' || !strategy) return;
    const onMove = (next: GameState) => attempt(() => advanced(engine, progress, next), fail);
    stopTurn = startTurn(settings, state, strategy, { onMove, onFailure: fail });
  }

  /** Moves the game to what `change` gives, or reports why not and leaves it as it was. */
  function attempt(
    change: () => Progress,
    onRefusal = (error: unknown) => amend({ error: forPlayer(error) }),
  ): boolean {
    if (isDisposed) return false;
    const before = progress.state;
    try {
      progress = change();
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      onRefusal(error);
      return false;
    }
    // Whoever asked for an undo need not be the one whose turn it goes back to.
    const isUndo = progress.state.step < before.step;
    holder =
      isUndo && peopleIn(seats).length > 1 ? null : holderAfter(holder, seats, progress.state);
    restartTurn();
    refresh();
    return true;
  }

  function undone(): Progress {
    const choice = lastChoiceOf(peopleIn(seats), progress);
    if (!choice) throw new ChickenFootError('nothing-to-undo', 'No person has made a choice yet.');
    return progressAt(engine, engine.stateAt(progress.state, choice.step), choice.earlier);
  }

  async function findHints(signal: AbortSignal): Promise<readonly Hint[]> {
    const { view } = store.get();
    let outcome: Pick<Snapshot, 'hints' | 'error'>;
    try {
      const hints = await unlessAborted(signal, () => settings.hint(onTurn(view), { signal }));
      outcome = { hints: freeze([...hints]), error: null };
    } catch (error) {
      outcome = { hints: null, error: forPlayer(error) };
    }
    if (signal.aborted) return [];
    if (outcome.error) hinting = null;
    amend({ ...outcome, isHinting: false });
    return outcome.hints ?? [];
  }

  const readSeat = (seat: number) => readWhole(seat, 'seat', 0, seats.length - 1);

  restartTurn();
  return freeze<Session>({
    getSnapshot: store.get,
    subscribe(listener) {
      if (typeof listener === 'function') return store.subscribe(listener);
      throw invalid('invalid-argument', 'listener', listener, 'a function');
    },
    act: (action) =>
      attempt(() => {
        checkIsHolders(action, holder, progress.state);
        return advanced(engine, progress, engine.reduce(progress.state, action));
      }),
    undo: () => attempt(undone),
    reveal(seat) {
      if (seats[readSeat(seat)] !== 'person') {
        throw invalid('invalid-argument', 'seat', seat, "a person's seat, and not a computer's");
      }
      if (isDisposed || seat === holder) return;
      holder = readSeat(seat);
      refresh();
    },
    hint() {
      if (isDisposed || hinting) return hinting?.answer ?? Promise.resolve([]);
      const stop = new AbortController();
      const answer = findHints(stop.signal);
      hinting = { stop, answer };
      amend({ isHinting: true });
      return answer;
    },
    setSeat(seat, who) {
      const changed = [...seats];
      changed[readSeat(seat)] = readPlayer(who, 'who');
      if (isDisposed) return;
      // With no one else at the table, the person who takes a seat is the one at the screen.
      const isFirstPerson = who === 'person' && peopleIn(seats).length === 0;
      seats = freeze(changed);
      holder = holderAfter(isFirstPerson ? seat : holder, seats, progress.state);
      if (seat === progress.state.round.turn) restartTurn();
      refresh();
    },
    save: () => engine.saveGame(progress.state),
    dispose() {
      isDisposed = true;
      stopTurn();
      hinting?.stop.abort();
      hinting = null;
      store.clear();
    },
  });
}
