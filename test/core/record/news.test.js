import * as core from 'chickenfoot-dominoes';
import { createEngine, createGame, halves, newsFor, observe, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal, throughJson } from '../../helpers.js';

const isDouble = (tile) => halves(tile)[0] === halves(tile)[1];
const everyHook = createEngine({
  name: 'every-hook',
  allows: ({ tile }, { drawn, board }) => !(board.foot && tile === drawn),
  nextSeat: ({ tile }, { next, handSizes }) =>
    isDouble(tile) ? (next + 1) % handSizes.length : next,
  scoreHand: (hand, { points }) => points + hand.length - 1,
  scoreRound: (scores) => scores.map((score, seat) => score + scores[(seat + 1) % scores.length]),
});

/** Every state of a game in which every call is missed, and which the host ends in its third round. */
function hostedGame(engine, options) {
  const random = core.createRandom('host');
  const states = [engine.createGame({ players: 3, seed: 5, ...options })];
  for (let state = states[0]; state.phase !== 'game-over'; states.push(state)) {
    const actions = engine.legalActions(state);
    const isMissed = !engine.whyRefused(state, { type: 'missed-call' }) && random() < 0.5;
    const isEnded = state.round.index === 2 && state.round.events.length > 5;
    const chosen = actions[Math.floor(random() * actions.length)];
    const type = isEnded ? 'end-game' : isMissed && 'missed-call';
    state = engine.reduce(state, type ? { type } : chosen);
  }
  return states;
}

describe.each([
  ['the options alone', core],
  ['a variant with every hook', everyHook],
])('news of %s', (_, engine) => {
  it.each([
    { rules: { set: 6, handSize: 4, missedCall: 2, center: 'highest-held' } },
    {
      rules: { set: 6, handSize: 4, playAgain: 'always', center: 'dealt' },
      startingTotals: [9, 0, 1],
    },
    {
      rules: { set: 6, drawnTile: 'waits', block: 'one-stuck', reserve: 10 },
      deals: [
        { hands: [['6-1'], ['1-1'], ['2-2']] },
        { hands: [['5-1'], ['1-1'], ['2-2']], board: ['5-4'] },
      ],
    },
  ])('brings any view up to any later one, with no engine, case %#', (options) => {
    const states = hostedGame(engine, options);
    for (const seat of [0, 2, null]) {
      const views = states.map((state) => engine.viewFor(state, seat));
      const all = throughJson(engine.newsFor(states.at(-1), seat, 0));
      for (const [step, news] of all.entries()) {
        expect(engine.newsFor(states[step + 1], seat, step)).toEqual([news]);
        expect(observe(views[step], news)).toStrictEqual(views[step + 1]);
      }
      const middle = Math.floor(states.length / 2);
      const rest = engine.newsFor(throughJson(states.at(-1)), seat, middle);
      expect(observe(throughJson(views[middle]), rest)).toEqual(views.at(-1));
    }
  });
});

describe('news', () => {
  const states = playOut(createGame({ players: 4, seed: 'news' }));

  it('of a standard game is under 100 kB for a seat, sent a step at a time', () => {
    const sent = states.slice(1).map((state) => JSON.stringify(newsFor(state, 0, state.step - 1)));
    expect(sent.join('').length).toBeLessThan(100_000);
  });

  it('is the same for two games that the seat cannot tell apart', () => {
    const game = (other, top) => play(deal(['9-4 2-2', other], { top }), '9-4 draw pass');
    const [one, two] = [game('8-8 7-7', '1-1'), game('6-6 5-5', '3-3')];
    expect(newsFor(one, 0, 0)).toEqual(newsFor(two, 0, 0));
    expect(newsFor(one, 1, 0)[1]).toEqual({ type: 'draw', seat: 1, step: 1, tile: '1-1' });
  });

  it.each([
    [5, 'heard already'],
    [7, 'is missing'],
  ])('of step %i is refused by a view of step 6', (since, words) => {
    expect(
      refusal(() => observe(viewFor(states[6], 0), newsFor(states[9], 0, since))),
    ).toMatchObject({
      code: 'stale-action',
      field: 'news[0].step',
      facts: { type: 'stale-action', step: 6 },
      message: expect.stringContaining(words),
    });
  });

  it('of a position has its tiles, and can be sent from any round', () => {
    const deals = [
      { hands: [['9-1'], ['2-2']], lead: 0 },
      { hands: [['8-1'], ['2-2']], board: ['8-4'], lead: 0 },
    ];
    const first = createGame({ players: 2, deals });
    const last = play(first, '9-1 next 8-1 next');
    for (const step of [0, 1, 2, 3]) {
      const view = viewFor(core.stateAt(last, step), null);
      expect(observe(view, newsFor(last, null, step))).toEqual(viewFor(last, null));
    }
  });

  it('is empty for a view that is up to date, and refused for a step to come', () => {
    expect(newsFor(states[6], 0, 6)).toEqual([]);
    expect(refusal(() => newsFor(states[6], 0, 7)).field).toBe('sinceStep');
    expect(refusal(() => newsFor(states[6], 4, 0)).field).toBe('seat');
    expect(refusal(() => newsFor(viewFor(states[6], 0), 0, 0)).code).toBe('invalid-state');
  });

  it("of a variant comes from its engine, and the hooks' answers are checked", () => {
    const [start, next] = hostedGame(everyHook, {});
    expect(refusal(() => newsFor(next, 0, 0)).code).toBe('wrong-variant');
    const [news] = everyHook.newsFor(next, 0, 0);
    for (const answers of [null, { turn: 3 }, { forbidden: 1 }, { score: {} }]) {
      const error = refusal(() => observe(everyHook.viewFor(start, 0), { ...news, answers }));
      expect(error.field).toMatch(/^news\.answers/);
    }
  });
});
