// A computer player's move.

import { askStrategy } from '../../ai/match/play.js';
import { startTimer } from '../../ai/match/waiting.js';
import type { AsyncStrategy, Strategy } from '../../ai/strategy.js';
import { ChickenFootError } from '../../core/base/errors.js';
import { shown } from '../../core/base/text.js';
import type { Engine } from '../../core/engine.js';
import type { GameState } from '../../core/game/state.js';

/** The state after the strategy's move. It thinks in slices, so it never holds the thread. */
export function computerMove(
  engine: Engine,
  state: GameState,
  strategy: Strategy | AsyncStrategy,
  signal: AbortSignal,
): Promise<GameState> {
  return askStrategy(engine, state, strategy, signal);
}

export interface TurnOptions {
  readonly engine: Engine;
  readonly paceMs: number;
  readonly timeoutMs: number;
  onMove(next: GameState): void;
  /** A player that has only run out of time may still move after this. */
  onFailure(error: unknown): void;
}

export interface ComputerTurn {
  /** Changes the pace of this move, counted from its start. The thinking is not disturbed. */
  setPace(paceMs: number): void;
  /** Cancels the move. Nothing is reported after this. */
  stop(): void;
}

/** Has a strategy think while the pace runs. Neither outcome is reported before this returns. */
export function startComputerTurn(
  state: GameState,
  strategy: Strategy | AsyncStrategy,
  options: TurnOptions,
): ComputerTurn {
  const { engine, paceMs, timeoutMs } = options;
  const controller = new AbortController();
  const { signal } = controller;
  const startedAt = Date.now();
  let endPace: () => void;
  const paced = new Promise<void>((resolve) => (endPace = resolve));
  let stopPace = startTimer(paceMs, () => endPace());
  const stopTimeout = startTimer(timeoutMs, () => {
    const who = `The strategy ${shown(strategy.name)} in seat ${state.round.turn}`;
    options.onFailure(
      new ChickenFootError('strategy-failed', `${who} has not answered in ${timeoutMs} ms.`),
    );
  });

  void Promise.resolve()
    .then(() => computerMove(engine, state, strategy, signal))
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
    setPace(ms) {
      stopPace();
      stopPace = startTimer(Math.max(0, startedAt + ms - Date.now()), endPace);
    },
    stop() {
      stopPace();
      stopTimeout();
      controller.abort();
    },
  };
}
