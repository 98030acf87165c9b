// A search is written as a generator, so that the caller can pause it between steps. The same one runs
// synchronously, under a time limit or in slices that share the thread, and so makes the same move.

/** It pauses every fraction of a millisecond, and yields the kernel's count of work since the last pause. */
export type Thinking<Result = void> = Generator<number, Result, void>;

export function runToEnd<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
