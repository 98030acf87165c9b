// Endgames with one right answer. Seat 0 is to play in each.

import { createGame } from 'chickenfoot-dominoes';
import { deal, play, tiles } from '../helpers.js';

/** 2-1 4-4 5-5 against 6-5 2-2. The lighter double blocks the round, at 13 points to 15. */
export const winningBlock = play(
  deal(['5-4 2-1 5-2 3-2 3-0 6-0 4-3 5-1 4-4 5-5 6-3 4-1 6-1', '*'], {
    set: 6,
    rounds: 1,
    top: '5-0',
  }),
  '6-3 6-4 6-1 6-2 2-5 5-3 3-0 3-3 3-4 3-1 3-2 1-1 1-5 1-0 1-4 0-2 4-5 0-0 0-6 0-4 draw 0-5 2-4',
);

/**
 * The same ending of a second round, after a first that left only `rival` in touch with seat 0. It
 * is 5-5 4-4 against 6-5 and 3-3 1-1, and the passes prove who holds what.
 */
export function lastRound(rival, rules = { rounds: [6, 6] }, startingTotals) {
  const others = [['1-0'], ['5-5', '5-4', '0-0']];
  const second = [
    '5-5 5-3 0-0 5-4 5-1 4-4 6-3 4-2 6-2',
    '4-3 2-1 6-0 6-5 5-0 4-1 6-4 2-0 3-0',
    '2-2 3-3 3-1 6-1 4-0 5-2 1-1 1-0 3-2',
  ];
  const deals = [
    { hands: [['6-0'], ...(rival === 1 ? others : others.reverse())], lead: 0 },
    { hands: second.map(tiles), lead: 0 },
  ];
  return play(
    createGame({ players: 3, rules: { set: 6, ...rules }, startingTotals, seed: 1, deals }),
    '6-0 next 6-2 6-4 6-1 6-3 3-0 2-3 4-5 3-4 0-1 5-1 1-2 2-2 2-4 2-0 2-5 0-0 0-6 0-4 pass 0-5 1-3 3-5 1-4 pass',
  );
}
