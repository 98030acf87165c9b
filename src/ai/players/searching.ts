// What `hard` and `computer` share: a search as a strategy.

import type { Action } from '../../core/game/actions.js';
import { owned } from '../../core/game/validate/ownership.js';
import type { Hooks } from '../../core/game/variant.js';
import type { PlayerView } from '../../core/view/view.js';
import { inSlices, readSignal } from '../match/waiting.js';
import { hooksFor, type SearchSettings } from '../search/budget.js';
import { type BuiltInStrategy, canWait, type Decision } from '../strategy.js';
import { readViewOnTurn, type ViewOnTurn } from '../strategy.js';
import { runToEnd, type Thinking } from '../thinking.js';

type Think = (view: ViewOnTurn, random: () => number, hooks: Hooks) => Thinking<Action>;

/** It thinks in slices for a driver that can wait, and at once for any other. The move is the same. */
export function searchingStrategy(
  name: string,
  settings: SearchSettings,
  think: Think,
): BuiltInStrategy {
  function choose(given: PlayerView, random: () => number, decision?: Partial<Decision>) {
    const view = readViewOnTurn(given);
    const hooks = hooksFor(settings, view.variant, decision?.engine);
    const signal = decision?.signal === undefined ? null : readSignal(decision.signal);
    if (!signal || !canWait(signal)) return runToEnd(think(view, random, hooks));
    // A copy, since a store may change its own while this is paused.
    return inSlices(think(owned(view), random, hooks), signal);
  }
  return { name, choose: choose as BuiltInStrategy['choose'] };
}
