// Checks what the host sends. `readView`, `observe` and `verifyDeal` check the parts that they take.

import { ChickenFootError } from '../../../core/base/errors.js';
import { isRecord } from '../../../core/base/input.js';
import {
  checkShape,
  type Fields,
  isCount,
  isFlag,
  isText,
  oneOf,
} from '../../../core/base/shape.js';
import { optional, orNull, testOf } from '../../../core/base/shape.js';
import { sayError } from '../../../words/describe-error.js';
import { readWords } from '../../../words/say.js';
import type { Refusal, Update } from '../protocol.js';

const isNumber = testOf<number>(Number.isFinite);

const UPDATE: Fields<Update> = {
  type: oneOf('update'),
  id: optional(isCount),
  game: isCount,
  step: orNull(isCount),
  seat: orNull(isCount),
  waitingFor: orNull(testOf((value) => isRecord(value) && isText(value.type))),
  call: oneOf('possible', 'made', null),
  timeLeftMs: orNull(isNumber),
  players: optional([
    {
      name: isText,
      isHere: isFlag,
      skill: orNull(isNumber),
      isOwner: isFlag,
      isAway: isFlag,
      hasStandIn: isFlag,
      isFree: isFlag,
      isReady: isFlag,
    },
  ]),
  rules: optional(testOf(isRecord)),
  view: optional(testOf(isRecord)),
  news: optional([testOf(isRecord)]),
  deals: optional([{ round: isCount, commitment: isText, opening: optional(testOf(isRecord)) }]),
};

const REFUSAL: Fields<Refusal> = {
  type: oneOf('refused'),
  id: optional(isCount),
  code: testOf(isText),
  field: optional(isText),
  facts: optional(testOf(isRecord)),
};

/** The message, or `null` if it is of a type that a later release has added. */
export function readMessage(text: string): Update | Refusal | null {
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch (cause) {
    throw new ChickenFootError('bad-message', "The host's message is not JSON.", { cause });
  }
  if (!isRecord(message) || (message.type !== 'update' && message.type !== 'refused')) return null;
  const shape = message.type === 'update' ? UPDATE : REFUSAL;
  checkShape<object>(message, shape, 'message', 'the address of a table', 'bad-message');
  return message as unknown as Update | Refusal;
}

export function errorOf(refusal: Refusal): ChickenFootError {
  const { code, field, facts } = refusal;
  const message = `The host refused ${field ?? 'that'}: ${sayError(refusal, readWords())}`;
  return new ChickenFootError(code, message, { field, facts });
}
