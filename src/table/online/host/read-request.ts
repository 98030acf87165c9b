// Checks that a client's message is a request, and says what it costs.

import { ChickenFootError } from '../../../core/base/errors.js';
import { invalid, isRecord, isWhole, readChoice } from '../../../core/base/input.js';
import { checkShape, type Fields, isCount, isFlag, isText } from '../../../core/base/shape.js';
import { newerFormat, oneOf, optional, orNull, testOf } from '../../../core/base/shape.js';
import { PROTOCOL_VERSION, type Request, type RequestDetails } from '../protocol.js';

const CODE = 'bad-message';

/** A function, so that a bundle without the host drops it. */
function requestShapes(): { [Type in keyof RequestDetails]: Fields<RequestDetails[Type]> } {
  // The rules and the setup check these, and say better what is wrong.
  const anything = testOf<unknown>(() => true);
  const namedSeat = { seat: isCount, name: isText };
  return {
    hello: {
      protocol: oneOf(PROTOCOL_VERSION),
      token: orNull(isText),
      name: orNull(isText),
      canWait: optional(isFlag),
    },
    sit: { token: isText, name: isText },
    leave: {},
    'ask-for': { ...namedSeat, token: isText },
    'let-in': namedSeat,
    'turn-away': namedSeat,
    'go-on-without': namedSeat,
    'come-back': {},
    'free-seat': namedSeat,
    'set-up': { rules: anything, computers: anything, turnMs: anything, order: anything },
    start: {},
    act: { game: isCount, step: isCount, action: anything },
    call: { game: isCount, step: isCount },
    'play-again': { game: isCount },
    say: { text: isText },
  };
}

let knownShapes: ReturnType<typeof requestShapes> | undefined;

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
  const shapes = (knownShapes ??= requestShapes());
  const types = Object.keys(shapes) as (keyof RequestDetails)[];
  const type = readChoice(message.type, 'message.type', types, CODE);
  checkShape<object>(message, { id: isCount, ...shapes[type] }, 'message', wanted, CODE);
  return message as Request;
}

/** How many messages of a connection's allowance a request uses up. */
export function costOf({ type }: Request): number {
  // These can make the host build a whole view.
  if (type === 'hello' || type === 'sit' || type === 'let-in') return 20;
  return type === 'act' || type === 'call' ? 1 : 4;
}
