// A computer player's move in a session: it thinks while the pace runs.

import { askStrategy } from '../../ai/match/play.js';
import { startTimer } from '../../ai/match/waiting.js';
import type { Strategy } from '../../ai/strategy.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { shown } from '../../core/base/text.js';
import type { Engine } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';

export interface TurnOptions {
  readonly engine: Engine;
  /** The earliest time for the move, by `Date.now()`. */
  readonly moveAt: number;
  readonly timeoutMs: number;
  onMove(next: GameState): void;
  /** A player that has only run out of time may still move after this. */
  onFailure(error: unknown): void;
}

export interface ComputerTurn {
  /** Changes the earliest time for the move. The thinking is not disturbed. */
  moveAt(time: number): void;
  /** Cancels the move. Nothing is reported after this. */
  stop(): void;
}

/** Neither outcome is reported before this returns. */
export function startComputerTurn(
  state: GameState,
  strategy: Strategy,
  options: TurnOptions,
): ComputerTurn {
  const { engine, timeoutMs } = options;
  const controller = new AbortController();
  const { signal } = controller;
  let endPace: () => void;
  const paced = new Promise<void>((resolve) => (endPace = resolve));
  const startPace = (time: number) => startTimer(Math.max(0, time - Date.now()), () => endPace());
  let stopPace = startPace(options.moveAt);
  const stopTimeout = startTimer(timeoutMs, () => {
    const who = `The strategy ${shown(strategy.name)} in seat ${state.round.turn}`;
    options.onFailure(
      new ChickenFootError('strategy-failed', `${who} has not answered in ${timeoutMs} ms.`),
    );
  });

  void Promise.resolve()
    .then(() => askStrategy(engine, state, strategy, signal))
    .finally(stopTimeout)
    .then(
      async (next) => {
        await paced;
        if (!signal.aborted) options.onMove(next);
      },
      (error) => {
        if (!signal.aborted) options.onFailure(error);
      },
    );

  return {
    moveAt(time) {
      stopPace();
      stopPace = startPace(time);
    },
    stop() {
      stopPace();
      stopTimeout();
      controller.abort();
    },
  };
}
