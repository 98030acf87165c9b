// The requests that have been sent and not answered. None is dropped in silence: each ends in a
// change to the table, or in a refusal.

import type { Action, HostAction } from '../../../core/game/actions.js';
import { eventsSince } from '../../../core/game/queries.js';
import { readAction } from '../../../core/game/validate/read-input.js';
import { actionBehind } from '../../../core/record/replay.js';
import { tableError } from '../errors.js';
import type { Request, RequestBody } from '../protocol.js';
import type { TableCopy } from './follow.js';

/** A move is stamped with its moment, so sending it again is safe: the host plays it at most once. */
type Move = Extract<RequestBody, { type: 'act' }> & { readonly action: Action | HostAction };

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

export class Unanswered {
  private requests: Request[] = [];

  /** The move that is on its way. There is never more than one. */
  get move(): (Move & Request) | undefined {
    return this.requests.find((request): request is Move & Request => request.type === 'act');
  }

  /** Whether the host is yet to say if the client's token gets a place, or has lost one. */
  get isPlaceInDoubt(): boolean {
    return this.requests.some(({ type }) => ['sit', 'ask-for', 'leave'].includes(type));
  }

  /** Whether this is a second tap: the same request again, or a move while another is on its way. */
  isRepeat(request: RequestBody): boolean {
    if (request.type === 'act') return this.move !== undefined;
    const asText = (one: object) => JSON.stringify({ ...one, id: undefined });
    return this.requests.some((other) => asText(other) === asText(request));
  }

  add(request: Request): void {
    this.requests.push(request);
  }

  /** Removes the request with this id, and returns it if there was one. */
  take(id: number | undefined): Request | undefined {
    const request = this.requests.find((one) => one.id === id);
    this.requests = this.requests.filter((one) => one !== request);
    return request;
  }

  /**
   * After a lost connection, a move is sent again. Any other request could do harm later, so it is
   * left to the person. Says whether any was given up.
   */
  giveUp({ keepMove }: { keepMove: boolean }): boolean {
    const { length } = this.requests;
    this.requests = this.requests.filter(({ type }) => keepMove && type === 'act');
    return this.requests.length < length;
  }
}
