import {
  createRandom,
  distinctActions,
  halves,
  openEnds,
  reduce,
  viewFor,
} from 'chickenfoot-dominoes';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { choose, Style } from '../../src/ai/sim/policy.ts';
import * as kernel from '../../src/ai/sim/position.ts';
import { fitting, NO_PLAY, Outcome, playOn } from '../../src/ai/sim/rollout.ts';
import { loadTable, tableBefore } from '../../src/ai/sim/table.ts';

import { playOut } from '../helpers.js';

const { At, Hand, handOf, position, wantedNumbers } = kernel;
const STYLES = [Style.random, Style.greedy, Style.careful, Style.tuned];
const numbers = Array.from({ length: 19 }, (_, number) => number);
const bits = (mask) => numbers.filter((number) => (mask >> number) & 1);

/** The states in which the kernel can start: it has no notion of a pass that is due. */
const starts = arbitraryState().filter(
  (state) => state.phase === 'playing' && !state.round.hasDrawn,
);

function load(state) {
  const { hands, boneyard, turn } = state.round;
  loadTable(
    viewFor(state, null),
    hands.map((_, seat) => STYLES[(seat + state.step) % 4]),
  );
  position[At.turn] = handOf(turn);
  hands.forEach((hand, seat) =>
    hand.forEach((tile) => kernel.take(handOf(seat), kernel.codeOf(tile))),
  );
  kernel.boneyard.set(boneyard.map((tile) => kernel.codeOf(tile)).reverse());
  position[At.stock] = boneyard.length;
}

function kernelTable(seats) {
  const tilesOf = (hand) =>
    numbers.flatMap((high) =>
      bits(position[hand + high]).flatMap((low) => (low <= high ? [`${high}-${low}`] : [])),
    );
  const hand = position[At.turn];
  return {
    turn: (hand - At.hands) / Hand.length,
    hands: Array.from({ length: seats }, (_, seat) => tilesOf(handOf(seat)).sort()),
    boneyard: position[At.stock],
    ends: numbers.map(
      (n) => position[At.ends + n] + (position[At.foot] === n ? position[At.missing] : 0),
    ),
    left: numbers.slice(0, 7).map((number) => position[At.left + number]),
    plays: bits(fitting(hand, wantedNumbers())).flatMap((inner) =>
      bits(position[hand + inner]).map((outer) => (inner << 5) | outer),
    ),
  };
}

const playOf = (state, { tile, end }) =>
  kernel.codeOf(tile, openEnds(state).find(({ id }) => id === end).value);

function reducerTable(state) {
  const { turn, hands, boneyard } = state.round;
  const ends = openEnds(state);
  const unplayed = [...hands.flat(), ...boneyard].map(halves);
  return {
    turn,
    hands: hands.map((hand) => [...hand].sort()),
    boneyard: boneyard.length,
    ends: numbers.map((number) => ends.filter(({ value }) => value === number).length),
    left: numbers
      .slice(0, 7)
      .map((number) => unplayed.filter((tile) => tile.includes(number)).length),
    plays: distinctActions(state)
      .map((play) => playOf(state, play))
      .sort((a, b) => a - b),
  };
}

function afterDrawsAndPasses(start) {
  let state = start;
  while (state.phase === 'playing' && distinctActions(state)[0].type !== 'play') {
    state = reduce(state, distinctActions(state)[0]);
  }
  return state;
}

/** Plays the round out in both, with the plays that `pick` makes, and compares them at each one. */
function playInStep(start, pick) {
  load(start);
  let outcome = playOn(NO_PLAY, 0);
  let state = afterDrawsAndPasses(start);
  while (state.phase === 'playing') {
    const table = reducerTable(state);
    expect(outcome).toBe(Outcome.playing);
    expect(kernelTable(state.names.length)).toEqual(table);
    const play = pick(table.plays);
    expect(table.plays).toContain(play);
    outcome = playOn(play, 1);
    const action = distinctActions(state).find((one) => playOf(state, one) === play);
    state = afterDrawsAndPasses(reduce(state, action));
  }
  const { scores, wentOut } = state.results.at(-1);
  expect(outcome).toBe(wentOut === null ? Outcome.blocked : Outcome.wentOut);
  expect(scores.map((_, seat) => kernel.scoreOf(seat))).toEqual(scores);
}

it('agrees with the reducer, move for move, under random rules', async () => {
  const property = fc.property(starts, fc.nat(), (state, seed) => {
    const random = createRandom(seed);
    playInStep(state, (plays) => plays[Math.floor(random() * plays.length)]);
  });
  await fc.assert(property, { numRuns: 250 });
});

it('picks only legal plays, in every style', async () => {
  const pick = () => choose(position[At.turn], fitting(position[At.turn], wantedNumbers()), 0);
  await fc.assert(
    fc.property(starts, (state) => playInStep(state, pick)),
    { numRuns: 100 },
  );
});

it('keeps the table as it stood before each play', async () => {
  const tableAt = (at) => [...position.subarray(at, at + At.turn)];
  const property = fc.property(starts, (start) => {
    const states = playOut(start).filter(({ round }) => round.index === start.round.index);
    const tables = states.map((state) => {
      loadTable(viewFor(state, null), []);
      return [state.round.board.tiles.length, tableAt(0)];
    });
    const laid = states.at(-1).round.board.tiles.length;
    for (const [tile, table] of tables) {
      if (tile < laid) expect(tableAt(tableBefore(tile))).toEqual(table);
    }
  });
  await fc.assert(property, { numRuns: 20 });
});
