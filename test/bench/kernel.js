// The kernel's side of the players benchmark, which bundles and minifies this as a user's build would.

import { dealRound } from '../../src/ai/hard/kernel/deal.ts';
import { At, Copy, NoPlay, Style } from '../../src/ai/hard/kernel/layout.ts';
import {
  createPosition,
  handOf,
  restoreRound,
  saveRound,
  setStyle,
} from '../../src/ai/hard/kernel/position.ts';
import { seedRandom } from '../../src/ai/hard/kernel/random.ts';
import { Outcome, playOn } from '../../src/ai/hard/kernel/rollout.ts';

const SEATS = 4;
let calls = 0;

/** Deals and plays random four-player rounds, and returns how many were blocked. */
export function playRandomRounds(rules, count) {
  const position = createPosition(rules, SEATS);
  for (let seat = 0; seat < SEATS; seat++) setStyle(position, seat, Style.random);
  seedRandom(position, Math.sqrt(++calls) % 1);
  saveRound(position, Copy.seen);
  let blocked = 0;
  for (let round = 0; round < count; round++) {
    restoreRound(position, Copy.seen);
    dealRound(position, rules, SEATS, round % (rules.set + 1));
    position[At.turn] = handOf(round % SEATS);
    if (playOn(position, NoPlay.none) === Outcome.blocked) blocked++;
  }
  return blocked;
}
