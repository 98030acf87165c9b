import {
  createEngine,
  createGame,
  createRandom,
  distinctActions,
  halves,
  reduce,
  totals,
  tracker,
  viewFor,
  winners,
} from 'chickenfoot-dominoes';
import { computer, hard, hint, medium, playGame } from 'chickenfoot-dominoes/ai';
import { checkLaws } from 'chickenfoot-dominoes/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { defaultBudget } from '../../../src/ai/search/budget.ts';
import { NoPlay } from '../../../src/ai/kernel/offsets.ts';
import * as rollout from '../../../src/ai/kernel/play-on.ts';
import * as thinking from '../../../src/ai/strategy.ts';
import { cases } from '../../effort.js';
import { deal, play, refusal, throughJson } from '../../helpers.js';
import { lastRound, winningBlock } from '../endings.js';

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

  it('counts the points that the seats began with', () => {
    // The first round leaves seat 1 as the rival, and the handicap makes it seat 2.
    const [, near, far] = totals(lastRound(1));
    const state = lastRound(1, { rounds: [6, 6] }, [0, far - near, near - far]);
    expect(totals(state)).toEqual(totals(lastRound(2)));
    expect(choice(state).tile).toBe('5-5');
  });

  it('draws by choice when going out would cost more', () => {
    const holding = (goOutPenalty) => {
      const rules = { spokes: 2, draw: 'by-choice', goOutOnDouble: 'penalty', goOutPenalty };
      return play(deal(['9-4 4-4', '9-1 2-1 3-1'], rules), '9-4 9-1');
    };
    expect([0, 200].map((penalty) => choice(holding(penalty)).type)).toEqual(['play', 'draw']);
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
      [...Array(cases(6, 12)).keys()].map((seed) => quick.choose(view, createRandom(seed)));
    const first = moves(onTurn(close));
    playGame({ strategies: [quick, quick, quick], rules: { set: 6, rounds: 1 }, seed: 1 });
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

  it('does no more work at a huge table than its default allows at an ordinary one', () => {
    const huge = createGame({ players: 2, rules: { set: 18, handSize: 94 }, seed: 1 });
    let work = 0;
    vi.spyOn(thinking, 'runToEnd').mockImplementation((search) => {
      for (const step of search) work += step;
    });
    computer({ skill: 97.5 }).choose(onTurn(huge), createRandom(0));
    const allowed = defaultBudget(1 / 2 ** 4).work;
    expect(work).toBeGreaterThan(allowed / 2);
    expect(work).toBeLessThan(allowed * 1.2);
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
    [{ engine: { name: 'made-up' } }, 'engine'],
    [{ engine: null }, 'engine'],
  ])('refuses the options %j', (options, field) => {
    expect(refusal(() => hard(options)).field).toBe(field);
  });

  it('refuses a state, and a view that is not on turn', () => {
    expect(refusal(() => hard().choose(close, Math.random)).code).toBe('invalid-state');
    expect(refusal(() => hard().choose(viewFor(close, 1), Math.random)).code).toBe('out-of-turn');
  });
});

describe("Hard, given a variant's engine", () => {
  const withoutVariant = (view) => ({ ...view, variant: null });
  const choices = (engine, state) => {
    const view = engine.viewFor(state, 0);
    const player = hard({ rollouts: 300 });
    return [
      player.choose(withoutVariant(view), createRandom(1)).tile,
      player.choose(view, createRandom(1), { engine }).tile,
    ];
  };

  it('sheds the tile that the variant charges for', () => {
    const engine = createEngine({
      name: 'ones-are-dear',
      scoreHand: (hand, { points }) => points + (hand.includes('9-1') ? 500 : 0),
    });
    expect(choices(engine, deal(['9-8 9-1', '2-0'], { engine, spokes: 2 }))).toEqual([
      '9-8',
      '9-1',
    ]);
  });

  it('lays the tile that wins it another turn', () => {
    const engine = createEngine({
      name: 'ones-go-again',
      nextSeat: ({ seat, tile }, { next }) => (tile === '6-1' ? seat : next),
    });
    // Every hidden tile is a six, so seat 1 goes out as soon as it has the turn.
    const state = deal(['*', '6-0'], { engine, set: 6, spokes: 3, top: '6-2 6-3 6-4' });
    const view = engine.viewFor(state, 0);
    const scores = (view, options) =>
      Object.fromEntries(
        hint(view, { rollouts: 40, ...options }).map(({ action, expectedScore }) => [
          action.tile,
          expectedScore,
        ]),
      );
    const [plain, played] = [scores(withoutVariant(view), {}), scores(view, { engine })];
    expect(played).toEqual({ '6-5': plain['6-5'], '6-1': plain['6-1'] - 11 });
    expect(choices(engine, state)).toEqual(['6-5', '6-1']);
  });
});

describe('Hard stays legal', () => {
  // Vitest does not bundle the source, which makes the kernel some ten times slower than it is for users.
  const HUGE_TABLE_MS = 300_000;
  const strategy = hard({ rollouts: cases(20, 70) });
  const engine = createEngine({
    name: 'both-hooks',
    allows: ({ tile }, { hand }) => (halves(tile)[0] + hand.length) % 3 > 0,
    scoreHand: (hand, { points }) => 5 * hand.length - points,
  });

  it.each([
    ['under random rules', { rules: { rounds: 1, set: cases(6, 9) } }],
    ['in a variant', { engine, rules: { rounds: 2, set: 7 } }],
    [
      'with its engine',
      { engine, rules: { rounds: 1, set: 6 }, strategy: hard({ rollouts: 6, engine }) },
    ],
  ])('%s', async (_, options) => {
    const games = cases(1, 6);
    expect((await checkLaws({ strategy, games, ...options })).games).toBe(games);
  });

  it.each([
    ['hands of 94 tiles', 2, { set: 18, handSize: 94 }],
    ['twelve seats', 12, { set: 18, handSize: 15, draw: 'until-playable' }],
    [
      'the largest penalties',
      3,
      { doubleBlank: 1e6, blankHalf: 1e6, goOutOnDouble: 'penalty', goOutPenalty: 1e6 },
    ],
  ])('with %s', { timeout: HUGE_TABLE_MS }, (_, players, rules) => {
    const state = createGame({ players, rules: { ...rules, rounds: 1 }, seed: 1 });
    // The quick run lets Hard make only the first choices, which are at the largest hands.
    let choicesLeft = cases(2, Infinity);
    const choose = (view, random) =>
      distinctActions(view).length > 1 && choicesLeft-- > 0
        ? strategy.choose(view, random)
        : view.legalActions[0];
    const strategies = Array(players).fill({ name: 'Hard', choose });
    expect(playGame({ strategies, state }).results).toHaveLength(1);
  });

  it('with fixed deals and a hand size that the set could not fill', () => {
    const state = deal(['6-1 6-2 1-0', '6-3 2-0'], { set: 6, handSize: 90, rounds: 1 });
    expect(distinctActions(state)).toContainEqual(choice(state));
  });
});
