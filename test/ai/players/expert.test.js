import { createGame, createRandom, viewFor } from 'chickenfoot-dominoes';
import { expert, hard } from 'chickenfoot-dominoes/ai';
import { afterEach, expect, it, vi } from 'vitest';
import * as simulation from '../../../src/ai/kernel/simulation.ts';
import { defaultBudget, EXPERT } from '../../../src/ai/search/budget.ts';
import * as thinking from '../../../src/ai/strategy.ts';
import { refusal, throughJson } from '../../helpers.js';

const SHORT = { players: 4, rules: { set: 6, handSize: 4, rounds: 1 } };

function firstView(options) {
  const state = createGame(options);
  return viewFor(state, state.round.turn);
}

/** By a hint of 100,000 rollouts, the 6-2 wins 34.0% of games and the 6-3 wins 33.4%. */
const close = firstView({ ...SHORT, seed: 32 });

/** Has the kernel report far more work than it does, so that a test reaches the end of a budget soon. */
function hurryWork() {
  const { takeWork } = simulation;
  vi.spyOn(simulation, 'takeWork').mockImplementation((sim) => 30 * takeWork(sim));
}

function workOf(strategy, view) {
  let work = 0;
  vi.spyOn(thinking, 'runToEnd').mockImplementation((search) => {
    for (const step of search) work += step;
  });
  strategy.choose(view, createRandom(0));
  return work;
}

afterEach(() => vi.restoreAllMocks());

it('finds the better of two close plays, from guesses that mislead Hard', () => {
  expect(hard().choose(close, createRandom(0)).tile).toBe('6-3');
  expect(expert().choose(close, createRandom(0)).tile).toBe('6-2');
});

it('does the same work however slow the machine is, and for a view from JSON', () => {
  hurryWork();
  const work = workOf(expert(), close);
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  expect(workOf(expert(), throughJson(close))).toBe(work);
});

it('makes the same move in slices as at once', async () => {
  hurryWork();
  const { signal } = new AbortController();
  const sliced = expert().choose(close, createRandom(0), { signal });
  expect(sliced).toBeInstanceOf(Promise);
  expect(await sliced).toEqual(expert().choose(close, createRandom(0)));
});

it('spends its whole budget, and no more, at a table too large to settle', () => {
  hurryWork();
  const huge = firstView({ players: 2, rules: { set: 18, handSize: 94 }, seed: 1 });
  expect(workOf(expert(), huge) / defaultBudget().work).toBeCloseTo(EXPERT.effort, 0);
});

it("has its own name, and takes Hard's options", () => {
  expect(expert().name).toBe('Expert');
  expect(workOf(expert({ rollouts: 100 }), close)).toBe(workOf(hard({ rollouts: 100 }), close));
  expect(refusal(() => expert({ skill: 5 })).field).toBe('options.skill');
});

it('goes on checking a move that Hard, with as many rollouts, takes as settled', () => {
  const clear = firstView({ ...SHORT, seed: 14 });
  const { rollouts } = defaultBudget(EXPERT.effort);
  expect(workOf(expert(), clear)).toBeGreaterThan(workOf(hard({ rollouts }), clear));
});
