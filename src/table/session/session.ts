import { hintAsync } from '../../ai/advice/hint.js';
import { startTimer } from '../../ai/match/waiting.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { invalid, readWhole } from '../../core/base/input.js';
import { previewOf } from '../../core/record/undo.js';
import { callStatus } from './call.js';
import { type ComputerTurn, startComputerTurn } from './computer-turn.js';
import { createHintKeeper, type HintSource } from './hints.js';
import { waitMsFor } from './pacing.js';
import { readPreferences } from './preferences.js';
import { asChickenFootError, errorFor, type Problem } from './problem.js';
import { readOptions, readPlayer, type SessionOptions } from './read-options.js';
import { createStore } from '../seat/store.js';
import {
  afterAction,
  afterCall,
  afterMove,
  afterPlayAgain,
  afterSetSeat,
  afterUndo,
  callerIn,
  initialState,
  peopleIn,
  type SessionState,
  waitingForIn,
} from './transitions.js';
import type { LocalSession, Snapshot } from './types.js';
import { lastChoiceOf } from './undo-history.js';

const { freeze } = Object;

/** Whether the move or the call that was being timed is still the one to wait for. */
function isSameWait(before: SessionState, after: SessionState): boolean {
  const timed = (session: SessionState) => {
    const type = waitingForIn(session)?.type;
    return session.isPaused || type === 'reveal' || type === 'person' ? null : type;
  };
  return before.state === after.state && timed(before) === timed(after);
}

/**
 * Runs a game for a screen: it has the computer players move, and takes the people's moves. Give it
 * to `<chickenfoot-table>` as its `session`, or subscribe to it and draw the table yourself.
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
export function createSession(options: SessionOptions): LocalSession {
  const settings = readOptions(options);
  const { engine, callMs, timeoutMs } = settings;
  let session = initialState(settings);
  let view = engine.viewFor(session.state, session.holder);
  /** Set while the computer player on turn has failed. No refusal takes its place. */
  let failure: Problem | null = null;
  let refusal: Problem | null = null;
  let computerTurn: ComputerTurn | null = null;
  let callWindow: { deadline: number; stop: () => void } | null = null;
  let isDisposed = false;

  const hints = createHintKeeper(refuse);
  const findHints: HintSource =
    options.hint ??
    ((of, { signal }) =>
      hintAsync(of, { engine: options.engine, words: session.preferences.words, signal }));

  function snapshot(): Snapshot {
    const { state, seats, game, isPaused, preferences } = session;
    const problem = failure ?? refusal;
    const choice = lastChoiceOf(peopleIn(seats), session);
    const failed = failure && ({ type: 'failed', seat: state.round.turn } as const);
    return freeze({
      kind: 'session',
      canHint: true,
      view,
      waitingFor: freeze(failed ?? waitingForIn(session)),
      error: problem && errorFor(problem, preferences.say),
      ...hints.current(),
      undo: choice && freeze(previewOf(state, choice.step, choice.seat)),
      seats,
      game,
      isPaused,
      words: preferences.words,
      deadline: callWindow?.deadline ?? null,
      ...(callMs !== undefined && { call: callStatus(session.call, state, callerIn(session)) }),
    });
  }

  function refuse(problem: Problem | null): void {
    refusal = problem;
    store.set(snapshot());
  }

  function fail(thrown: unknown): void {
    failure = { cause: asChickenFootError(thrown), seat: session.state.round.turn };
    store.set(snapshot());
  }

  function stopTimers(): void {
    computerTurn?.stop();
    callWindow?.stop();
    computerTurn = null;
    callWindow = null;
  }

  /** Cancels whatever was being timed, and starts the time for a call or the next computer move. */
  function restartTimers(): void {
    stopTimers();
    failure = null;
    const { state, seats, forced, preferences, isPaused } = session;
    const waitingFor = waitingForIn(session);
    const waitMs = waitMsFor(waitingFor, { paceMs: preferences.paceMs, callMs });
    if (isPaused || waitMs === null) return;
    if (waitingFor?.type === 'call') {
      const penalise = () => change(() => afterAction(settings, session, { type: 'missed-call' }));
      callWindow = { deadline: Date.now() + waitMs, stop: startTimer(waitMs, penalise) };
      return;
    }
    const player = seats[state.round.turn]!;
    const strategy = player === 'person' ? { name: 'skipForced', choose: () => forced! } : player;
    computerTurn = startComputerTurn(state, strategy, {
      engine,
      paceMs: waitMs,
      timeoutMs,
      onMove: (next) => change(() => afterMove(settings, session, next), { onRefusal: fail }),
      onFailure: fail,
    });
  }

  /** Moves on to the state that `make` gives. If that throws, it reports why and changes nothing. */
  function change(
    make: () => SessionState,
    { restartsTurn = false, onRefusal = (cause: ChickenFootError) => refuse({ cause }) } = {},
  ): boolean {
    if (isDisposed) return false;
    const before = session;
    try {
      const after = make();
      if (after.state !== before.state || after.holder !== before.holder) {
        // This asks a variant's hooks, and so may throw too.
        view = engine.viewFor(after.state, after.holder);
        hints.clear();
      }
      session = after;
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      onRefusal(error);
      return false;
    }
    if (restartsTurn || !isSameWait(before, session)) restartTimers();
    refusal = null;
    store.set(snapshot());
    return true;
  }

  /** Sets one member of the state. Setting it to the value that it has is no change. */
  function set<Key extends 'holder' | 'isPaused'>(key: Key, value: SessionState[Key]): void {
    if (session[key] !== value) change(() => ({ ...session, [key]: value }));
  }

  const readSeat = (seat: number) => readWhole(seat, 'seat', 0, session.seats.length - 1);

  restartTimers();
  const store = createStore(snapshot());
  return freeze<LocalSession>({
    getSnapshot: store.get,
    subscribe: store.subscribe,
    act: (action) => change(() => afterAction(settings, session, action)),
    call: () => change(() => afterCall(settings, session)),
    undo: () => change(() => afterUndo(settings, session)),
    playAgain: () => change(() => afterPlayAgain(settings, session)),
    hint: () => (isDisposed ? Promise.resolve([]) : hints.ask(view, findHints)),
    reveal(seat) {
      if (session.seats[readSeat(seat)] !== 'person') {
        throw invalid('invalid-argument', 'seat', seat, "a person's seat, and not a computer's");
      }
      set('holder', readSeat(seat));
    },
    conceal: () => set('holder', null),
    pause: () => set('isPaused', true),
    resume: () => set('isPaused', false),
    setSeat(given, who) {
      const [seat, player] = [readSeat(given), readPlayer(who, 'who')];
      const restartsTurn = seat === session.state.round.turn && !callWindow;
      change(() => afterSetSeat(session, seat, player), { restartsTurn });
    },
    configure(given) {
      const before = session.preferences;
      const preferences = readPreferences(given, before);
      if (isDisposed) return;
      if (preferences.paceMs !== before.paceMs) computerTurn?.setPace(preferences.paceMs);
      // The reasons of the hints are in the old language.
      if (preferences.words !== before.words) hints.clear();
      const wasWaiting = session;
      session = { ...session, preferences };
      if (!isSameWait(wasWaiting, session)) restartTimers();
      store.set(snapshot());
    },
    save: () => engine.saveGame(session.state),
    dispose() {
      isDisposed = true;
      stopTimers();
      hints.clear();
      store.clear();
    },
  });
}
