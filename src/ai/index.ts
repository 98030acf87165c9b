/**
 * Computer players, and the drivers that seat them.
 *
 * @module chickenfoot-dominoes/ai
 */

export { easy } from './easy.js';
export { medium } from './medium.js';
export { type PlayAsyncOptions, playGame, playGameAsync, type PlayOptions } from './play.js';
export { type AsyncStrategy, type Decision, decisionSeed, type Strategy } from './strategy.js';
export { type Port, serveStrategy, workerStrategy } from './worker.js';
