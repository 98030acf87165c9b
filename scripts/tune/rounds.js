// Rounds in the kernel, for the tuning scripts. Seat 0 is the one being tuned.

import { dealRound, listPlays, playableNumbers } from '../../src/ai/kernel/move-tiles.ts';
import { At, Checkpoint, NoPlay, RuleAt } from '../../src/ai/kernel/offsets.ts';
import { StyleIndex } from '../../src/ai/kernel/styles.ts';
import { chooseMove } from '../../src/ai/kernel/policy.ts';
import {
  createSimulation,
  handOf,
  randomBelow,
  restoreRound,
  saveRound,
  scoreOf,
  seedRandom,
  setStyle,
} from '../../src/ai/kernel/simulation.ts';
import { Outcome, playOn } from '../../src/ai/kernel/play-on.ts';
import { createRandom, resolveRules } from '../../src/index.ts';

export const OWN = handOf(0);

/** The other seats' mean score, less seat 0's. */
export function leadOf(sim) {
  const seats = sim[RuleAt.seats];
  let others = 0;
  for (let seat = 1; seat < seats; seat++) others += scoreOf(sim, seat);
  return others / (seats - 1) - scoreOf(sim, 0);
}

/**
 * Plays rounds, and yields the simulation at the end of each. `choose(simulation, plays)` makes seat 0's
 * plays where it has several, and must leave the round as it found it. Without it, `own` does.
 */
export function* playRounds(
  { rules: given, seats = 4, others = StyleIndex.medium, own = StyleIndex.tuned },
  seed,
  count,
  choose,
) {
  const rules = resolveRules(given, seats);
  const sim = createSimulation(rules, seats);
  for (let seat = 0; seat < seats; seat++) setStyle(sim, seat, seat ? others : own);
  const random = createRandom(seed);
  saveRound(sim, Checkpoint.seen);
  for (let round = 0; round < count; round++) {
    restoreRound(sim, Checkpoint.seen);
    seedRandom(sim, random());
    dealRound(sim, rules, seats, round % (rules.set + 1));
    sim[At.turn] = handOf(randomBelow(sim, seats));
    let outcome = playOn(sim, NoPlay.none, choose ? 0 : -1);
    while (outcome === Outcome.playing) {
      const hand = sim[At.turn];
      const fits = playableNumbers(sim, hand, At.table);
      const plays = hand === OWN ? listPlays(sim, hand, fits) : 0;
      const move =
        plays > 1
          ? choose(sim, Array.from(sim.subarray(At.plays, At.plays + plays)))
          : chooseMove(sim, hand, fits, sim[At.stage]);
      outcome = playOn(sim, move, 0);
    }
    yield sim;
  }
}

/** The mean of `measure` over those rounds. */
export function meanOver(rounds, measure) {
  let [total, count] = [0, 0];
  for (const sim of rounds) {
    total += measure(sim);
    count++;
  }
  return total / count;
}
