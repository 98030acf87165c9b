// One move that the session makes by itself, at a pace that people can follow.

import { cooperative } from '../ai/players/cooperative.js';
import { askStrategy } from '../ai/match/play.js';
import { startTimer } from '../ai/match/waiting.js';
import type { AsyncStrategy, Strategy } from '../ai/strategy.js';
import { ChickenFootError } from '../base/errors.js';
import type { GameState } from '../game/state.js';
import { shown } from '../base/text.js';
import type { Settings } from './read-options.js';

export interface Outcomes {
  onMove(next: GameState): void;
  /** A player that was only overdue may still move after this. */
  onFailure(error: unknown): void;
}

/**
 * Has a strategy think while the pace runs. Neither outcome is reported before this returns.
 *
 * @returns The way to call it off, after which nothing is reported.
 */
export function startTurn(
  { engine, paceMs, timeoutMs }: Settings,
  state: GameState,
  strategy: Strategy | AsyncStrategy,
  outcomes: Outcomes,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  let stopPace: () => void;
  const paced = new Promise<void>((resolve) => (stopPace = startTimer(paceMs, resolve)));
  const stopWatch = startTimer(timeoutMs, () => {
    const who = `The strategy ${shown(strategy.name)} in seat ${state.round.turn}`;
    outcomes.onFailure(
      new ChickenFootError('strategy-failed', `${who} has not answered in ${timeoutMs} ms.`),
    );
  });

  void Promise.resolve()
    .then(() => askStrategy(engine, state, cooperative(strategy), signal))
    .finally(stopWatch)
    .then(
      async (next) => {
        await paced;
        if (!signal.aborted) outcomes.onMove(next);
      },
      (error) => {
        if (!signal.aborted) outcomes.onFailure(error);
      },
    );

  return () => {
    stopPace();
    stopWatch();
    controller.abort();
  };
}
