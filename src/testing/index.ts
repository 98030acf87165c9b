/**
 * Property testing for variants, strategies and UIs. It needs `fast-check`, 4 or 5, installed.
 *
 * @module chickenfoot-dominoes/testing
 */

export { type CheckOptions, checkLaws, type CheckSummary } from './check.js';
export { arbitraryGame, arbitraryState } from './games.js';
export type { GameConstraints, Stage, StateConstraints } from './games.js';
export { type Law, LawBrokenError, type Moment } from './law.js';
export { type BuiltInLaw, type Laws, laws } from './laws.js';
export { arbitrarySetup, arbitraryTile, type Setup, type SetupConstraints } from './setups.js';
