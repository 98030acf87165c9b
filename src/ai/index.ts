/**
 * Computer players, and the drivers that seat them.
 *
 * @module chickenfoot-dominoes/ai
 */

export { arena, type ArenaOptions } from './arena.js';
export { type ArenaPlayer, type ArenaResult, mergeArenas } from './arena-result.js';
export { easy } from './easy.js';
export type { Estimate } from './estimate.js';
export { hard } from './hard.js';
export { hint, type Hint, type HintOptions } from './hint.js';
export { medium } from './medium.js';
export { type PlayAsyncOptions, playGame, playGameAsync, type PlayOptions } from './play.js';
export { sampleState } from './sample.js';
export type { HardOptions } from './search.js';
export { type AsyncStrategy, type Decision, decisionSeed, type Strategy } from './strategy.js';
export { type Port, serveStrategy, workerStrategy } from './worker.js';
