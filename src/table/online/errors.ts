// The errors that only an online table has.

import type { ErrorFacts } from '../../core/base/error-facts.js';
import { ChickenFootError, type ErrorCode } from '../../core/base/errors.js';
import { onlineLimits } from './limits.js';

const ERRORS = {
  'no-table': ['no-table', 'There is no such table. It was never made, or it has expired.'],
  'table-full': ['no-seat', 'Every seat is taken.'],
  'game-started': ['no-seat', 'The game has started, and no seat is free.'],
  'name-taken': ['invalid-players', 'Someone at the table has that name.'],
  'seat-lost': ['no-seat', 'This token has no seat. It may have been freed, or given up.'],
  'already-seated': ['no-seat', 'This connection has a seat already.'],
  'already-asked': ['no-seat', 'Another device is asking for that seat.'],
  'not-asked': ['no-seat', 'Nobody is asking for that seat.'],
  'turned-away': ['no-seat', 'Someone at the table has turned the request for a seat down.'],
  'has-account': ['no-seat', 'That seat belongs to an account, so nobody can ask for it.'],
  'own-seat': ['not-your-seat', 'Another seated person has to let someone into this seat.'],
  'sign-in': ['no-seat', 'The server lets this connection only watch.'],
  'only-watching': ['not-your-seat', 'This connection has no hand in the round.'],
  'not-owner': ['not-owner', "Only the table's owner may do that."],
  'not-started': ['wrong-phase', 'The game has not started.'],
  'already-started': ['wrong-phase', 'The setup can change only between games.'],
  'game-not-over': ['wrong-phase', 'The game is not over yet.'],
  'seat-in-use': ['no-seat', 'Only a seat whose person has been away for awayMs can be freed.'],
  'too-many-messages': ['limit-exceeded', 'This connection has sent too many messages.'],
  'too-many-connections': ['limit-exceeded', 'The table has too many connections.'],
  'store-failed': ['store-failed', 'The table could not be stored or read, so nothing changed.'],
  'not-connected': ['not-connected', 'There is no connection to the table, so that was not sent.'],
  'cannot-reach': ['not-connected', "The table's socket does not open. Is it forwarded?"],
  'not-confirmed': ['not-connected', 'The connection was lost before the host answered.'],
  'unfair-deal': ['unfair-deal', 'A round was not played from the deal that was committed to.'],
} as const satisfies Partial<Record<ErrorFacts['type'], readonly [ErrorCode, string]>>;

export function tableError(type: keyof typeof ERRORS, cause?: unknown): ChickenFootError {
  const [code, message] = ERRORS[type];
  return new ChickenFootError(code, message, {
    facts: { type },
    ...(cause !== undefined && { cause }),
  });
}

export function staleRequest(step: number): ChickenFootError {
  const message = `The request is for another moment of the game, which is at step ${step}.`;
  return new ChickenFootError('stale-action', message, { facts: { type: 'stale-action', step } });
}

export function chatTooLong(): ChickenFootError {
  const max = onlineLimits.chatLength;
  const facts = { type: 'chat-too-long', max } as const;
  const message = `A line of chat has at most ${max} characters.`;
  return new ChickenFootError('limit-exceeded', message, { field: 'text', facts });
}

export function messageTooLong(): ChickenFootError {
  const max = onlineLimits.messageBytes;
  const facts = { type: 'too-long', max } as const;
  return new ChickenFootError('limit-exceeded', `A message has at most ${max} bytes.`, { facts });
}
