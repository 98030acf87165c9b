import { createGame, createRandom, viewFor } from 'chickenfoot-dominoes';
import {
  computer,
  easy,
  hard,
  hint,
  hintAsync,
  playGame,
  playGameAsync,
} from 'chickenfoot-dominoes/ai';
import { afterEach, expect, it, vi } from 'vitest';
import { deal, refusal, throughJson } from '../../helpers.js';

const close = viewFor(deal(['9-5 9-4 9-3 5-1 4-2 3-0 7-6', '9-1 8-8 7-7 6-6 5-5 4-4 3-3']), 0);
const ask = (player, view, seed, signal = new AbortController().signal) =>
  player.choose(view, createRandom(seed), { signal });

/** Makes each look at the clock take a millisecond, so that slices are short. */
function hurryClock() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
}

afterEach(() => vi.restoreAllMocks());

it('plays the same game as the same players do synchronously', async () => {
  const strategies = [hard({ rollouts: 60 }), computer({ skill: 40 }), easy()];
  const options = { rules: { set: 6, handSize: 5, rounds: 2 }, seed: 1 };
  const sliced = await playGameAsync({ ...options, strategies });
  expect(sliced).toEqual(playGame({ ...options, strategies }));
});

it('lets several think at once, and none disturbs another', async () => {
  const player = hard({ rollouts: 100 });
  const other = createGame({ players: 6, rules: { set: 12 }, seed: 3 });
  const views = [close, viewFor(other, other.round.turn)];
  const jobs = ['a', 'b', 'c', 'd'].flatMap((seed) => views.map((view) => [view, seed]));
  const synchronous = jobs.map(([view, seed]) => player.choose(view, createRandom(seed)));
  const hints = hint(close, { rollouts: 100 });
  hurryClock();
  const moves = jobs.map(([view, seed]) => ask(player, view, seed));
  expect(await Promise.all([hintAsync(close, { rollouts: 100 }), ...moves])).toEqual([
    hints,
    ...synchronous,
  ]);
});

it('holds the thread for only a few slices, however many think at once', async () => {
  const player = hard({ rollouts: 1e6 });
  const controller = new AbortController();
  hurryClock();
  const seeds = [...'abcdefghij'];
  const moves = seeds.map((seed) => ask(player, close, seed, controller.signal));
  const nextTurn = () => new Promise((resolve) => setImmediate(() => resolve(performance.now())));
  const times = [];
  while (times.length < 11) times.push(await nextTurn());
  controller.abort();
  await Promise.allSettled(moves);
  // The clock is a fake one. A whole slice for each of the ten would take 100 of its milliseconds.
  expect((times[10] - times[0]) / 10).toBeLessThan(40);
});

/** A game that only its signal can end, since the player's first search would take minutes. */
function playedBy(wrap) {
  const strategies = [wrap(hard({ rollouts: 1e6 })), easy()];
  const state = deal(['9-5 9-4 9-3 5-1 4-2 3-0 7-6', '9-1 8-8 7-7 6-6 5-5 4-4 3-3']);
  return (signal) => playGameAsync({ strategies, state, signal });
}

it.each([
  ['Hard', playedBy((player) => player)],
  ['a renamed Hard', playedBy((player) => ({ ...player, name: 'North' }))],
  [
    'a wrapped Hard',
    playedBy((player) => ({
      name: 'North',
      choose: (view, random, { engine, signal }) => player.choose(view, random, { engine, signal }),
    })),
  ],
  ['a hint', (signal) => hintAsync(close, { rollouts: 1e6, signal })],
])('lets a timer run while %s thinks, and stops when it fires the signal', async (_, think) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'), 20);
  await expect(think(controller.signal)).rejects.toBe('enough');
});

it('answers for the view as it was when asked', async () => {
  const view = throughJson(close);
  const hints = hint(close, { rollouts: 50 });
  hurryClock();
  const pending = hintAsync(view, { rollouts: 50 });
  view.hand.length = 0;
  expect(await pending).toEqual(hints);
});

it('refuses what is no signal', async () => {
  expect(refusal(() => ask(hard(), close, 'a', {})).field).toBe('signal');
  await expect(hintAsync(close, { signal: {} })).rejects.toMatchObject({ field: 'signal' });
  await expect(hintAsync(close, null)).rejects.toMatchObject({ field: 'options' });
});
