import {
  commitDeal,
  createEngine,
  createGame,
  createRandom,
  halves,
  legalActions,
  reduce,
  saveGame,
  undo,
  viewFor,
} from 'chickenfoot-dominoes';
import { playGame, sampleState } from 'chickenfoot-dominoes/ai';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { heaviest } from '../../../scripts/arena/heaviest.js';
import { BONEYARD, hiddenOf, neverDealt } from '../../../src/ai/search/guesses/slots.ts';
import { knowledgeOf } from '../../../src/core/view/knowledge.ts';
import { cases } from '../../effort.js';
import {
  deal,
  hasFrozenPart,
  isDeeplyFrozen,
  play,
  playOut,
  refusal,
  throughJson,
} from '../../helpers.js';

const plain = { createGame, reduce, viewFor };
const picky = createEngine({
  name: 'picky',
  houseRules: ['Some tiles wait.'],
  allows: ({ tile }, { hand }) => (halves(tile)[0] + hand.length) % 3 > 0,
});
const seatIn = (state, pick) => [...state.names.keys(), null][pick % (state.names.length + 1)];
const samples = (view, count) => {
  const random = createRandom('samples');
  return Array.from({ length: count }, () => sampleState(view, random));
};
const share = (states, test) => states.filter(test).length / states.length;

/** Deals the round again as the sample says that it was dealt, and makes the same moves. */
function replayRound({ round, rules, names }) {
  const hands = round.hands.map((hand) => [...hand]);
  const boneyard = [...round.boneyard];
  const actions = [];
  for (const { type, seat, tile, tiles, end } of [...round.events].reverse()) {
    if (type === 'played') hands[seat].push(tile);
    if (type === 'drew') boneyard.unshift(...hands[seat].splice(hands[seat].indexOf(tile), 1));
    if (type === 'missed-call') {
      hands[seat] = hands[seat].filter((held) => !tiles.includes(held));
      boneyard.unshift(...tiles);
      actions.unshift({ type });
    }
    if (type === 'played') actions.unshift({ type: 'play', seat, tile, end });
    if (type === 'drew' || type === 'passed')
      actions.unshift({ type: type === 'drew' ? 'draw' : 'pass', seat });
  }
  const { center } = round;
  const deals = [
    { hands, boneyard, center, lead: round.events[0].first, board: round.events[0].board },
  ];
  const start = createGame({ players: names, rules: { ...rules, rounds: [center] }, deals });
  // The sample may be a world in which the round was blocked a few passes ago.
  return actions.reduce(
    (state, action) =>
      state.phase !== 'playing' && action.type === 'pass' ? state : reduce(state, action),
    start,
  );
}

describe('sampleState', () => {
  it.each([
    ['the options', undefined],
    ['a variant', picky],
  ])('gives the seat the same view back, under %s', async (_, engine) => {
    const { viewFor: see } = engine ?? plain;
    const property = fc.property(arbitraryState({ engine }), fc.nat(), (state, pick) => {
      const view = see(state, seatIn(state, pick));
      const sample = sampleState(view, createRandom(pick));
      expect(see(sample, view.seat)).toEqual(view);
      const everyTile = ({ round }) => [...round.hands.flat(), ...round.boneyard].sort();
      expect(everyTile(sample)).toEqual(everyTile(state));
      expect(Object.keys(sample).sort()).toEqual([...Object.keys(state), 'sampled'].sort());
      expect(Object.keys(sample.round).sort()).toEqual(Object.keys(state.round).sort());
    });
    await fc.assert(property, { numRuns: cases(20, 150) });
  });

  it('is a world in which every draw and pass so far was legal', async () => {
    // A seat with one tile may have stopped drawing for the tile that it drew, or for a double that it
    // had to hold back. Neither is proved, so a guess may have neither.
    const isUnprovable = ({ draw, drawnTile, goOutOnDouble }) =>
      draw === 'until-playable' && drawnTile !== 'must-play' && goOutOnDouble === 'forbidden';
    const states = arbitraryState().filter(({ rules }) => !isUnprovable(rules));
    const property = fc.property(states, fc.nat(), (state, pick) => {
      const sample = sampleState(viewFor(state, seatIn(state, pick)), createRandom(pick));
      const sorted = ({ round }) => round.hands.map((hand) => [...hand].sort());
      expect(sorted(replayRound(sample))).toEqual(sorted(sample));
    });
    await fc.assert(property, { numRuns: cases(30, 200) });
  });

  it('never rules out where the tiles really are', async () => {
    const property = fc.property(arbitraryState(), fc.nat(), (state, pick) => {
      const view = viewFor(state, seatIn(state, pick));
      const { tiles, slots } = hiddenOf(
        view,
        knowledgeOf(view.round.events, view),
        neverDealt(view),
      );
      const { events, hands, boneyard } = state.round;
      const takenAt = (step) =>
        events.flatMap((one) => (one.step === step ? (one.tiles ?? one.tile ?? []) : []));
      const dealtTo = (seat) => {
        const own = events.filter((event) => event.seat === seat);
        const drawn = own.flatMap(
          ({ type, tile, tiles }) => tiles ?? (type === 'drew' ? tile : []),
        );
        const played = own.flatMap(({ type, tile }) => (type === 'played' ? tile : []));
        return [...hands[seat], ...played].filter((tile) => !drawn.includes(tile));
      };
      for (const { seat, step, allows } of slots) {
        const truth = seat === BONEYARD ? boneyard : step ? takenAt(step) : dealtTo(seat);
        expect(truth.filter((tile) => !allows[tiles.indexOf(tile)])).toEqual([]);
      }
    });
    await fc.assert(property, { numRuns: cases(30, 200) });
  });

  it('finds a deal that fits at a crowded table, whatever the random source', () => {
    const rules = { set: 18, handSize: 15, draw: 'until-playable', rounds: 1 };
    const states = playOut(createGame({ players: 12, rules, seed: 3 })).slice(-cases(4, 40), -1);
    for (const state of states) {
      const view = viewFor(state, null);
      expect(
        viewFor(
          sampleState(view, () => 0),
          null,
        ),
      ).toEqual(view);
    }
  });

  it('shows the true hands once the round is over', () => {
    const over = playOut(createGame({ players: 3, rules: { rounds: 1 }, seed: 1 })).at(-1);
    const sorted = ({ round }) => round.hands.map((hand) => [...hand].sort());
    expect(sorted(sampleState(viewFor(over, 0), createRandom(1)))).toEqual(sorted(over));
  });

  it('gives each possible tile its fair chance', () => {
    const state = play(deal(['1-0', '6-1'], { set: 6, top: '2-0', lead: 0 }), 'draw pass');
    const drawn = samples(viewFor(state, 1), 1500);
    // Seat 0 holds two of the 21 tiles without a six.
    for (const tile of ['0-0', '5-5', '4-1']) {
      expect(share(drawn, ({ round }) => round.hands[0].includes(tile))).toBeCloseTo(2 / 21, 1.3);
    }
    expect(share(drawn, ({ round }) => round.hands[0].some((tile) => tile[0] === '6'))).toBe(0);
    expect(share(drawn, ({ round }) => round.boneyard[0] === '6-5')).toBeCloseTo(1 / 24, 1.5);
  });

  it('doubts that a seat holds a heavy tile which it could have played', () => {
    const state = play(deal(['9-1 2-2 3-3 4-4 5-5 6-6 7-7', '0-0']), '9-1');
    const drawn = samples(viewFor(state, 1), 1500);
    const holds = (tile) => share(drawn, ({ round }) => round.hands[0].includes(tile));
    expect(holds('9-8')).toBeLessThan(holds('8-7') / 3);
  });

  it('judges a play by the whole hand that it came from', () => {
    const state = play(deal(['6-1 3-3 4-4 5-5', '0-0'], { set: 6 }), '6-1');
    const others = samples(viewFor(state, 1), 1500)
      .map(({ round }) => round.hands[0])
      .filter((hand) => hand.includes('6-2'))
      .map((hand) => hand.filter((tile) => tile !== '6-2').flatMap(halves));
    const holdsOnly = (one, other) =>
      share(others, (numbers) => numbers.includes(one) && !numbers.includes(other));
    // Keeping the heavier 6-2 makes sense with a 1 to follow the 6-1, and none with a 2.
    expect(holdsOnly(2, 1)).toBeLessThan(holdsOnly(1, 2) / 5);
  });

  it("keeps a higher double out of the hands as dealt, under 'highest-held'", () => {
    const games = Array.from({ length: 40 }, (_, seed) =>
      createGame({ players: 4, rules: { center: 'highest-held' }, seed }),
    );
    const state = games.find(({ round }) => round.center < 8);
    for (const { round } of samples(viewFor(state, null), 50)) {
      expect(round.boneyard).toEqual(expect.arrayContaining(['9-9', '8-8']));
    }
  });

  it('can be played to the end of the game, but has no past to save', () => {
    const state = play(deal(['9-1 2-2', '9-2 3-3'], { rounds: 2 }), '9-1');
    const [sample] = samples(viewFor(state, 1), 1);
    expect(sample.seed).not.toBe(state.seed);
    expect(playGame({ strategies: [heaviest(), heaviest()], state: sample }).results).toHaveLength(
      2,
    );
    const later = reduce(sample, legalActions(sample)[0]);
    for (const call of [saveGame, undo, commitDeal]) {
      expect(refusal(() => call(later)).code).toBe('sampled-state');
    }
  });

  it("is frozen, repeats for a seed, and leaves the caller's view alone", () => {
    const view = throughJson(viewFor(createGame({ players: 3, seed: 1 }), 2));
    const [sample, another] = samples(view, 2);
    expect(isDeeplyFrozen(sample)).toBe(true);
    expect(hasFrozenPart(view)).toBe(false);
    expect(samples(view, 1)).toEqual([sample]);
    expect(another.round.hands).not.toEqual(sample.round.hands);
  });

  it('refuses a state, a bad random source, and a view that no deal fits', () => {
    const state = play(deal(['1-0 2-0', '*'], { set: 6 }), 'pass');
    const view = viewFor(state, 1);
    expect(refusal(() => sampleState(state, Math.random)).code).toBe('invalid-state');
    expect(refusal(() => sampleState(view)).field).toBe('random');
    expect(refusal(() => sampleState(view, () => 1)).field).toBe('random');
    const hand = view.hand.map((tile) => (tile === '6-5' ? '1-0' : tile));
    for (const forged of [
      { ...view, hand },
      { ...view, hand: [] },
    ]) {
      expect(refusal(() => sampleState(forged, Math.random)).code).toBe('invalid-state');
    }
  });
});
