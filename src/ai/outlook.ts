// What the end of a round is worth to a seat that wants to win the game.

import { totalsOf } from '../game/standings.js';
import { centersOf, type Rules } from '../rules/rules.js';
import type { PlayerView } from '../view/view.js';
import { dealFresh } from './sim/deal.js';
import { seedDice } from './sim/dice.js';
import { Style } from './sim/policy.js';
import { clearTable, handOf, restore, save, scoreOf } from './sim/position.js';
import { NO_PLAY, playOn } from './sim/rollout.js';

const SAMPLE_ROUNDS = 32;

/** The last table that was sized up, which is nearly always the next one too. */
let known: { table: string; score: number; spread: number } | undefined;

/** A seat's usual score in a round, and its spread. No formula covers all rules, so it plays some. */
function usualRound(rules: Rules, seats: number) {
  const table = JSON.stringify([rules, seats]);
  if (known?.table === table) return known;
  clearTable(rules, new Array<Style>(seats).fill(Style.careful));
  save(1);
  seedDice(0);
  let total = 0;
  let squares = 0;
  for (let round = 0; round < SAMPLE_ROUNDS; round++) {
    restore(1);
    dealFresh(rules, round % (rules.set + 1), handOf(0));
    playOn(NO_PLAY);
    for (let seat = 0; seat < seats; seat++) {
      total += scoreOf(seat);
      squares += (scoreOf(seat) - scoreOf((seat + 1) % seats)) ** 2 / 2;
    }
  }
  const count = seats * SAMPLE_ROUNDS;
  return (known = { table, score: 1 + total / count, spread: 1 + Math.sqrt(squares / count) });
}

/**
 * Returns a function that gives the seat's chance of winning the game, from the round that the
 * kernel has just finished. `edge` is how much better than the others it plays, in spreads of a
 * round's score. Making it uses the kernel, so do that before loading a position.
 */
export function outlookOf(view: PlayerView & { seat: number }, edge: number): () => number {
  const { rules, seat: own } = view;
  const seats = view.names.length;
  const usual = usualRound(rules, seats);
  const totals = totalsOf(view);
  const roundsLeft = centersOf(rules).length - view.round.index - 1;
  const target = rules.targetScore ?? Infinity;
  return () => {
    let highest = -Infinity;
    let lead = 0;
    for (let seat = 0; seat < seats; seat++) {
      highest = Math.max(highest, totals[seat]! + scoreOf(seat));
      lead += (scoreOf(seat) - scoreOf(own)) / seats;
    }
    const rounds = Math.max(0, Math.min(roundsLeft, Math.ceil((target - highest) / usual.score)));
    // The luck still to come, as the scale of a Gumbel distribution: that makes the chance a ratio.
    const luck = 0.78 * usual.spread * Math.sqrt(rounds) + 0.1;
    const ownTotal = totals[own]! + scoreOf(own) - edge * usual.spread * rounds;
    let odds = 0;
    for (let seat = 0; seat < seats; seat++) {
      odds += Math.exp((ownTotal - totals[seat]! - scoreOf(seat)) / luck);
    }
    // A sliver goes by points, so that it still plays well in a game that is won or lost.
    return 0.998 / odds + 0.001 + (0.001 * lead) / (Math.abs(lead) + 4 * usual.spread);
  };
}
