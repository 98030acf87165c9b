// Thought that can be put down and taken up again. The same generator serves a player in line, one
// with a time limit and one that shares its thread, so all three make the same move.

import type { Action } from '../game/actions.js';
import type { PlayerView } from '../view/view.js';
import type { Strategy } from './strategy.js';

/** It pauses every fraction of a millisecond, and yields the kernel's count of work since the last pause. */
export type Thinking<Result = void> = Generator<number, Result, void>;

export function finish<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}

type Think = (view: PlayerView, random: () => number) => Thinking<Action>;

/** A registered symbol, so that the ESM and CommonJS builds agree. */
const THINK = /* @__PURE__ */ Symbol.for('chickenfoot-dominoes.think');

/** The thought is kept on `choose`, so a renamed copy has it and a copy with another `choose` does not. */
export function thinkingStrategy(name: string, think: Think): Strategy {
  const choose: Strategy['choose'] = (view, random) => finish(think(view, random));
  return { name, choose: Object.assign(choose, { [THINK]: think }) };
}

/** How a strategy thinks, if it can pause. */
export function thinkOf({ choose }: { readonly choose: object }): Think | undefined {
  return (choose as { [THINK]?: Think })[THINK];
}
