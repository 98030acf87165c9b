// Rounds in the kernel, for the tuning scripts. Seat 0 is the one being tuned.

import { dealRound } from '../../src/ai/hard/kernel/deal.ts';
import { At, Copy, NoPlay, Rule, Style } from '../../src/ai/hard/kernel/layout.ts';
import { chooseMove } from '../../src/ai/hard/kernel/policy.ts';
import {
  createPosition,
  handOf,
  restoreRound,
  saveRound,
  scoreOf,
  setStyle,
} from '../../src/ai/hard/kernel/position.ts';
import { below, seedRandom } from '../../src/ai/hard/kernel/random.ts';
import { Outcome, playOn } from '../../src/ai/hard/kernel/rollout.ts';
import { fitting, listPlays } from '../../src/ai/hard/kernel/tiles.ts';
import { createRandom, resolveRules } from '../../src/index.ts';

export const OWN = handOf(0);

/** The other seats' mean score, less seat 0's. */
export function leadOf(position) {
  const seats = position[Rule.seats];
  let others = 0;
  for (let seat = 1; seat < seats; seat++) others += scoreOf(position, seat);
  return others / (seats - 1) - scoreOf(position, 0);
}

/**
 * Plays rounds, and yields the position at the end of each. `choose(position, plays)` makes seat 0's
 * plays where it has several, and must leave the round as it found it. Without it, `own` does.
 */
export function* playRounds(
  { rules: given, seats = 4, others = Style.careful, own = Style.tuned },
  seed,
  count,
  choose,
) {
  const rules = resolveRules(given, seats);
  const position = createPosition(rules, seats);
  for (let seat = 0; seat < seats; seat++) setStyle(position, seat, seat ? others : own);
  const random = createRandom(seed);
  saveRound(position, Copy.seen);
  for (let round = 0; round < count; round++) {
    restoreRound(position, Copy.seen);
    seedRandom(position, random());
    dealRound(position, rules, seats, round % (rules.set + 1));
    position[At.turn] = handOf(below(position, seats));
    let outcome = playOn(position, NoPlay.none, choose ? 0 : -1);
    while (outcome === Outcome.playing) {
      const hand = position[At.turn];
      const fits = fitting(position, hand, At.table);
      const plays = hand === OWN ? listPlays(position, hand, fits) : 0;
      const move =
        plays > 1
          ? choose(position, Array.from(position.subarray(At.plays, At.plays + plays)))
          : chooseMove(position, hand, fits, position[At.stage]);
      outcome = playOn(position, move, 0);
    }
    yield position;
  }
}

/** The mean of `measure` over those rounds. */
export function meanOver(rounds, measure) {
  let [total, count] = [0, 0];
  for (const position of rounds) {
    total += measure(position);
    count++;
  }
  return total / count;
}
