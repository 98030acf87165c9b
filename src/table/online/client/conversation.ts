// The client's side of the protocol: it says hello, sends requests, and follows the host's answers.
// No request is dropped in silence: each ends in a change to the table, or in a refusal.

import { ChickenFootError } from '../../../core/base/errors.js';
import { isTooLong } from '../online-limits.js';
import { FINAL_CLOSE, PROTOCOL_VERSION, type Refusal, type RequestBody } from '../protocol.js';
import type { Update } from '../protocol.js';
import { messageTooLong, staleRequest, tableError } from '../table-errors.js';
import { afterUpdate, NO_TABLE, type TableCopy } from './follow.js';
import { type Identity, WATCHER } from './identity.js';
import { openLink } from './link.js';
import { fateOf, type Move } from './moves.js';
import { errorOf, readMessage } from './read-message.js';
import type { OnlineSnapshot } from './seat-types.js';

/** What the client knows. Only this module changes it. */
export interface ClientState {
  table: TableCopy;
  connection: OnlineSnapshot['connection'];
  identity: Identity;
  /** Why the last request failed. It is cleared when the game moves on. */
  refusal: ChickenFootError | null;
  /** Why the client has no seat, or no table. That stays true as the game moves on. */
  turnedAway: ChickenFootError | null;
}

export interface Conversation {
  readonly client: Readonly<ClientState>;
  /**
   * Sends a request, and says whether it did. It does not while the same one, or for a move any
   * other move, is waiting for its answer.
   *
   * @throws If it cannot be sent.
   */
  ask(request: RequestBody): boolean;
  refuse(error: ChickenFootError | null): void;
  close(): void;
}

export interface ConversationOptions {
  readonly url: string;
  readonly WebSocket: unknown;
  readonly identity: Identity;
  onChange(): void;
  /** The host has no seat for this token, and never will have. */
  onTokenLost(identity: Identity): void;
}

export function startConversation(options: ConversationOptions): Conversation {
  const { identity } = options;
  const client: ClientState = {
    table: NO_TABLE,
    connection: 'connecting',
    identity,
    refusal: null,
    turnedAway: null,
  };
  /** The requests that have been sent and not answered, by id. */
  const unanswered = new Map<number, RequestBody>();
  let lastId = 0;
  /** The id of a hello that has not been answered. Until it is, other updates are of no use. */
  let helloId: number | null = null;
  let hasLeft = false;

  const pendingMove = () =>
    [...unanswered].find((entry): entry is [number, Move] => entry[1].type === 'act');

  function sayHello(): void {
    helloId = ++lastId;
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, ...client.identity } as const;
    link.send(JSON.stringify({ ...hello, id: helloId }));
  }

  function loseSeat(why: ChickenFootError | null): void {
    options.onTokenLost(client.identity);
    client.identity = WATCHER;
    client.turnedAway = why;
  }

  /** A move that was cut off may have been played, been overtaken, or never arrived. */
  function settlePendingMove(isAfterGap: boolean): void {
    const [id, move] = pendingMove() ?? [];
    if (id === undefined || !move) return;
    const fate = fateOf(move, client.table);
    if (fate !== 'waiting') unanswered.delete(id);
    else if (isAfterGap) link.send(JSON.stringify({ ...move, id }));
    if (fate === 'overtaken') client.refusal = staleRequest(client.table.view?.step ?? 0);
  }

  function onUpdate(update: Update): void {
    const isHelloAnswer = update.id === helloId;
    const wasAsked = update.id !== undefined && unanswered.delete(update.id);
    if (helloId !== null && !isHelloAnswer) return;
    const before = client.table;
    const table = afterUpdate(before, update, Date.now());
    if (!table && isHelloAnswer) throw new ChickenFootError('bad-message', 'It has no view.');
    if (!table) return sayHello();

    helloId = null;
    client.table = table;
    client.connection = 'open';
    const hasMovedOn = table.game !== before.game || table.view?.step !== before.view?.step;
    // After a gap, the person has yet to learn of what went wrong in it.
    const isStillNews = isHelloAnswer && client.refusal?.facts?.type === 'not-confirmed';
    if ((wasAsked || hasMovedOn || isHelloAnswer) && !isStillNews) client.refusal = null;
    if (table.seat === null && client.identity.token !== null) {
      loseSeat(client.turnedAway ?? (hasLeft ? null : tableError('seat-lost')));
    }
    settlePendingMove(isHelloAnswer);
  }

  function onRefusal(refusal: Refusal): void {
    const error = errorOf(refusal);
    const { id } = refusal;
    if (id === helloId && ['no-seat', 'invalid-players'].includes(error.code)) loseSeat(error);
    // The refusal of a move whose fate is already known, such as a repeat, tells nothing new.
    else if (id === undefined || id === helloId || unanswered.delete(id)) client.refusal = error;
  }

  function onMessage(text: string): void {
    try {
      const message = readMessage(text);
      if (message?.type === 'update') onUpdate(message);
      if (message?.type === 'refused') onRefusal(message);
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      close();
      client.turnedAway = error;
    }
    options.onChange();
  }

  function onClose(code: number, isFinal: boolean): void {
    const wasLost = client.connection === 'lost';
    client.connection = isFinal ? 'closed' : 'lost';
    // A move is sent again. Any other request could do harm later, so it is left to the person.
    for (const [id, request] of unanswered) {
      if (request.type === 'act' && !isFinal) continue;
      unanswered.delete(id);
      client.refusal ??= tableError('not-confirmed');
    }
    if (code === FINAL_CLOSE.noTable) {
      client.refusal = null;
      client.turnedAway = tableError('no-table');
    }
    if (isFinal || !wasLost) options.onChange();
  }

  function close(): void {
    client.connection = 'closed';
    link.close();
  }

  const link = openLink(options.url, options.WebSocket, { onOpen: sayHello, onMessage, onClose });

  return {
    client,
    close,
    refuse(error) {
      client.refusal = error;
      options.onChange();
    },
    ask(request) {
      const isRepeat = (other: RequestBody) => JSON.stringify(other) === JSON.stringify(request);
      if (request.type === 'act' ? pendingMove() : [...unanswered.values()].some(isRepeat)) {
        return false;
      }
      // Why the table is closed says more than that there is no connection.
      const whyClosed =
        client.connection === 'closed' ? (client.refusal ?? client.turnedAway) : null;
      if (client.connection !== 'open') throw whyClosed ?? tableError('not-connected');
      const text = JSON.stringify({ ...request, id: ++lastId });
      if (isTooLong(text)) throw messageTooLong();
      unanswered.set(lastId, request);
      link.send(text);
      hasLeft ||= request.type === 'leave';
      return true;
    },
  };
}
