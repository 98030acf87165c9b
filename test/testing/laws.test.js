import * as core from 'chickenfoot-dominoes';
import { arena, easy, hard, medium, playGame, playGameAsync } from 'chickenfoot-dominoes/ai';
import { checkLaws, laws } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cases } from '../effort.js';

const { seed } = fc.readConfigureGlobal();
// For a longer search: LAW_GAMES=100 npx vitest run test/testing/laws.test.js --testTimeout=0
const games = Number(process.env.LAW_GAMES ?? cases(2, 8));

async function check(options) {
  const summary = await checkLaws({
    games,
    seed: `${seed} ${JSON.stringify(options)}`,
    ...options,
  });
  expect(summary.games).toBe(games);
  expect(summary.states).toBeGreaterThan(games);
}

const isScored = ({ results, round }) => results.length > round.index;

/** What the helpers for UIs and hosts promise, beyond the functions of an engine. */
const helperLaws = {
  aFootCountsItsTiles({ state }) {
    const foot = core.openFoot(state);
    if (!foot) return state.round.board.foot === null;
    const { hands, boneyard } = state.round;
    const left = [...hands.flat(), ...boneyard].filter((t) => core.halves(t).includes(foot.value));
    return foot.unplayed === left.length && foot.canFinish === left.length >= foot.missing;
  },
  aViewAnswersAsTheStateDoes({ state, engine }) {
    if (state.phase !== 'playing') return true;
    const view = engine.viewFor(state, state.round.turn);
    const tile = view.hand[state.step % view.hand.length];
    const ends = view.legalActions.filter((play) => play.tile === tile).map(({ end }) => end);
    return [view, state].every((table) => `${engine.fittingEnds(table, tile)}` === `${ends}`);
  },
  aDealOpensAsCommitted({ state, engine }) {
    if (!isScored(state)) return true;
    const commitment = core.commitDeal(engine.stateAt(state, state.round.events[0].step));
    return core.verifyDeal(engine.viewFor(state, null), commitment, core.openDeal(state));
  },
  settlingSumsToZero({ state }) {
    if (!isScored(state)) return true;
    return ['pot', 'per-point'].every(
      (method) => core.settle(state.results.at(-1), { method }).reduce((a, b) => a + b) === 0,
    );
  },
};

describe('the laws hold', () => {
  it.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('under random rules for %i players', (players) =>
    check({ players, laws: { ...laws, ...helperLaws } }),
  );

  it.each(Object.keys(core.presets))('under the %s preset', (name) =>
    check({ rules: { ...core.presets[name], rounds: 2 } }),
  );

  it.each(['one', 'until-playable'])(
    'for the tracker at every step, where a last double is forbidden and the draw is %s',
    (draw) =>
      check({
        rules: { set: 6, handSize: 2, goOutOnDouble: 'forbidden', draw, rounds: 7 },
        laws: { everyStep: (moment) => laws.trackerTellsTheTruth(moment) },
      }),
  );

  it.each([
    { draw: 'by-choice', drawnTile: 'may-keep' },
    { draw: 'until-playable', drawnTile: 'may-keep' },
    { draw: 'until-playable', drawnTile: 'waits' },
    { playAgain: 'always', missedCall: 2 },
    { playAgain: 'after-double', deadFoot: 'releases', reserve: 3 },
  ])('for the tracker at every step, under %j', (rules) =>
    check({
      rules: { set: 6, handSize: 3, rounds: 7, targetScore: null, ...rules },
      laws: { everyStep: (moment) => laws.trackerTellsTheTruth(moment) },
    }),
  );

  const variant = core.createEngine({
    name: 'every-hook',
    allows: ({ tile, end }, { hand, drawn }) =>
      (tile.length + end.at(-1) * 3 + hand.length + (drawn ? 1 : 0)) % 4 > 0,
    turnOrder: (seat, { board, handSizes }) =>
      (seat + board.tiles.length + handSizes[seat]) % handSizes.length,
    nextSeat: ({ seat }, { next, handSizes }) => (handSizes[next] % 3 ? next : seat),
    scoreRound: (scores, { wentOut, round }) =>
      scores.map((score, seat) => score - (wentOut ?? seat) * round),
    scoreHand: (hand, { points, center }) => points - 3 * hand.length + (center ?? 1),
  });

  it.each([undefined, variant])('for the news at every step, case %#', (engine) =>
    check({
      engine,
      rules: { set: 6, rounds: 2 },
      laws: { everyStep: (moment) => laws.newsKeepsViewsCurrent(moment) },
    }),
  );

  it.each([easy(), medium(), hard({ rollouts: 8 })])(
    'for $name, with and without a variant',
    async (strategy) => {
      await check({ strategy, rules: { rounds: 1 } });
      await check({ strategy, rules: { rounds: 2, set: 7 }, engine: variant });
    },
  );

  it('in the games that the drivers and the arena play in a variant', async () => {
    const seen = new Set();
    const watcher = {
      name: 'watcher',
      choose: (view) => seen.add(view.variant) && view.legalActions[0],
    };
    const strategies = [watcher, medium(), hard({ rollouts: 8 })];
    const options = { strategies, engine: variant, rules: { set: 6, rounds: 2 } };
    arena({ ...options, seeds: 2 });
    expect([...seen]).toEqual([variant.name]);
    const game = playGame({ ...options, seed });
    expect(await playGameAsync({ ...options, seed })).toEqual(game);
    const summary = await checkLaws({ engine: variant, save: variant.saveGame(game) });
    expect(summary.states).toBe(game.step + 1);
  });
});
