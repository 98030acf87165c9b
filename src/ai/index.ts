/**
 * Computer players, and the drivers that seat them.
 *
 * @module chickenfoot-dominoes/ai
 */

export { arena, type ArenaOptions } from './match/arena.js';
export { type ArenaPlayer, type ArenaResult, mergeArenas } from './match/arena.js';
export { computer, type ComputerOptions } from './players/computer.js';
export { easy } from './players/easy.js';
export type { Estimate, Share } from './estimate.js';
export { expert, hard } from './players/hard.js';
export {
  hint,
  type Hint,
  hintAsync,
  type HintAsyncOptions,
  type HintOptions,
} from './advice/hint.js';
export { medium } from './players/medium.js';
export { type PlayAsyncOptions, playGame, playGameAsync, type PlayOptions } from './match/play.js';
export { review, type ReviewedMove, type ReviewOptions } from './advice/review.js';
export { sampleState } from './search/sample-state.js';
export type { HardOptions } from './search/budget.js';
export {
  type AsyncStrategy,
  type BuiltInStrategy,
  type Decision,
  decisionSeed,
  type Strategy,
} from './strategy.js';
export type { Port } from './match/worker.js';
export { serveStrategy, workerStrategy, type WorkerStrategyOptions } from './match/worker.js';
