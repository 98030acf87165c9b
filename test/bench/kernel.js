// The kernel's side of the players benchmark, which bundles this as the build would.

import { dealFresh } from '../../src/ai/sim/deal.ts';
import { Style } from '../../src/ai/sim/policy.ts';
import { clearTable, handOf, restore, save } from '../../src/ai/sim/position.ts';
import { NO_PLAY, Outcome, playOn } from '../../src/ai/sim/rollout.ts';

/** Deals and plays random four-player rounds, and returns how many were blocked. */
export function playRandomRounds(rules, count) {
  clearTable(rules, Array(4).fill(Style.random));
  save(1);
  let blocked = 0;
  for (let round = 0; round < count; round++) {
    restore(1);
    dealFresh(rules, round % 10, handOf(round % 4));
    if (playOn(NO_PLAY) === Outcome.blocked) blocked++;
  }
  return blocked;
}
