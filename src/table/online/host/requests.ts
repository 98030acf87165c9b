// Reads a client's message, checks who may send it, and passes it to the function that handles it.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, isRecord, isWhole, readChoice } from '../../../core/base/input.js';
import { checkShape, type Fields, isCount, isText, newerFormat } from '../../../core/base/shape.js';
import { oneOf, orNull, testOf } from '../../../core/base/shape.js';
import { PROTOCOL_VERSION, type Request, type RequestDetails } from '../protocol.js';
import { tableError } from '../table-errors.js';
import type { HostSettings } from './host-options.js';
import { afterAct, afterCall, afterPlayAgain, afterStart } from './playing.js';
import { handOfConnection, type HostedTable, ownerOf, seatOfConnection } from './room.js';
import { afterFreeSeat, afterSetUp, withSeatGivenUp } from './seating.js';

const CODE = 'bad-message';

/** A function, so that a bundle without the host drops it. */
function requestShapes(): { [Type in keyof RequestDetails]: Fields<RequestDetails[Type]> } {
  // The rules check these, and say better what is wrong.
  const anything = testOf<unknown>(() => true);
  return {
    hello: { protocol: oneOf(PROTOCOL_VERSION), token: orNull(isText), name: orNull(isText) },
    'set-up': { rules: anything, computers: anything },
    start: {},
    act: { game: isCount, step: isCount, action: anything },
    call: { game: isCount, step: isCount },
    'play-again': { game: isCount },
    'free-seat': { seat: isCount, name: isText },
    leave: {},
  };
}

export function readRequest(text: string): Request {
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch (cause) {
    throw new ChickenFootError(CODE, 'The message is not JSON.', { cause });
  }
  const wanted = 'a message as joinTable sends it';
  if (!isRecord(message)) throw invalid(CODE, 'message', message, wanted);
  if (isWhole(message.protocol, PROTOCOL_VERSION + 1, Infinity)) {
    throw newerFormat('message', message.protocol);
  }
  const shapes = requestShapes();
  const types = Object.keys(shapes) as (keyof RequestDetails)[];
  const type = readChoice(message.type, 'message.type', types, CODE);
  checkShape<object>(message, { id: isCount, ...shapes[type] }, 'message', wanted, CODE);
  return message as Request;
}

/** The table after any request but `hello`. */
export function afterRequest(
  settings: HostSettings,
  table: HostedTable,
  connection: string,
  request: Exclude<Request, { type: 'hello' }>,
): HostedTable {
  const { room } = table;
  const seat = seatOfConnection(room, connection);
  if (seat === null) throw tableError('only-watching');
  const isForOwner = ['set-up', 'start', 'free-seat'].includes(request.type);
  if (isForOwner && ownerOf(room) !== room.people[seat]) throw tableError('not-owner');
  switch (request.type) {
    case 'set-up':
      return afterSetUp(table, request);
    case 'start':
      return afterStart(settings, table);
    case 'free-seat':
      return afterFreeSeat(table, request);
    case 'act':
      return afterAct(settings, table, seat, request);
    case 'call':
      return afterCall(table, handOfConnection(room, connection), request);
    case 'play-again':
      return afterPlayAgain(settings, table, request.game);
    case 'leave':
      return withSeatGivenUp(table, seat);
  }
}
