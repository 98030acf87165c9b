/**
 * Property testing for variants, strategies and UIs. It needs `fast-check`, 4 or 5, installed.
 *
 * @module chickenfoot-dominoes/testing
 */

export { type CheckOptions, checkLaws, type CheckSummary } from './check.js';
export { arbitraryGame, arbitraryState } from './arbitraries/games.js';
export type { GameConstraints, Stage, StateConstraints } from './arbitraries/games.js';
export { type Law, LawBrokenError, type Moment } from './laws/law.js';
export { type BuiltInLaw, type Laws, laws } from './laws/all.js';
export {
  arbitrarySetup,
  arbitraryTile,
  type Setup,
  type SetupConstraints,
} from './arbitraries/setups.js';
