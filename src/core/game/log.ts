// Reading the log of a state or a view.

import { readWhole } from '../base/input.js';
import { last } from '../base/lists.js';
import type { GameEvent } from './events.js';
import { readPublicState } from './validate/read-state.js';
import type { PublicState } from './state.js';

/**
 * What has happened after `step`, oldest first and across rounds. Without a step, everything. A
 * state's log names every drawn tile; a view's names only its own seat's.
 *
 * @example
 * ```ts
 * import { createGame, eventsSince, legalActions, reduce } from 'chickenfoot-dominoes';
 *
 * const before = createGame({ players: 2, seed: 1 });
 * const after = reduce(before, legalActions(before)[0]);
 * console.log(eventsSince(after, before.step)); // what to animate
 * ```
 */
export function eventsSince(stateOrView: PublicState, step = -1): GameEvent[] {
  const { history, round } = readPublicState(stateOrView);
  readWhole(step, 'step', -1, Number.MAX_SAFE_INTEGER);
  let first = history.length;
  while (first > 0 && last(history[first - 1]!)!.step > step) first--;
  return [...history.slice(first), round.events].flat().filter((event) => event.step > step);
}
