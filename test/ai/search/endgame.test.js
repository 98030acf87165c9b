import { createGame, createRandom, distinctActions, reduce, viewFor } from 'chickenfoot-dominoes';
import { hard, hint } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { cases } from '../../effort.js';
import { playOut } from '../../helpers.js';

/** How far seat 0 ends up ahead if both seats play perfectly, by trying everything in the reducer. */
function leadWithBestPlay(state) {
  if (state.phase !== 'playing') return state.results[0].scores[1] - state.results[0].scores[0];
  const leads = distinctActions(state).map((action) => leadWithBestPlay(reduce(state, action)));
  return state.round.turn === 0 ? Math.max(...leads) : Math.min(...leads);
}

const isShortEnding = (state) =>
  state.phase === 'playing' &&
  state.round.turn === 0 &&
  state.round.boneyard.length === 0 &&
  state.round.hands.every((hand) => hand.length <= 5) &&
  distinctActions(state).length > 1;

it.each([
  {},
  { playAgain: 'always', deadFoot: 'releases' },
  { block: 'one-stuck', goOutOnDouble: 'penalty' },
])('solves a short ending between two seats, under %j', (options) => {
  const rules = { set: 6, handSize: 13, toes: 2, rounds: 1, ...options };
  const games = Array.from({ length: cases(25, 80) }, (_, seed) =>
    playOut(createGame({ players: 2, rules, seed })),
  );
  const endings = games.flatMap((states) => states.find(isShortEnding) ?? []);
  expect(endings.length).toBeGreaterThan(cases(0, 6));
  for (const state of endings) {
    const view = viewFor(state, 0);
    const leadAfter = (action) => leadWithBestPlay(reduce(state, action));
    expect(leadAfter(hard().choose(view, createRandom(0)))).toBe(leadWithBestPlay(state));
    const hints = hint(view);
    const leads = hints.map(({ action }) => leadAfter(action));
    expect(leads).toEqual([...leads].sort((a, b) => b - a));
    expect(hints.map(({ winChance }) => Math.round(2 * winChance) - 1)).toEqual(
      leads.map(Math.sign),
    );
  }
});
