// The kernel plays a round about a hundred times as fast as the reducer, for rollouts. This is all
// that the rest of the library may import of it. `offsets.ts` explains how it keeps its data.

export type { PlayCode } from './bits.js';
export {
  clearHand,
  expectedLead,
  giveTile,
  pickPlay,
  playsOnTurn,
  seatOnTurn,
  setTurn,
  takeTileBack,
  wouldHoldBack,
} from './by-seat.js';
export { setCosts } from './simulation.js';
export {
  addTiles,
  boneyardOf,
  encodeMove,
  encodeTile,
  followAction,
  loadTable,
  loadView,
  tilesOf,
} from './convert.js';
export { dealRound, setBoneyardSize, shuffleIn } from './move-tiles.js';
export { nextFraction, randomBelow, seedRandom } from './simulation.js';
export { chanceOfMove } from './policy.js';
export { Checkpoint, type MoveCode, NoPlay, type Simulation } from './offsets.js';
export { Outcome, playOn } from './play-on.js';
export {
  addWork,
  createSimulation,
  restoreRound,
  savePastTable,
  saveRound,
  scoreOf,
  setStyle,
  snapshotRound,
  takeWork,
  workDone,
} from './simulation.js';
export { StyleIndex, STYLES } from './styles.js';
