import {
  createEngine,
  createGame,
  createRandom,
  distinctActions,
  halves,
  reduce,
  tracker,
  viewFor,
  winners,
} from 'chickenfoot-dominoes';
import { easy, hard, medium, playGame } from 'chickenfoot-dominoes/ai';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { heaviest } from '../../scripts/arena/heaviest.js';
import { startGuessing } from '../../src/ai/hard/guesses/guesser.ts';
import { loadRound } from '../../src/ai/hard/guesses/replay.ts';
import { stylesOf } from '../../src/ai/hard/guesses/styles.ts';
import { NoPlay, Style } from '../../src/ai/hard/kernel/layout.ts';
import * as rollout from '../../src/ai/hard/kernel/rollout.ts';
import { finish } from '../../src/ai/thinking.ts';
import { deal, play, refusal, throughJson } from '../helpers.js';
import { lastRound, winningBlock } from './positions.js';

const onTurn = (state) => viewFor(state, state.round.turn);
const choice = (state, strategy = hard(), seed = 0) =>
  strategy.choose(onTurn(state), createRandom(seed));
const close = deal(['9-5 9-4 9-3 5-1 4-2 3-0 7-6', '9-1 8-8 7-7 6-6 5-5 4-4 3-3']);

afterEach(() => vi.restoreAllMocks());

describe('Hard finds the one right answer', () => {
  it('blocks the round when that wins it', () => {
    const won = distinctActions(winningBlock).filter((action) => {
      const state = reduce(winningBlock, action);
      return `${winners(playGame({ strategies: [hard(), hard()], state }))}` === '0';
    });
    expect(won).toEqual([choice(winningBlock)]);
    expect(reduce(winningBlock, won[0]).results[0]).toMatchObject({ wentOut: null, winners: [0] });
    expect(choice(winningBlock, medium())).not.toEqual(won[0]);
  });

  it('lays the 0-0 while it still can', () => {
    const state = play(deal(['9-0 0-0 8-7 8-6 5-3', '9-8 2-1'], { spokes: 2 }), '9-0 9-8');
    for (const seed of [1, 2, 3]) expect(choice(state, hard(), seed).tile).toBe('0-0');
  });

  it('does not leave itself a last double that would cost the penalty', () => {
    const rules = { spokes: 2, toes: 1, goOutOnDouble: 'penalty', goOutPenalty: 500 };
    const state = play(deal(['9-1 1-1 8-1', '9-8 7-6 7-5 6-5 4-3'], rules), '9-1 9-8');
    expect(choice(state).tile).toBe('1-1');
  });

  it.each([
    [1, '4-4'],
    [2, '5-5'],
  ])('plays against seat %i when that seat is its rival for the game', (rival, tile) => {
    const state = lastRound(rival);
    expect(tracker(onTurn(state)).lacks[2]).toEqual([0, 2, 4, 5, 6]);
    const wins = distinctActions(state).filter((action) => {
      const strategies = [medium(), medium(), medium()];
      return winners(playGame({ strategies, state: reduce(state, action) })).includes(0);
    });
    expect(wins.map((action) => action.tile)).toEqual([tile]);
    expect(choice(state)).toEqual(wins[0]);
  });

  it('counts a round as the last when it will reach the target score', () => {
    const rules = { rounds: Array(50).fill(6), targetScore: 70 };
    expect([1, 2].map((rival) => choice(lastRound(rival, rules)).tile)).toEqual(['4-4', '5-5']);
  });
});

describe('Hard', () => {
  it('makes the same move from the same view and random source, whatever came between', () => {
    const quick = hard({ rollouts: 100 });
    const moves = (view) =>
      [...Array(12).keys()].map((seed) => quick.choose(view, createRandom(seed)));
    const first = moves(onTurn(close));
    playGame({ strategies: [quick, quick, quick], rules: { set: 12, rounds: 1 }, seed: 1 });
    expect(moves(throughJson(onTurn(close)))).toEqual(first);
    expect(new Set(first.map(({ tile }) => tile)).size).toBeGreaterThan(1);
  });

  /** Rollouts start with the candidate's play. The few that size up the rules start without one. */
  function rolloutsFor(state, options) {
    const spy = vi.spyOn(rollout, 'playOn');
    spy.mockClear();
    choice(state, hard(options));
    return spy.mock.calls.filter(([, first]) => first !== NoPlay.none).length;
  }

  it.each([70, 100, 333])('keeps within %i rollouts for the whole decision', (rollouts) => {
    const used = rolloutsFor(close, { rollouts });
    expect(used).toBeLessThanOrEqual(rollouts);
    expect(used).toBeGreaterThan(0);
  });

  it('stops when its time is up', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const [none, some, all] = [0, 100, undefined].map((timeMs) => rolloutsFor(close, { timeMs }));
    expect(none).toBe(0);
    expect(some).toBeGreaterThan(0);
    expect(some).toBeLessThan(all);
  });

  it('spends nothing on a forced move, even one with several equal ends', () => {
    const view = onTurn(deal(['9-5 1-0', '2-0']));
    const [random, clock, playOn] = [
      vi.fn(),
      vi.spyOn(performance, 'now'),
      vi.spyOn(rollout, 'playOn'),
    ];
    expect(view.legalActions).toHaveLength(4);
    expect(hard({ timeMs: 5 }).choose(view, random)).toEqual(view.legalActions[0]);
    for (const spy of [random, clock, playOn]) expect(spy).not.toHaveBeenCalled();
  });

  it('tells from past rounds how each seat plays', () => {
    const strategies = [medium(), easy(), heaviest(), medium()];
    const game = playGame({ strategies, rules: { set: 12, handSize: 15, rounds: 9 }, seed: 1 });
    const view = viewFor(game, 0);
    expect(finish(stylesOf(view))).toEqual([
      Style.tuned,
      Style.random,
      Style.greedy,
      Style.careful,
    ]);
    const isRead = finish(
      startGuessing(view, loadRound(view), { seed: 0, warmUp: 0 }),
    ).opponents.map(({ past }) => past.length > 0);
    expect(isRead).toEqual([false, false, true, true]);
    expect(finish(stylesOf(onTurn(close)))).toEqual([Style.tuned, Style.careful]);
  });

  it.each([
    [{ rollouts: 0 }, 'rollouts'],
    [{ rollouts: NaN }, 'rollouts'],
    [{ rollouts: '100' }, 'rollouts'],
    [{ rollouts: 1e6 + 1 }, 'rollouts'],
    [{ timeMs: -1 }, 'timeMs'],
    [{ timeMs: NaN }, 'timeMs'],
    [{ timeMs: null }, 'timeMs'],
    [{ rolouts: 5 }, 'options.rolouts'],
    [null, 'options'],
  ])('refuses the options %j', (options, field) => {
    expect(refusal(() => hard(options)).field).toBe(field);
  });

  it('refuses a state, and a view that is not on turn', () => {
    expect(refusal(() => hard().choose(close, Math.random)).code).toBe('invalid-state');
    expect(refusal(() => hard().choose(viewFor(close, 1), Math.random)).code).toBe('out-of-turn');
  });
});

describe('Hard stays legal', () => {
  const strategy = hard({ rollouts: 70 });
  const engine = createEngine({
    name: 'both-hooks',
    allows: ({ tile }, { hand }) => (halves(tile)[0] + hand.length) % 3 > 0,
    scoreHand: (hand, { points }) => 5 * hand.length - points,
  });

  it.each([
    ['under random rules', { rules: { rounds: 1 } }],
    ['in a variant', { engine, rules: { rounds: 2, set: 7 } }],
  ])('%s', async (_, options) => {
    expect((await checkLaws({ strategy, games: 6, ...options })).games).toBe(6);
  });

  it.each([
    ['hands of 94 tiles', 2, { set: 18, handSize: 94 }],
    ['twelve seats', 12, { set: 18, handSize: 15, draw: 'until-playable' }],
    [
      'the largest penalties',
      3,
      { doubleBlank: 1e6, blankHalf: 1e6, goOutOnDouble: 'penalty', goOutPenalty: 1e6 },
    ],
  ])('with %s', (_, players, rules) => {
    const state = createGame({ players, rules: { ...rules, rounds: 1 }, seed: 1 });
    expect(playGame({ strategies: Array(players).fill(strategy), state }).results).toHaveLength(1);
  });

  it('with fixed deals and a hand size that the set could not fill', () => {
    const state = deal(['6-1 6-2 1-0', '6-3 2-0'], { set: 6, handSize: 90, rounds: 1 });
    expect(distinctActions(state)).toContainEqual(choice(state));
  });
});
