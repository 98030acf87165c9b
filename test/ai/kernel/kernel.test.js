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
import { afterEach, expect, it, vi } from 'vitest';
import { has } from '../../../src/ai/kernel/bits.ts';
import * as dealing from '../../../src/ai/kernel/move-tiles.ts';
import { At, HandAt, Max, NoPlay, RuleAt, TableAt } from '../../../src/ai/kernel/offsets.ts';
import { StyleIndex } from '../../../src/ai/kernel/styles.ts';
import {
  encodeMove,
  encodeStage,
  encodeTile,
  loadTable,
  loadView,
  addTiles,
  tilesOf,
} from '../../../src/ai/kernel/convert.ts';
import { chooseMove } from '../../../src/ai/kernel/policy.ts';
import { scoreOf, setStyle } from '../../../src/ai/kernel/simulation.ts';
import { Outcome, playOn } from '../../../src/ai/kernel/play-on.ts';
import { playableNumbers, listPlays } from '../../../src/ai/kernel/move-tiles.ts';
import { movesOf as loggedMoves } from '../../../src/core/view/knowledge.ts';
import { cases } from '../../effort.js';
import { playOut } from '../../helpers.js';

const STYLES = [StyleIndex.random, StyleIndex.heaviestTile, StyleIndex.medium, StyleIndex.tuned];
const numbers = Array.from({ length: Max.numbers }, (_, number) => number);
const ascending = (list) => [...list].sort((a, b) => a - b);
const starts = arbitraryState().filter((state) => state.phase === 'playing');

const { drawTile } = dealing;

afterEach(() => vi.restoreAllMocks());

/** A simulation with every hand known. */
function load(state) {
  const sim = loadView(viewFor(state, null));
  const { hands, boneyard } = state.round;
  hands.forEach((hand, seat) => {
    addTiles(sim, seat, hand);
    setStyle(sim, seat, STYLES[(seat + state.step) % STYLES.length]);
  });
  // The kernel draws in an order of its own. Here it is given the reducer's tiles instead.
  const tiles = boneyard.map((tile) => encodeTile(tile));
  vi.spyOn(dealing, 'drawTile').mockImplementation((...given) => {
    drawTile(...given);
    return tiles.shift();
  });
  return sim;
}

function kernelTable(sim, seats) {
  const hand = sim[At.turn];
  const count = listPlays(sim, hand, playableNumbers(sim, hand, At.table));
  const optional = sim[RuleAt.optionalMove + sim[At.stage]];
  const hasOption = optional === NoPlay.pass || (optional === NoPlay.draw && sim[TableAt.drawable]);
  const sides = (number) => has(sim[TableAt.playable], number) * sim[TableAt.missing];
  return {
    turn: (hand - At.hands) / HandAt.length,
    stage: sim[At.stage],
    hands: Array.from({ length: seats }, (_, seat) => tilesOf(sim, seat).sort()),
    drawable: sim[TableAt.drawable],
    // The sides of a released foot are left uncounted, as no tile is left for them.
    ends: numbers
      .map((n) => sim[TableAt.unplayed + n] && sim[TableAt.ends + n] + sides(n))
      .slice(0, 7),
    unplayed: numbers.slice(0, 7).map((number) => sim[TableAt.unplayed + number]),
    moves: ascending([
      ...sim.subarray(At.plays, At.plays + count),
      ...(hasOption ? [optional] : []),
    ]),
  };
}

const movesOf = (state) => distinctActions(state).map((one) => encodeMove(one, state.round.board));

function reducerTable(state) {
  const { turn, hands, boneyard } = state.round;
  const ends = openEnds(state);
  const tiles = [...hands.flat(), ...boneyard].map(halves);
  const unplayed = numbers.slice(0, 7).map((n) => tiles.filter((tile) => tile.includes(n)).length);
  return {
    turn,
    stage: encodeStage(state.round),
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
  const sim = load(start);
  let outcome = playOn(sim, NoPlay.none, 0);
  let state = afterForcedDrawsAndPasses(start);
  while (state.phase === 'playing') {
    const table = reducerTable(state);
    expect(outcome).toBe(Outcome.playing);
    expect(kernelTable(sim, state.names.length)).toEqual(table);
    const move = pick(table.moves, sim);
    expect(table.moves).toContain(move);
    outcome = playOn(sim, move, 0);
    state = afterForcedDrawsAndPasses(
      reduce(state, distinctActions(state)[movesOf(state).indexOf(move)]),
    );
  }
  const { scores, wentOut } = state.results.at(-1);
  const { inner, outer } = state.round.board.tiles.at(-1);
  const wayOut = inner === outer ? Outcome.wentOutOnDouble : Outcome.wentOut;
  expect(outcome).toBe(wentOut === null ? Outcome.blocked : wayOut);
  expect(scores.map((_, seat) => scoreOf(sim, seat))).toEqual(scores);
}

it('agrees with the reducer, move for move, under random rules', async () => {
  const property = fc.property(starts, fc.nat(), (state, seed) => {
    const random = createRandom(seed);
    playInStep(state, (moves) => moves[Math.floor(random() * moves.length)]);
  });
  await fc.assert(property, { numRuns: cases(50, 600) });
});

it('picks only legal moves, in every style', async () => {
  const pick = (_, sim) => {
    const hand = sim[At.turn];
    return chooseMove(sim, hand, playableNumbers(sim, hand, At.table), sim[At.stage]);
  };
  await fc.assert(
    fc.property(starts, (state) => playInStep(state, pick)),
    { numRuns: cases(20, 200) },
  );
});

it('knows from the log how the table stood before each move', async () => {
  const tableOf = (sim) => [...sim.subarray(At.table, TableAt.length)];
  const property = fc.property(starts, (start) => {
    const states = playOut(start).filter(({ round }) => round.index === start.round.index);
    const view = viewFor(states.at(-1), null);
    const sim = loadView(view);
    for (const move of loggedMoves(view.round.events, view).moves.slice(start.step - view.step)) {
      const before = states[move.event.step - 1 - start.step];
      loadTable(sim, move, view.rules);
      expect(tableOf(sim)).toEqual(tableOf(loadView(viewFor(before, null))));
    }
  });
  await fc.assert(property, { numRuns: cases(8, 40) });
});
