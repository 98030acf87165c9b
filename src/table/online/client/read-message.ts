// Checks what the host sends. `readView`, `observe` and `verifyDeal` check the parts that they take.

import { ChickenFootError } from '../../../core/base/errors.js';
import { isRecord } from '../../../core/base/input.js';
import { checkShape, type Fields, isCount, isFlag, isText } from '../../../core/base/shape.js';
import { oneOf, optional, orNull, testOf } from '../../../core/base/shape.js';
import { sayError } from '../../../words/describe-error.js';
import { readWords } from '../../../words/say.js';
import type { TablePlayer } from '../../seat/playable.js';
import type { Refusal, Update } from '../protocol.js';

const isNumber = testOf<number>(Number.isFinite);

const PLAYER: Fields<TablePlayer> = {
  name: isText,
  skill: orNull(isNumber),
  isHere: isFlag,
  isOwner: isFlag,
  isAway: isFlag,
  isHoldingUp: isFlag,
  hasStandIn: isFlag,
  standInAskedBy: orNull(isText),
  isFree: isFlag,
  isReady: isFlag,
  isAskedFor: isFlag,
  hasAccount: isFlag,
  wins: isCount,
};

/** The members of a player that protocol 1 lets a host leave out. */
const PLAYER_DEFAULTS: Partial<TablePlayer> = {
  isHoldingUp: false,
  standInAskedBy: null,
  isAskedFor: false,
  hasAccount: false,
  wins: 0,
};

const UPDATE: Fields<Update> = {
  type: oneOf('update'),
  id: optional(isCount),
  game: isCount,
  step: orNull(isCount),
  seat: orNull(isCount),
  waitingFor: orNull(testOf((value) => isRecord(value) && isText(value.type))),
  call: oneOf('possible', 'made', null),
  timeLeftMs: orNull(isNumber),
  access: oneOf('name', 'account', 'watch', undefined),
  askingFor: optional(isCount),
  isNext: optional(isFlag),
  playedFor: optional({ from: isCount, to: isCount }),
  players: optional([PLAYER]),
  rules: optional(testOf(isRecord)),
  turnMs: optional(orNull(isNumber)),
  nextPlayers: optional([isText]),
  results: optional([{ names: [isText], totals: [isNumber], winners: [isCount] }]),
  notices: optional([{ number: isCount, type: testOf(isText), name: isText, by: orNull(isText) }]),
  chat: optional({ lines: [{ name: isText, text: isText }], count: isCount }),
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
  if (Array.isArray(message.players)) {
    message.players = message.players.map((player: object) => ({ ...PLAYER_DEFAULTS, ...player }));
  }
  const shape = message.type === 'update' ? UPDATE : REFUSAL;
  checkShape<object>(message, shape, 'message', 'the address of a table', 'bad-message');
  return message as unknown as Update | Refusal;
}

export function errorOf(refusal: Refusal): ChickenFootError {
  const { code, field, facts } = refusal;
  const message = `The host refused ${field ?? 'that'}: ${sayError(refusal, readWords())}`;
  return new ChickenFootError(code, message, { field, facts });
}
