import {
  createEngine,
  createGame,
  distinctActions,
  legalActions,
  reduce,
  stateAt,
  viewFor,
} from 'chickenfoot-dominoes';
import { easy, medium, playGame, review, sampleState } from 'chickenfoot-dominoes/ai';
import { spanish } from 'chickenfoot-dominoes/words';
import { expect, it } from 'vitest';
import { deal, play, playOut, throughJson } from '../../helpers.js';
import { lastRound } from '../endings.js';

const rules = { set: 6, handSize: 6, rounds: 2 };
const game = playGame({ strategies: [easy(), medium(), medium()], rules, seed: 1 });
const quick = { rollouts: 60 };

/** Seat 0 holds nearly all the set, and so has lost. Every hidden tile is a six, so seat 1 goes out next. */
const lost = (options) => deal(['*', '6-1'], { set: 6, rounds: 1, top: '6-2 6-3 6-4', ...options });

it("goes through the seat's real choices, and no forced move", async () => {
  const progress = [];
  const moves = await review(game, 0, {
    ...quick,
    onProgress: (...counts) => progress.push(counts),
  });
  const states = Array.from({ length: game.step }, (_, step) => stateAt(game, step));
  const chosen = states.filter(
    (state) => state.round.turn === 0 && distinctActions(state).length > 1,
  );
  expect(moves.map(({ step, round }) => [step, round])).toEqual(
    chosen.map(({ step, round }) => [step, round.index]),
  );
  expect(progress).toEqual(moves.map((_, index) => [index + 1, moves.length]));
  for (const { step, played, best, pointsLost } of moves) {
    expect(reduce(states[step], played)).toEqual(stateAt(game, step + 1));
    expect(legalActions(states[step])).toContainEqual(best);
    expect(pointsLost > 0).toBe(best !== played);
  }
});

it('counts the points of a blunder in a game that is lost anyway', async () => {
  expect(await review(play(lost(), '6-0@6-6:2'), 0, { ...quick, words: spanish })).toMatchObject([
    {
      step: 0,
      played: { tile: '6-0', end: '6-6:2' },
      best: { tile: '6-5' },
      pointsLost: 5,
      uncertainty: 0,
      isMistake: true,
      reasons: expect.arrayContaining(['te quita 11 puntos']),
      playedFacts: expect.arrayContaining([{ type: 'sheds-points', points: 6 }]),
    },
  ]);
  expect(await review(play(lost(), '6-5'), 0, quick)).toMatchObject([
    { pointsLost: 0, isMistake: false },
  ]);
});

it('does not call a loss within the noise a mistake', async () => {
  const moves = await review(game, 0, { rollouts: 20 });
  const unsure = moves.filter(
    ({ pointsLost, uncertainty }) => pointsLost > 1 && pointsLost < uncertainty,
  );
  expect(unsure.length).toBeGreaterThan(0);
  expect(unsure.filter(({ isMistake }) => isMistake)).toEqual([]);
});

it('does not fault a move that gives up points to win the game', async () => {
  for (const [rival, tile] of [
    [1, '4-4'],
    [2, '5-5'],
  ]) {
    expect((await review(play(lastRound(rival), tile), 0, quick)).at(-1)).toMatchObject({
      best: { tile },
      pointsLost: 0,
    });
  }
});

it('judges a move the same, whatever the seat could not see and whatever came after', async () => {
  const after = (hand) => play(deal(['9-5 9-4 9-3 5-1', hand], { rounds: 1 }), '9-3');
  const [first] = await review(after('9-1 8-8 7-7'), 0, quick);
  expect((await review(playOut(after('0-0 2-1 6-2')).at(-1), 0, quick))[0]).toEqual(first);
});

it("judges a variant's game by its engine, and needs it", async () => {
  const engine = createEngine({ name: 'flat', scoreHand: (hand) => hand.length });
  const state = play(lost({ engine }), '6-0', engine);
  expect(await review(throughJson(state), 0, { ...quick, engine })).toMatchObject([
    { pointsLost: 0 },
  ]);
  await expect(review(state, 0)).rejects.toMatchObject({ code: 'wrong-variant' });
});

it('goes through one round alone, if asked to', async () => {
  const all = await review(game, 0, quick);
  const second = await review(game, 0, { ...quick, round: 1 });
  expect(second).toEqual(all.filter(({ round }) => round === 1));
  expect([second.length > 0, second.length < all.length]).toEqual([true, true]);
});

it('stops when its signal fires', async () => {
  const controller = new AbortController();
  const done = [];
  const onProgress = (count) => done.push(count) === 2 && controller.abort('enough');
  await expect(review(game, 0, { ...quick, signal: controller.signal, onProgress })).rejects.toBe(
    'enough',
  );
  expect(done).toEqual([1, 2]);
});

it.each([
  ['a view', [viewFor(game, 0), 0], 'invalid-state'],
  [
    'a sample',
    [sampleState(viewFor(createGame({ players: 2 }), 0), Math.random), 0],
    'sampled-state',
  ],
  ['a seat that is not there', [game, 3], 'invalid-argument'],
  ['a round that has not been played', [game, 0, { round: 2 }], 'invalid-argument'],
  ['an unknown option', [game, 0, { progress: true }], 'unknown-option'],
  ['a callback that is none', [game, 0, { onProgress: 1 }], 'invalid-argument'],
])('refuses %s', async (_, given, code) => {
  await expect(review(...given)).rejects.toMatchObject({ code });
});
