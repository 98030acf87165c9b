// A search is written as a generator, so that the caller can pause it between steps. The same one runs
// synchronously, under a time limit or in slices that share the thread, and so makes the same move.

import type { Action } from '../core/game/actions.js';
import type { PlayerView } from '../core/view/view.js';
import type { Strategy } from './strategy.js';

/** It pauses every fraction of a millisecond, and yields the kernel's count of work since the last pause. */
export type Thinking<Result = void> = Generator<number, Result, void>;

export function runToEnd<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}

type Think = (view: PlayerView, random: () => number) => Thinking<Action>;

/** A registered symbol, so that the ESM and CommonJS builds agree. */
const THINK = /* @__PURE__ */ Symbol.for('chickenfoot-dominoes.think');

/** The generator function is kept on `choose`, so a renamed copy has it and a copy with another `choose` does not. */
export function thinkingStrategy(name: string, think: Think): Strategy {
  const choose: Strategy['choose'] = (view, random) => runToEnd(think(view, random));
  return { name, choose: Object.assign(choose, { [THINK]: think }) };
}

/** A strategy's generator function, if it has one. */
export function thinkOf({ choose }: { readonly choose: object }): Think | undefined {
  return (choose as { [THINK]?: Think })[THINK];
}
