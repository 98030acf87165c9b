import { createRandom, viewFor } from 'chickenfoot-dominoes';
import { arena, computer, hard } from 'chickenfoot-dominoes/ai';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { afterEach, expect, it, vi } from 'vitest';
import * as rollout from '../../../src/ai/kernel/play-on.ts';
import { cases } from '../../effort.js';
import { deal, play, refusal } from '../../helpers.js';

/** The next seat holds one tile, so the heaviest should go: 8-5, then 7-5, and 5-1 least of all. */
const view = viewFor(
  play(deal(['9-5 8-5 7-5 5-1 3-2', '9-0 9-1'], { spokes: 2, doubleBlank: 0 }), '9-5 9-0'),
  0,
);

function sharesAt(skill) {
  const random = createRandom(skill);
  const tiles = Array.from({ length: 400 }, () => computer({ skill }).choose(view, random).tile);
  return ['8-5', '7-5', '5-1'].map((tile) => tiles.filter((one) => one === tile).length / 400);
}

afterEach(() => vi.restoreAllMocks());

it('finds the best move more often as its skill rises, and always at 95', () => {
  const shares = [0, 55.5, 85, 95].map((skill) => sharesAt(skill)[0]);
  expect(shares).toEqual([...new Set(shares)].sort());
  expect(shares[3]).toBe(1);
});

it.each([0, 30, 60])('makes the second-best move far more often than the worst, at %i', (skill) => {
  const [, second, worst] = sharesAt(skill);
  expect(second).toBeGreaterThan(1.8 * worst);
});

it('scores less the higher its skill', () => {
  const strategies = [0, 45, 90].map((skill) => computer({ skill }));
  const [low, middle, high] = arena({ strategies, seeds: cases(2, 12) }).players.map(
    ({ score }) => score.mean,
  );
  expect(low).toBeGreaterThan(middle);
  expect(middle).toBeGreaterThan(high);
});

it('searches only above 95, and is Hard at 100', () => {
  const close = viewFor(deal(['6-5 6-4 4-1 5-1', '6-1 3-3 2-2'], { set: 6 }), 0);
  const playOn = vi.spyOn(rollout, 'playOn');
  const rolloutsOf = (strategy) => {
    playOn.mockClear();
    return [strategy.choose(close, createRandom(1)), playOn.mock.calls.length];
  };
  expect(rolloutsOf(computer({ skill: 95 }))[1]).toBe(0);
  expect(rolloutsOf(computer({ skill: 97 }))[1]).toBeGreaterThan(0);
  expect(rolloutsOf(computer({ skill: 100 }))).toEqual(rolloutsOf(hard()));
});

it('stays legal under every option', async () => {
  const options = { games: cases(1, 8), rules: { rounds: 1, set: 9 } };
  expect((await checkLaws({ strategy: computer({ skill: 30 }), ...options })).games).toBe(
    options.games,
  );
});

it.each([
  [{ skill: -1 }, 'skill'],
  [{ skill: 101 }, 'skill'],
  [{ skill: NaN }, 'skill'],
  [{ skill: '50' }, 'skill'],
  [{}, 'skill'],
  [{ skill: 50, rollouts: 5 }, 'options.rollouts'],
  [50, 'options'],
  [undefined, 'options'],
])('refuses the options %j', (options, field) => {
  expect(refusal(() => computer(options)).field).toBe(field);
});
