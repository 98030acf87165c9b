// A session runs the table machine in memory, with real timers, for the people at one screen.

import { hintAsync } from '../../ai/advice/hint.js';
import { startTimer } from '../../ai/match/waiting.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { invalid, readWhole } from '../../core/base/input.js';
import type { GameState } from '../../core/game/state.js';
import { previewOf } from '../../core/record/replay.js';
import { callStatus } from '../machine/call.js';
import { dueAt, type Input } from '../machine/step.js';
import { readTime } from '../machine/table.js';
import { asChickenFootError, type Problem } from '../seat/problem.js';
import { createSeat, type Report } from '../seat/seat.js';
import { type ComputerTurn, startComputerTurn } from './computer-turn.js';
import {
  afterInput,
  afterSetSeat,
  afterUndo,
  callerAt,
  checkIsAtScreen,
  type DeviceTable,
  lastChoiceAt,
  openTable,
  waitingForAt,
} from './device.js';
import {
  readOptions,
  readPlayer,
  type Session,
  type SessionOptions,
  type Snapshot,
} from './options.js';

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
export function createSession(options: SessionOptions): Session {
  const { state, seats, settings, timeoutMs, canHint, canUndo } = readOptions(options);
  const { engine } = settings;
  let table = openTable(settings, state, seats, Date.now());
  let view = engine.viewFor(table.state, table.holder);
  /** Set while the computer player on turn has failed. */
  let failure: Problem | null = null;
  let computerTurn: ComputerTurn | null = null;
  let stopClock: (() => void) | null = null;

  function report(): Report<Snapshot> {
    const { state, game, seats, isPaused, call } = table;
    const waitingFor = waitingForAt(table);
    const choice = canUndo ? lastChoiceAt(table) : null;
    const isPersonsMove = waitingFor?.type === 'person' || waitingFor?.type === 'reveal';
    return {
      shown: {
        kind: 'session',
        view,
        waitingFor: failure ? { type: 'failed', seat: state.round.turn } : waitingFor,
        undo: choice && Object.freeze(previewOf(state, choice.step, choice.seat)),
        call: settings.callMs === null ? null : callStatus(call, state, callerAt(table)),
        deadline: dueAt(table).deadline,
        game,
        seats,
        isPaused,
        canHint,
        canUndo,
      },
      forcedMove: isPersonsMove && !isPaused ? table.history.forced : null,
      failure,
    };
  }

  function fail(thrown: unknown): void {
    failure = { cause: asChickenFootError(thrown), seat: table.state.round.turn };
    seat.publish();
  }

  function takeComputerMove(state: GameState): void {
    try {
      send({ type: 'computer-moved', state });
    } catch (error) {
      fail(error);
    }
  }

  function stopTask(): void {
    computerTurn?.stop();
    stopClock?.();
    computerTurn = null;
    stopClock = null;
  }

  /** Drops whatever was under way, and starts what the machine says is due. */
  function startTask(): void {
    stopTask();
    failure = null;
    const { task } = dueAt(table);
    const player = table.seats[table.state.round.turn]!;
    if (task?.type === 'time-up') {
      const timeUp = () => seat.attempt(() => send({ type: 'time-up' }));
      stopClock = startTimer(task.time - Date.now(), timeUp);
    } else if (task && player !== 'person') {
      computerTurn = startComputerTurn(table.state, player, {
        engine,
        timeoutMs,
        moveAt: task.time,
        onMove: takeComputerMove,
        onFailure: fail,
      });
    }
  }

  /** Moves on to another table. If a variant's hook throws, nothing has changed. */
  function moveTo(next: DeviceTable): true {
    const before = table;
    if (next.state !== before.state || next.holder !== before.holder) {
      view = engine.viewFor(next.state, next.holder);
    }
    table = next;
    if (next.wait !== before.wait) startTask();
    seat.refuse(null);
    return true;
  }

  const send = (input: Input) => moveTo(afterInput(table, input, Date.now()));

  /** Setting a member to the value that it has is no change. */
  function setHolder(holder: number | null): void {
    if (table.holder !== holder) seat.attempt(() => moveTo({ ...table, holder }));
  }

  function setPaused(isPaused: boolean): void {
    if (table.isPaused === isPaused) return;
    seat.attempt(() => moveTo(afterInput({ ...table, isPaused }, { type: 'refresh' }, Date.now())));
  }

  const readSeat = (given: number) => readWhole(given, 'seat', 0, table.seats.length - 1);

  const seat = createSeat<Snapshot>(options, {
    report,
    act(action) {
      checkIsAtScreen(table, action);
      return send({ type: 'act', action });
    },
    skip: (action) => send({ type: 'act', action }),
    hint: hintAsync,
    stop: stopTask,
  });
  startTask();

  return Object.freeze<Session>({
    ...seat.playable,
    call: () => seat.attempt(() => send({ type: 'call', seat: callerAt(table) })),
    playAgain: () => seat.attempt(() => send({ type: 'new-game' })),
    undo: () =>
      seat.attempt(() => {
        if (!canUndo)
          throw new ChickenFootError('nothing-to-undo', 'This session has undo: false.');
        return moveTo(afterUndo(table, Date.now()));
      }),
    reveal(given) {
      if (table.seats[readSeat(given)] !== 'person') {
        throw invalid('invalid-argument', 'seat', given, "a person's seat, and not a computer's");
      }
      setHolder(readSeat(given));
    },
    conceal: () => setHolder(null),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    setSeat(given, who) {
      const [at, player] = [readSeat(given), readPlayer(who, 'who')];
      seat.attempt(() => moveTo(afterSetSeat(table, at, player, Date.now())));
    },
    configure(given) {
      seat.playable.configure(given);
      if (given.paceMs === undefined) return;
      table = { ...table, settings: { ...settings, paceMs: readTime(given.paceMs, 'paceMs') } };
      computerTurn?.moveAt(dueAt(table).task!.time);
    },
    save: () => engine.saveGame(table.state),
  });
}
