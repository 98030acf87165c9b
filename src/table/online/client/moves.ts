// A move on its way to the host. It is stamped with its moment, so sending it again is safe: the host
// plays it at most once.

import { eventsSince } from '../../../core/game/log.js';
import type { Action, HostAction } from '../../../core/game/actions.js';
import { actionBehind } from '../../../core/record/replay.js';
import { readAction } from '../../../core/game/validate/read-action.js';
import type { RequestBody } from '../protocol.js';
import { tableError } from '../table-errors.js';
import type { TableCopy } from './follow.js';

export type Move = Extract<RequestBody, { type: 'act' }> & { readonly action: Action | HostAction };

/** An action's own `step` is kept, so that a tap on a view that has since changed is refused. */
export function moveOf({ game, view }: TableCopy, given: unknown): Move {
  if (!view) throw tableError('not-started');
  const action = readAction(given, view);
  return { type: 'act', game, step: action.step ?? view.step, action };
}

/** What has become of a move, as far as the table shows. */
export function fateOf(move: Move, { game, view }: TableCopy): 'waiting' | 'played' | 'overtaken' {
  if (!view || game !== move.game) return 'overtaken';
  if (view.step <= move.step) return 'waiting';
  const [event] = eventsSince(view, move.step);
  const asText = (action: object | null) => JSON.stringify({ ...action, step: undefined });
  return event && asText(actionBehind(event)) === asText(move.action) ? 'played' : 'overtaken';
}

/** The draw or the pass that the client's seat has no choice about, if there is one. */
export function forcedMoveOf({ view, waitingFor }: TableCopy): Action | null {
  const [only, another] = view?.legalActions ?? [];
  return waitingFor?.type === 'person' && only && !another && only.type !== 'play' ? only : null;
}
