// The kernel's side of the players benchmark, which bundles and minifies this as a user's build would.

import {
  Checkpoint,
  createSimulation,
  dealRound,
  NoPlay,
  Outcome,
  playOn,
  restoreRound,
  saveRound,
  seedRandom,
  setStyle,
  setTurn,
  StyleIndex,
} from '../../src/ai/kernel/index.ts';

const SEATS = 4;
let calls = 0;

/** Deals and plays random four-player rounds, and returns how many were blocked. */
export function playRandomRounds(rules, count) {
  const sim = createSimulation(rules, SEATS);
  for (let seat = 0; seat < SEATS; seat++) setStyle(sim, seat, StyleIndex.random);
  seedRandom(sim, Math.sqrt(++calls) % 1);
  saveRound(sim, Checkpoint.seen);
  let blocked = 0;
  for (let round = 0; round < count; round++) {
    restoreRound(sim, Checkpoint.seen);
    dealRound(sim, rules, SEATS, round % (rules.set + 1));
    setTurn(sim, round % SEATS);
    if (playOn(sim, NoPlay.none) === Outcome.blocked) blocked++;
  }
  return blocked;
}
