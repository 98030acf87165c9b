// Plays a seat's choices out against the same guesses at the hidden tiles.

import type { Action } from '../game/actions.js';
import { findEnd } from '../game/board.js';
import { invalid, readRecord, readWhole } from '../input.js';
import type { PlayerView } from '../view/view.js';
import { beliefsOf } from './beliefs.js';
import { outlookOf } from './outlook.js';
import { seedDice, throwDice } from './sim/dice.js';
import { dealGuess, startGuessing } from './sim/guess.js';
import { shortestBesides, tunedMerit } from './sim/policy.js';
import { At, codeOf, handOf, position, restore, save, scoreOf, take } from './sim/position.js';
import { NO_PLAY, playOn } from './sim/rollout.js';
import { roll } from './strategy.js';

/** How long to think. */
export interface HardOptions {
  /**
   * The most rounds to play out for one decision, over all its choices: from 1 to 1,000,000. The
   * default is 6,000. With no `timeMs`, the same view and random source give the same answer.
   */
  readonly rollouts?: number | undefined;
  /** Stops sooner, after about this many milliseconds. The answer then depends on the machine. */
  readonly timeMs?: number | undefined;
}

export function readBudget(options: HardOptions, ...more: string[]) {
  readRecord(options, 'options', ['rollouts', 'timeMs', ...more]);
  const { rollouts = 6000, timeMs = Infinity } = options;
  if (typeof timeMs !== 'number' || !(timeMs >= 0)) {
    throw invalid('invalid-argument', 'timeMs', timeMs, '0 or more');
  }
  return { rollouts: readWhole(rollouts, 'rollouts', 1, 1e6), timeMs };
}

/** One choice, and how its rollouts have gone. */
export interface Candidate {
  readonly action: Action;
  /** The same as the kernel writes it, and what the tuned policy thinks of it. */
  readonly play: number;
  readonly merit: number;
  /** The chances of winning the game, summed: over all its rollouts, and for each batch. */
  chance: number;
  readonly chances: number[];
  /** The seat's scores in each batch, summed. */
  readonly scores: number[];
}

export function startSearch(
  view: PlayerView & { seat: number },
  choices: readonly Action[],
  { rollouts, timeMs }: ReturnType<typeof readBudget>,
  random: () => number,
  edge: number,
) {
  const deadline = timeMs < Infinity ? performance.now() + timeMs : null;
  const seed = roll(random) * 2 ** 32;
  const beliefs = beliefsOf(view);
  const chanceOfWinning = outlookOf(view, edge);
  const own = handOf(view.seat);
  seedDice(seed);
  startGuessing(view, beliefs);
  // The kernel would have a seat that must pass draw again, so the pass is made here.
  position[At.turn] = handOf((view.seat + +(choices[0]!.type === 'pass')) % view.names.length);
  for (const tile of view.hand) take(own, codeOf(tile));
  save(1);
  dealGuess();

  const candidates = choices.map((action): Candidate => {
    const play =
      action.type === 'play'
        ? codeOf(action.tile, findEnd(view.round.board, action.end)!.value)
        : NO_PLAY;
    const merit =
      play === NO_PLAY ? 0 : tunedMerit(own, play >> 5, play & 31, shortestBesides(own));
    return { action, play, merit, chance: 0, chances: [], scores: [] };
  });
  // One guess is like the last, but a batch of them is nearly independent of the next.
  const batchSize = Math.min(32, Math.ceil(Math.sqrt(rollouts / choices.length) / 4));
  let left = rollouts;

  return {
    /** The most promising first. */
    candidates: candidates.sort((a, b) => b.merit - a.merit),
    batchSize,
    canAfford: (racing: readonly Candidate[]) =>
      left >= batchSize * racing.length && (deadline === null || performance.now() < deadline),
    /** Rolls each of these out on one more batch of guesses, and sorts them best first. */
    playBatch(racing: Candidate[]) {
      left -= batchSize * racing.length;
      const batch = racing[0]!.chances.length;
      for (const { chances, scores } of racing) chances[batch] = scores[batch] = 0;
      for (let guess = 0; guess < batchSize; guess++) {
        restore(1);
        dealGuess();
        save(2);
        const luck = (throwDice() << 10) ^ throwDice();
        for (const { play, chances, scores } of racing) {
          restore(2);
          seedDice(luck);
          playOn(play);
          chances[batch]! += chanceOfWinning();
          scores[batch]! += scoreOf(view.seat);
        }
      }
      for (const candidate of racing) candidate.chance += candidate.chances[batch]!;
      racing.sort((a, b) => b.chance - a.chance);
    },
  };
}
