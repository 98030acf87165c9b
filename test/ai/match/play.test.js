import { getEventListeners } from 'node:events';
import {
  createEngine,
  createGame,
  createRandom,
  loadGame,
  presets,
  saveGame,
  stateAt,
} from 'chickenfoot-dominoes';
import { decisionSeed, easy, medium, playGame, playGameAsync } from 'chickenfoot-dominoes/ai';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hasFrozenPart, refusal, throughJson } from '../../helpers.js';

const options = { strategies: [easy(), medium(), easy()], rules: { rounds: 3 }, seed: 'sesame' };
const game = playGame(options);
const slow = (strategy) => ({
  name: `slow ${strategy.name}`,
  choose: async (view, _, { seed }) => strategy.choose(await view, createRandom(seed)),
});
const never = { name: 'never', choose: () => new Promise(() => {}) };

describe('playGame', () => {
  it('plays a whole game, the same for the same seed', () => {
    expect(game.phase).toBe('game-over');
    expect(game.results).toHaveLength(3);
    expect(playGame(options)).toEqual(game);
    expect(playGame({ ...options, seed: 'other' }).results).not.toEqual(game.results);
  });

  it('plays the same game after a reload', () => {
    const state = throughJson(loadGame(saveGame(stateAt(game, 40))));
    expect(playGame({ strategies: options.strategies, state })).toEqual(game);
    expect(hasFrozenPart(state)).toBe(false);
  });

  it('passes on names, deals and an engine', () => {
    const engine = createEngine({ name: 'flat', scoreHand: (hand) => hand.length });
    const deals = [{ hands: [['9-1'], ['8-8', '7-7']], lead: 0 }];
    const played = playGame({
      strategies: [easy(), easy()],
      names: ['A', 'B'],
      rules: { rounds: 1 },
      deals,
      engine,
    });
    expect(played).toMatchObject({
      names: ['A', 'B'],
      variant: 'flat',
      results: [{ scores: [0, 2] }],
    });
  });

  it("shows a strategy its own view on its own turn, and never the game's seed", () => {
    const choose = vi.fn((view) => view.legalActions[0]);
    playGame({ ...options, strategies: [easy(), { name: 'spy', choose }] });
    expect(
      new Set(choose.mock.calls.map(([view]) => `${view.seat} ${view.round.turn} ${view.phase}`)),
    ).toEqual(new Set(['1 1 playing']));
    expect(JSON.stringify(choose.mock.calls)).not.toContain('sesame');
  });

  it('gives each decision a seed of its own', () => {
    const seeds = [0, 1, 2].map((step) => decisionSeed(stateAt(game, step)));
    expect(new Set(seeds).size).toBe(3);
    expect(seeds[0]).toMatch(/^[0-9a-f]{32}$/);
    expect(decisionSeed(createGame({ players: 3, seed: 'other' }))).not.toBe(seeds[0]);
  });

  it.each([
    [() => undefined, 'illegal-strategy-action', 'action is undefined'],
    [() => ({ type: 'next-round' }), 'illegal-strategy-action', 'The round is not over'],
    [() => ({ type: 'pass', seat: 1 }), 'illegal-strategy-action', 'has to wait'],
    [(view) => view.hand.sort(), 'strategy-failed', 'read only'],
    [() => Promise.reject(new Error('late')), 'strategy-failed', 'Use playGameAsync'],
  ])('names a strategy that misbehaves, case %#', (choose, code, words) => {
    const error = refusal(() =>
      playGame({ strategies: [{ name: 'Rogue', choose }, easy()], rules: presets.threeSpoke }),
    );
    expect(error).toMatchObject({
      code,
      field: 'strategies[0]',
      message: expect.stringContaining(words),
    });
    expect(error.message).toMatch(/^The strategy 'Rogue' in seat 0 .* at step 0/);
  });

  it.each([
    [{ strategies: [easy()] }, 'invalid-strategy', 'strategies'],
    [{ strategies: [easy(), medium] }, 'invalid-strategy', 'strategies[1]'],
    [{ strategies: [easy(), { choose() {} }] }, 'invalid-strategy', 'strategies[1].name'],
    [{ names: ['A', 'B'] }, 'invalid-strategy', 'strategies'],
    [{ engine: null }, 'invalid-variant', 'engine'],
    [{ state: game }, 'invalid-argument', 'rules'],
    [{ players: 3 }, 'unknown-option', 'options.players'],
  ])('refuses bad options, case %#', (change, code, field) => {
    expect(refusal(() => playGame({ ...options, ...change }))).toMatchObject({ code, field });
  });
});

describe('playGameAsync', () => {
  it('plays the same game as playGame, with either kind of strategy', async () => {
    const { signal } = new AbortController();
    const strategies = [slow(easy()), slow(medium()), easy()];
    expect(await playGameAsync({ ...options, strategies, signal })).toEqual(game);
    await new Promise(setImmediate);
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  it('reports every state, and waits for the report', async () => {
    const steps = [];
    const onState = async ({ step }) => {
      steps.push(step);
      await new Promise(setImmediate);
      steps.push(step);
    };
    await playGameAsync({ ...options, onState });
    expect(steps).toEqual(Array.from({ length: 2 * game.step + 2 }, (_, index) => index >> 1));
  });

  it.each([
    ['a player', { strategies: [never, never] }],
    ['onState', { onState: never.choose }],
  ])('stops when aborted while waiting for %s', async (_, change) => {
    const controller = new AbortController();
    const playing = playGameAsync({ ...options, ...change, signal: controller.signal });
    await new Promise(setImmediate);
    controller.abort('enough');
    await expect(playing).rejects.toBe('enough');
  });

  it.each([
    ['with messages', MessageChannel],
    ['with timers alone, as in React Native', undefined],
  ])('lets a timer stop players that never wait, %s', async (_, channel) => {
    vi.stubGlobal('MessageChannel', channel);
    onTestFinished(() => vi.unstubAllGlobals());
    const signal = AbortSignal.timeout(1);
    const playing = playGameAsync({ strategies: [medium(), medium()], seed: 1, signal });
    await expect(playing).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  it('needs no timer to carry on, as a background tab slows them', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    onTestFinished(() => [vi.useRealTimers(), clock.mockRestore()]);
    expect(await playGameAsync(options)).toEqual(game);
  });

  it('stops with an AbortError where a signal has no reason', async () => {
    const signal = Object.assign(new EventTarget(), { aborted: false });
    const playing = playGameAsync({ strategies: [never, never], signal });
    await new Promise(setImmediate);
    Object.assign(signal, { aborted: true }).dispatchEvent(new Event('abort'));
    await expect(playing).rejects.toMatchObject({ name: 'AbortError' });
    await expect(playGameAsync({ ...options, signal })).rejects.toBeInstanceOf(Error);
  });

  it('does not start once aborted', async () => {
    const onState = vi.fn();
    await expect(
      playGameAsync({ ...options, onState, signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    expect(onState).not.toHaveBeenCalled();
  });

  it.each([
    [async () => null, 'illegal-strategy-action'],
    [() => Promise.reject(new Error('hung up')), 'strategy-failed'],
  ])('names a strategy that misbehaves, case %#', async (choose, code) => {
    const playing = playGameAsync({ ...options, strategies: [easy(), { name: 'Rogue', choose }] });
    await expect(playing).rejects.toMatchObject({
      code,
      message: expect.stringContaining("'Rogue' in seat 1"),
    });
  });

  it.each([{ signal: null }, { signal: new AbortController() }, { onState: 1 }])(
    'refuses %o',
    async (change) => {
      await expect(playGameAsync({ ...options, ...change })).rejects.toMatchObject({
        code: 'invalid-argument',
      });
    },
  );
});

it.each(['end-game', 'missed-call'])("refuses the host's %s from a strategy", async (type) => {
  const cheat = { name: 'Cheat', choose: () => ({ type }) };
  const deals = [
    {
      hands: [
        ['9-1', '2-2'],
        ['9-2', '3-3'],
      ],
      lead: 0,
    },
  ];
  const options = { strategies: [medium(), cheat], rules: { missedCall: 2 }, deals };
  const blamed = { code: 'illegal-strategy-action', field: 'strategies[1]' };
  expect(refusal(() => playGame(options))).toMatchObject(blamed);
  await expect(playGameAsync(options)).rejects.toMatchObject(blamed);
});

it('starts a game from the totals that it is given', () => {
  const options = {
    strategies: [medium(), medium()],
    rules: { rounds: 1 },
    startingTotals: [40, 0],
  };
  expect(playGame(options).startingTotals).toEqual([40, 0]);
  const state = playGame(options);
  expect(refusal(() => playGame({ ...options, rules: undefined, state })).field).toBe(
    'startingTotals',
  );
});
