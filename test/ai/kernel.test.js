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
import { has } from '../../src/ai/hard/kernel/bits.ts';
import { At, Hand, Most, NoPlay, Rule, Style, Table } from '../../src/ai/hard/kernel/layout.ts';
import {
  kernelMove,
  kernelStage,
  kernelTile,
  loadTable,
  loadView,
  takeTiles,
  tilesOf,
} from '../../src/ai/hard/kernel/load.ts';
import { chooseMove } from '../../src/ai/hard/kernel/policy.ts';
import { scoreOf, setStyle } from '../../src/ai/hard/kernel/position.ts';
import { Outcome, playOn } from '../../src/ai/hard/kernel/rollout.ts';
import { fitting, listPlays } from '../../src/ai/hard/kernel/tiles.ts';
import { movesOf as loggedMoves } from '../../src/view/moves.ts';
import { playOut } from '../helpers.js';

const STYLES = [Style.random, Style.greedy, Style.careful, Style.tuned];
const numbers = Array.from({ length: Most.numbers }, (_, number) => number);
const ascending = (list) => [...list].sort((a, b) => a - b);
const starts = arbitraryState({ allOptions: true }).filter((state) => state.phase === 'playing');

/** A position with every hand known. */
function load(state) {
  const position = loadView(viewFor(state, null));
  const { hands, boneyard } = state.round;
  hands.forEach((hand, seat) => {
    takeTiles(position, seat, hand);
    setStyle(position, seat, STYLES[(seat + state.step) % STYLES.length]);
  });
  const drawable = boneyard.slice(0, position[Table.drawable]);
  position.set(drawable.map((tile) => kernelTile(tile)).reverse(), At.boneyard);
  return position;
}

function kernelTable(position, seats) {
  const hand = position[At.turn];
  const count = listPlays(position, hand, fitting(position, hand, At.table));
  const optional = position[Rule.optionalMove + position[At.stage]];
  const hasOption =
    optional === NoPlay.pass || (optional === NoPlay.draw && position[Table.drawable]);
  const sides = (number) => has(position[Table.playable], number) * position[Table.missing];
  return {
    turn: (hand - At.hands) / Hand.length,
    stage: position[At.stage],
    hands: Array.from({ length: seats }, (_, seat) => tilesOf(position, seat).sort()),
    drawable: position[Table.drawable],
    // The sides of a released foot are left uncounted, as no tile is left for them.
    ends: numbers
      .map((n) => position[Table.unplayed + n] && position[Table.ends + n] + sides(n))
      .slice(0, 7),
    unplayed: numbers.slice(0, 7).map((number) => position[Table.unplayed + number]),
    moves: ascending([
      ...position.subarray(At.plays, At.plays + count),
      ...(hasOption ? [optional] : []),
    ]),
  };
}

const movesOf = (state) => distinctActions(state).map((one) => kernelMove(one, state.round.board));

function reducerTable(state) {
  const { turn, hands, boneyard } = state.round;
  const ends = openEnds(state);
  const tiles = [...hands.flat(), ...boneyard].map(halves);
  const unplayed = numbers.slice(0, 7).map((n) => tiles.filter((tile) => tile.includes(n)).length);
  return {
    turn,
    stage: kernelStage(state.round),
    hands: hands.map((hand) => [...hand].sort()),
    drawable: Math.max(0, boneyard.length - state.rules.reserve),
    ends: unplayed.map((count, n) => count && ends.filter(({ value }) => value === n).length),
    unplayed,
    moves: ascending(movesOf(state)),
  };
}

function afterForcedDrawsAndPasses(start) {
  let state = start;
  while (state.phase === 'playing' && distinctActions(state)[0].type !== 'play') {
    expect(distinctActions(state)).toHaveLength(1);
    state = reduce(state, distinctActions(state)[0]);
  }
  return state;
}

/** Plays the round out in both, with the moves that `pick` makes, and compares them at each one. */
function playInStep(start, pick) {
  const position = load(start);
  let outcome = playOn(position, NoPlay.none, 0);
  let state = afterForcedDrawsAndPasses(start);
  while (state.phase === 'playing') {
    const table = reducerTable(state);
    expect(outcome).toBe(Outcome.playing);
    expect(kernelTable(position, state.names.length)).toEqual(table);
    const move = pick(table.moves, position);
    expect(table.moves).toContain(move);
    outcome = playOn(position, move, 0);
    state = afterForcedDrawsAndPasses(
      reduce(state, distinctActions(state)[movesOf(state).indexOf(move)]),
    );
  }
  const { scores, wentOut } = state.results.at(-1);
  const { inner, outer } = state.round.board.tiles.at(-1);
  const wayOut = inner === outer ? Outcome.wentOutOnDouble : Outcome.wentOut;
  expect(outcome).toBe(wentOut === null ? Outcome.blocked : wayOut);
  expect(scores.map((_, seat) => scoreOf(position, seat))).toEqual(scores);
}

it('agrees with the reducer, move for move, under random rules', async () => {
  const property = fc.property(starts, fc.nat(), (state, seed) => {
    const random = createRandom(seed);
    playInStep(state, (moves) => moves[Math.floor(random() * moves.length)]);
  });
  await fc.assert(property, { numRuns: 300 });
});

it('picks only legal moves, in every style', async () => {
  const pick = (_, position) => {
    const hand = position[At.turn];
    return chooseMove(position, hand, fitting(position, hand, At.table), position[At.stage]);
  };
  await fc.assert(
    fc.property(starts, (state) => playInStep(state, pick)),
    { numRuns: 100 },
  );
});

it('knows from the log how the table stood before each move', async () => {
  const tableOf = (position) => [...position.subarray(At.table, Table.length)];
  const property = fc.property(starts, (start) => {
    const states = playOut(start).filter(({ round }) => round.index === start.round.index);
    const view = viewFor(states.at(-1), null);
    const position = loadView(view);
    for (const move of loggedMoves(view.round.events, view).moves.slice(start.step - view.step)) {
      const before = states[move.event.step - 1 - start.step];
      loadTable(position, move, view.rules);
      expect(tableOf(position)).toEqual(tableOf(loadView(viewFor(before, null))));
    }
  });
  await fc.assert(property, { numRuns: 20 });
});
