import * as core from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { arbitrarySetup } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { cases } from '../../effort.js';
import { deal, play, playOut, refusal, throughJson } from '../../helpers.js';

const withOrder = (turnOrder, more) => core.createEngine({ name: 'order', turnOrder, ...more });
const backward = (seat, { handSizes }) => (seat + handSizes.length - 1) % handSizes.length;
const HANDS = ['9-4 4-4 1-1', '9-1 8-6', '2-2 3-3'];

describe('turnOrder', () => {
  const engine = withOrder(backward);
  const start = deal(HANDS, { engine, top: '5-5' });

  it('says who follows a play and a pass alike', () => {
    const turns = ['9-4', '9-4 draw', '9-4 draw pass'].map((moves) => play(start, moves, engine));
    expect(turns.map(({ round }) => round.turn)).toEqual([2, 2, 1]);
  });

  it('gives nextSeat its `next`, and is not asked in the deal or when a seat plays again', () => {
    const [turnOrder, nextSeat] = [vi.fn(backward), vi.fn((_, { next }) => next)];
    const both = withOrder(turnOrder, { nextSeat });
    both.createGame({ players: 3, rules: { center: 'dealt' }, seed: 1 });
    play(deal(HANDS, { engine: both, playAgain: 'always' }), '9-4', both);
    expect(turnOrder).not.toHaveBeenCalled();
    play(deal(HANDS, { engine: both }), '9-4', both);
    expect(nextSeat.mock.calls.map(([, { next }]) => next)).toEqual([0, 2]);
  });

  it('blocks the round when it comes back to a seat that has passed, with nothing to draw', () => {
    const withoutLast = withOrder((seat) => (seat === 0 ? 1 : 0));
    const stuck = deal(['1-1', '2-2', '*'], { engine: withoutLast });
    expect(play(stuck, 'pass', withoutLast).phase).toBe('playing');
    expect(play(stuck, 'pass pass', withoutLast).results[0].wentOut).toBeNull();
  });

  it('does not block it while a seat of that lap holds a tile which it had to keep', () => {
    const forward = withOrder((seat) => 1 - seat);
    const nines = core.tileSet(9).filter((tile) => /^9-[0-35-8]$/.test(tile));
    const rest = core.tileSet(9).filter((tile) => !tile.startsWith('9') && tile !== '1-1');
    const state = forward.createGame({
      players: 2,
      rules: { drawnTile: 'waits', reserve: nines.length },
      deals: [{ hands: [['1-1'], rest], boneyard: ['9-4', ...nines], lead: 0 }],
    });
    expect(play(state, 'draw pass pass 9-4', forward).round.board.tiles).toHaveLength(2);
  });

  it('plays the plain game if it gives the next seat', async () => {
    const forward = withOrder((seat, { handSizes }) => (seat + 1) % handSizes.length);
    const setups = arbitrarySetup({ rules: { set: 6, rounds: 2 } });
    const playsAlike = fc.property(setups, fc.nat(), (setup, seed) => {
      const [plain, varied] = [core, forward].map((one) =>
        playOut(one.createGame({ ...setup, seed }), seed, one).at(-1),
      );
      expect(core.eventsSince(varied)).toEqual(core.eventsSince(plain));
    });
    await fc.assert(playsAlike, { numRuns: cases(30, 300) });
  });

  it('is blamed for an answer that is no seat, after a pass too', () => {
    const bad = withOrder(() => 3);
    const drawn = play(deal(['1-1', '2-2', '3-3'], { engine: bad, top: '5-5' }), 'draw', bad);
    expect(refusal(() => play(drawn, 'pass', bad))).toMatchObject({ code: 'invalid-variant' });
  });

  it('is followed by news with no engine, and saved', () => {
    const state = play(start, '9-4 draw pass', engine);
    const news = throughJson(engine.newsFor(state, 1, 0));
    expect(core.observe(engine.viewFor(start, 1), news)).toEqual(engine.viewFor(state, 1));
    expect(engine.loadGame(engine.saveGame(state))).toEqual(state);
  });

  it('is asked by a search', () => {
    const turnOrder = vi.fn(backward);
    const watched = withOrder(turnOrder);
    const state = deal(['9-4 9-3 1-1', '9-1 8-6', '2-2 3-3'], { engine: watched });
    hint(watched.viewFor(state, 0), { engine: watched, rollouts: 4 });
    expect(turnOrder.mock.calls.length).toBeGreaterThan(4);
  });
});

describe('the scoring hooks', () => {
  const engine = core.createEngine({
    name: 'by-round',
    scoreHand: (hand, { points, center }) => (hand.length ? points + (center ?? 100) : 0),
    scoreRound: (scores, { round }) => scores.map((score) => score * (round === 1 ? 2 : 1)),
  });
  const deals = [9, 8].map((center) => ({ hands: [[`${center}-1`], ['2-2']], lead: 0 }));
  const start = engine.createGame({ players: 2, rules: { rounds: 2 }, seed: 1, deals });
  const SCORES = [
    [0, 4 + 9],
    [0, (4 + 8) * 2],
  ];
  const scoresOf = (rounds) => rounds.map(({ scores }) => scores);

  it('get the round and its center, in a game, at a real table and on a scorecard', () => {
    expect(scoresOf(play(start, '9-1 next 8-1', engine).results)).toEqual(SCORES);
    const view = engine.observe(engine.viewFor(play(start, '9-1 next', engine), 0), [
      { type: 'play', seat: 0, tile: '8-1' },
      { type: 'shown', hands: ['', '2-2'] },
    ]);
    expect(scoresOf(view.results)).toEqual(SCORES);
    const card = engine.recordRound(engine.createScorecard({ players: 2 }), ['', '2-2']);
    expect(scoresOf(engine.recordRound(card, ['', '2-2']).rounds)).toEqual(SCORES);
  });

  it('get null for both outside a game', () => {
    expect(engine.scoreHand('2-2').total).toBe(104);
    expect(engine.scoreRound(['', '2-2']).scores).toEqual([0, 104]);
  });

  it("get each seat's total before the round, and whose hand it is", () => {
    const scoreHand = vi.fn((_, { points }) => points);
    const scoreRound = vi.fn((scores) => scores);
    const spy = core.createEngine({ name: 'spy', scoreHand, scoreRound });
    play(spy.createGame({ players: 2, deals, startingTotals: [7, 0] }), '9-1 next 8-1', spy);
    expect(scoreHand.mock.lastCall[1]).toMatchObject({ seat: 1, totals: [7, 4] });
    expect(scoreRound.mock.calls.map(([, { totals }]) => totals)).toEqual([
      [7, 0],
      [7, 4],
    ]);
    spy.scoreRound(['', '2-2']);
    expect(scoreRound.mock.lastCall[1].totals).toBeNull();
  });

  it.each([
    [
      2,
      [0, 104],
      (scores, { round }) => scores.map((score) => (round === null ? score : 2 * score)),
    ],
    [3, [0, 13], (scores, { totals }) => scores.map((score) => (totals ? 2 * score : score))],
  ])(
    'leave a round of a save in format %i as they scored it when told less',
    (version, old, scoreRound) => {
      const scoreHand = (hand, { points, center }) => (hand.length ? points + (center ?? 100) : 0);
      const grown = core.createEngine({ name: 'by-round', scoreHand, scoreRound });
      const save = JSON.parse(engine.saveGame(play(start, '9-1 next', engine)));
      const opened = grown.loadGame({ ...save, version, scores: [old] });
      const end = play(opened, '8-1', grown);
      expect(scoresOf(end.results)).toEqual([old, [0, 24]]);
      expect(grown.loadGame(grown.saveGame(throughJson(end)))).toEqual(end);
      expect(grown.undo(opened).results).toEqual(opened.results);
      const edited = { ...save, version, scores: [[0, 5]] };
      expect(refusal(() => grown.loadGame(edited)).code).toBe('inconsistent-save');
    },
  );
});
