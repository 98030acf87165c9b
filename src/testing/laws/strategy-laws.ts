// Each law asks the strategy what it would do in the seat on turn. The game goes on at random
// whatever it says, so it also meets positions that its own play would never lead to.

import { randomFor, synchronousDecision } from '../../ai/strategy.js';
import type { Action } from '../../core/game/actions.js';
import type { PlayerView } from '../../core/view/view.js';
import { brief, expectSame, fail, type Moment, throughJson } from './law.js';

function viewToAsk({ state, engine, strategy }: Moment): PlayerView | null {
  return strategy && state.phase === 'playing' ? engine.viewFor(state, state.round.turn) : null;
}

function ask({ state, engine, strategy }: Moment, view: PlayerView): Action {
  const action = strategy!.choose(view, randomFor(state), synchronousDecision(engine));
  if (!(action instanceof Promise)) return action;
  action.catch(() => {});
  return fail(`${strategy!.name} is async. Check the strategy that it wraps.`);
}

export function strategyChangesNothing(moment: Moment): void {
  const view = viewToAsk(moment);
  if (!view) return;
  const copy = throughJson(view);
  try {
    ask(moment, copy);
  } catch {
    // That is for `strategyIsLegal` to report.
  }
  expectSame(`After ${moment.strategy!.name} has chosen, view`, copy, view);
}

export function strategyIsLegal(moment: Moment): void {
  const view = viewToAsk(moment);
  if (!view) return;
  const action = ask(moment, view);
  const refusal = moment.engine.whyRefused(moment.state, action);
  if (refusal) fail(`${moment.strategy!.name} chose ${brief(action)}: ${refusal.message}`);
}

export function strategyRepeats(moment: Moment): void {
  const view = viewToAsk(moment);
  if (!view) return;
  const first = ask(moment, view);
  const what = `Given the same view and random numbers again, ${moment.strategy!.name}'s action`;
  expectSame(what, ask(moment, throughJson(view)), first);
}
