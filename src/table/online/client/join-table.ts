import { invalid, readName, readRecord, readWhole } from '../../../core/base/input.js';
import { createSeat, forcedAmong, type Report } from '../../seat/seat.js';
import { chatTooLong } from '../errors.js';
import { onlineLimits } from '../limits.js';
import { type NamedSeat, type RequestBody, SETUP_KEYS } from '../protocol.js';
import { Conversation } from './conversation.js';
import { createIdentity, ownLinkOf, withoutSeat } from './identity.js';
import { type JoinOptions, type OnlineSeat, type OnlineSnapshot } from './options.js';
import { readJoinOptions } from './options.js';
import { moveOf } from './requests.js';

function readChatText(text: unknown): string {
  if (typeof text !== 'string') throw invalid('invalid-argument', 'text', text, 'text');
  if ([...text.trim()].length > onlineLimits.chatLength) throw chatTooLong();
  return text.trim();
}

/**
 * Joins an online table. It connects again by itself, catches up, and checks each deal that it sees
 * against its commitment. Give it to `<chickenfoot-table>` as its `session`, which then asks for a
 * name and shows the waiting room.
 *
 * @param address - The table's socket, such as `wss://example.com/tables/<id>`.
 * @example
 * ```ts title="browser"
 * import { joinTable } from 'chickenfoot-dominoes/online';
 * import 'chickenfoot-dominoes/element';
 *
 * const table = document.body.appendChild(document.createElement('chickenfoot-table'));
 * table.session = joinTable(`${location.origin}/tables/${location.hash.slice(1)}`);
 * ```
 */
export function joinTable(address: string | URL, options: JoinOptions = {}): OnlineSeat {
  const { url, WebSocket } = readJoinOptions(withoutSeat(String(address)), options);
  const identity = createIdentity(url, options);
  const conversation = new Conversation(url, WebSocket, identity, (outcome) => {
    if (outcome === 'keep') seat.publish();
    else seat.refuse(outcome === 'clear' ? null : outcome);
  });

  function report(): Report<OnlineSnapshot> {
    const { table, connection, warning } = conversation;
    const { view, waitingFor } = table;
    const token = table.seat !== null && table.access === 'name' ? identity.token() : null;
    const page = options.link ?? globalThis.location?.href;
    const link = page === undefined ? null : withoutSeat(page);
    const canMove = connection === 'open' && waitingFor?.type === 'person';
    return {
      shown: {
        ...table,
        kind: 'online',
        canHint: !view?.variant || Boolean(options.hint ?? options.engine),
        chat: table.chat.lines,
        connection,
        token,
        link,
        ownLink: link && token && ownLinkOf(link, url, token),
        isRemembered: table.access !== 'name' || identity.isRemembered(),
      },
      forcedMove: canMove ? forcedAmong(view?.legalActions ?? []) : null,
      warning: warning && { cause: warning },
    };
  }

  function act(action: unknown): boolean {
    const { table } = conversation;
    const isReady = table.seat !== null && table.players[table.seat]?.isReady;
    const isSecondTap = table.waitingFor?.type === 'next-round' && isReady;
    if (isSecondTap && moveOf(table, action).action.type === 'next-round') return false;
    return conversation.ask(() => moveOf(table, action));
  }

  const seat = createSeat<OnlineSnapshot>(options, {
    report,
    act,
    skip: act,
    async hint(view, hintOptions) {
      // Imported only now, so that a page does not carry the search until a hint is asked for.
      const { hintAsync } = await import('../../../ai/advice/hint.js');
      return hintAsync(view, hintOptions);
    },
    stop: () => conversation.close(),
  });

  /** Sends the request that `make` gives. What it throws goes in the snapshot. */
  const send = (make: () => RequestBody) => seat.attempt(() => conversation.ask(make));

  function named(given: number): NamedSeat {
    const { players } = conversation.table;
    const at = readWhole(given, 'seat', 0, players.length - 1);
    return { seat: at, name: players[at]!.name };
  }

  return Object.freeze<OnlineSeat>({
    ...seat.playable,
    sitDown: (given) =>
      send(() => {
        const isForAccount = conversation.table.access === 'account';
        const name = isForAccount ? '' : readName(given, 'name', 'invalid-players');
        return { type: 'sit', name, token: identity.makeToken() };
      }),
    leave() {
      const wasSent = send(() => ({ type: 'leave' }));
      // Now, and not at the answer, which an app that leaves the page does not wait for.
      if (wasSent) identity.unstore();
      return wasSent;
    },
    call() {
      const { game, view, call } = conversation.table;
      return call !== 'made' && send(() => ({ type: 'call', game, step: view?.step ?? 0 }));
    },
    playAgain: () => send(() => ({ type: 'play-again', game: conversation.table.game })),
    goOnWithout: (at) => send(() => ({ type: 'go-on-without', ...named(at) })),
    comeBack: () => send(() => ({ type: 'come-back' })),
    askFor: (at) => send(() => ({ type: 'ask-for', ...named(at), token: identity.makeToken() })),
    letIn: (at) => send(() => ({ type: 'let-in', ...named(at) })),
    turnAway: (at) => send(() => ({ type: 'turn-away', ...named(at) })),
    say: (text) => send(() => ({ type: 'say', text: readChatText(text) })),
    setUp(setup) {
      const given = readRecord(setup, 'setup', SETUP_KEYS);
      return send(() => ({ ...given, type: 'set-up' }));
    },
    start: () => send(() => ({ type: 'start' })),
    freeSeat: (at) => send(() => ({ type: 'free-seat', ...named(at) })),
  });
}
