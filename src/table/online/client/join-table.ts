import { startTimer } from '../../../ai/match/waiting.js';
import { ChickenFootError } from '../../../core/base/errors.js';
import { readRecord, readWhole } from '../../../core/base/input.js';
import { createHintKeeper, type HintSource } from '../../session/hints.js';
import { readPreferences } from '../../session/preferences.js';
import { errorFor, type Problem } from '../../session/problem.js';
import { createStore } from '../../seat/store.js';
import type { PlayerView } from '../../../core/view/view.js';
import type { RequestBody } from '../protocol.js';
import { tableError } from '../table-errors.js';
import { startConversation } from './conversation.js';
import { forgetToken, identityFor } from './identity.js';
import { readJoinOptions } from './join-options.js';
import { forcedMoveOf, moveOf } from './moves.js';
import type { JoinOptions, OnlineSeat, OnlineSnapshot } from './seat-types.js';

/**
 * Takes a seat at an online table, or watches it. It connects again by itself, catches up, and checks
 * each deal against its commitment. Give it to `<chickenfoot-table>` as its `session`.
 *
 * @param address - The table's socket, such as `wss://example.com/tables/<id>`.
 * @example
 * ```ts title="browser"
 * import { joinTable } from 'chickenfoot-dominoes/online';
 * import 'chickenfoot-dominoes/element';
 *
 * const table = document.body.appendChild(document.createElement('chickenfoot-table'));
 * const id = location.hash.slice(1);
 * table.session = joinTable(`${location.origin}/tables/${id}`, { name: 'North' });
 * ```
 */
export function joinTable(address: string | URL, options: JoinOptions = {}): OnlineSeat {
  const { url, WebSocket, preferences: first } = readJoinOptions(address, options);
  let preferences = first;
  let hintProblem: Problem | null = null;
  /** The view that the hints, and any move that is being skipped, are for. */
  let shownView: PlayerView | null = null;
  let stopSkipping: (() => void) | null = null;
  let isDisposed = false;

  const conversation = startConversation({
    url,
    WebSocket,
    identity: identityFor(url, options),
    onChange: publish,
    onTokenLost: (identity) => forgetToken(url, options, identity),
  });
  const { client } = conversation;

  const hints = createHintKeeper((problem) => {
    hintProblem = problem;
    publish();
  });
  const findHints: HintSource =
    options.hint ??
    (async (view, { signal }) => {
      // Imported only now, so that a page does not carry the search until a hint is asked for.
      const { hintAsync } = await import('../../../ai/advice/hint.js');
      return hintAsync(view, { engine: options.engine, words: preferences.words, signal });
    });

  const moveToSkip = () => (preferences.skipForced ? forcedMoveOf(client.table) : null);

  function currentProblem(): Problem | null {
    const { refusal, turnedAway, table } = client;
    if (refusal) return { cause: refusal };
    if (hintProblem) return hintProblem;
    if (turnedAway) return { cause: turnedAway };
    return table.wasUnfair ? { cause: tableError('unfair-deal') } : null;
  }

  function snapshot(): OnlineSnapshot {
    const { table, connection, identity } = client;
    const { game, view, seat, players, rules, call, deadline } = table;
    const problem = currentProblem();
    const isSkipping = seat !== null && moveToSkip() !== null;
    return Object.freeze({
      kind: 'online',
      canHint: !view?.variant || Boolean(options.hint ?? options.engine),
      ...{ game, view, seat, players, rules, call, deadline, connection },
      waitingFor: isSkipping ? Object.freeze({ type: 'forced', seat }) : table.waitingFor,
      error: problem && errorFor(problem, preferences.say),
      ...hints.current(),
      words: preferences.words,
      token: seat === null ? null : identity.token,
    });
  }

  /** Under `skipForced`, lines up the move that the person has no choice about. */
  function scheduleSkip(): void {
    const move = client.connection === 'open' ? moveToSkip() : null;
    if (move && stopSkipping) return;
    stopSkipping?.();
    stopSkipping = move && startTimer(preferences.paceMs, () => skip(move));
  }

  function skip(move: unknown): void {
    stopSkipping = null;
    send(() => moveOf(client.table, move));
  }

  function publish(): void {
    if (client.table.view !== shownView) {
      shownView = client.table.view;
      hints.clear();
      hintProblem = null;
      stopSkipping?.();
      stopSkipping = null;
    }
    scheduleSkip();
    store.set(snapshot());
  }

  /** Sends the request that `make` gives, if it gives one. What it throws goes in the snapshot. */
  function send(make: () => RequestBody | null): boolean {
    if (isDisposed) return false;
    try {
      const request = make();
      return request !== null && conversation.ask(request);
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      // A listener that tries again at each snapshot would otherwise never stop.
      if (error.message !== client.refusal?.message) conversation.refuse(error);
      return false;
    }
  }

  function actRequest(action: unknown): RequestBody | null {
    const { players, seat, waitingFor } = client.table;
    const move = moveOf(client.table, action);
    const isReady = waitingFor?.type === 'next-round' && seat !== null && players[seat]?.isReady;
    return move.action.type === 'next-round' && isReady ? null : move;
  }

  const store = createStore(snapshot());
  return Object.freeze<OnlineSeat>({
    getSnapshot: store.get,
    subscribe: store.subscribe,
    act: (action) => send(() => actRequest(action)),
    call() {
      const { game, view, call } = client.table;
      return call !== 'made' && send(() => ({ type: 'call', game, step: view?.step ?? 0 }));
    },
    playAgain: () => send(() => ({ type: 'play-again', game: client.table.game })),
    start: () => send(() => ({ type: 'start' })),
    setUp(setup) {
      const { rules, computers } = readRecord(setup, 'setup', ['rules', 'computers']);
      return send(() => ({ type: 'set-up', rules, computers }));
    },
    freeSeat: (given) =>
      send(() => {
        const { players } = client.table;
        const seat = readWhole(given, 'seat', 0, players.length - 1);
        return { type: 'free-seat', seat, name: players[seat]!.name };
      }),
    leave() {
      const wasSent = send(() => ({ type: 'leave' }));
      // Now, and not at the answer, which an app that leaves the page does not wait for.
      if (wasSent) forgetToken(url, options, client.identity);
      return wasSent;
    },
    hint() {
      const { view } = client.table;
      return view && !isDisposed ? hints.ask(view, findHints) : Promise.resolve([]);
    },
    configure(given) {
      const before = preferences;
      preferences = readPreferences(given, before);
      // The reasons of the hints are in the old language.
      if (preferences.words !== before.words) hints.clear();
      if (!isDisposed) publish();
    },
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      store.clear();
      conversation.close();
      hints.clear();
      publish();
    },
  });
}
