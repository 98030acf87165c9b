import {
  type Action,
  createRandom,
  distinctActions,
  type GameState,
  viewFor,
} from 'chickenfoot-dominoes';
import {
  type AsyncStrategy,
  decisionSeed,
  easy,
  medium,
  workerStrategy,
} from 'chickenfoot-dominoes/ai';
import { useEffect } from 'react';
import { type Level, PACES, type Session, YOU } from './session';
import { act, notify } from './store';

let hard: AsyncStrategy | undefined;
let hasHardFailed = false;

async function choose(state: GameState, level: Level, signal: AbortSignal): Promise<Action> {
  const view = viewFor(state, state.round.turn);
  const seed = decisionSeed(state);
  if (level === 'Hard' && !hasHardFailed) {
    try {
      hard ??= workerStrategy(
        new Worker(new URL('./hard.worker.ts', import.meta.url), { type: 'module' }),
      );
      return await hard.choose(view, { seed, signal });
    } catch {
      // After an abort the move is not wanted, and the worker is as good as it was.
      hasHardFailed = !signal.aborted;
      if (hasHardFailed) notify({ text: 'Hard could not start, so Medium is playing for it.' });
    }
  }
  return (level === 'Easy' ? easy() : medium()).choose(view, createRandom(seed));
}

/**
 * Plays the computer's turns, slowly enough to follow. While `isSkipping`, it does not wait, and it
 * also makes your own moves where you have no choice.
 */
export function useOpponents({ state, level, pace }: Session, isSkipping: boolean): void {
  useEffect(() => {
    if (state.phase !== 'playing') return;
    const choices = distinctActions(state);
    const first = choices[0]!;
    const isForced = choices.length === 1;
    if (state.round.turn === YOU && !(isSkipping && isForced)) return;

    const stop = new AbortController();
    const choice = isSkipping && isForced ? first : choose(state, level, stop.signal);
    const wait = isSkipping ? 0 : PACES[pace] * (first.type === 'play' ? 1 : 0.7);
    const timer = setTimeout(async () => {
      const action = await choice;
      if (!stop.signal.aborted) act(state, action);
    }, wait);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [state, level, pace, isSkipping]);
}
