import * as core from 'chickenfoot-dominoes';
import { describe, expect, it, vi } from 'vitest';
import { actionFor, deal, play, playOut, refusal } from '../../helpers.js';

const { createEngine, createGame } = core;
const noFours = createEngine({ name: 'no-fours', allows: ({ tile }) => !tile.includes('4') });
const doubled = createEngine({
  name: 'doubled',
  scoreHand: (hand, { points }) => (hand.length ? 2 * points : -5),
});

describe('allows', () => {
  const state = deal(['9-4 2-2', '9-1 3-3'], { engine: noFours, top: '5-5' });

  it('makes a play that it refuses count as not fitting', () => {
    expect(noFours.legalActions(state)).toEqual([{ type: 'draw', seat: 0 }]);
    expect(noFours.distinctActions(state)).toEqual([{ type: 'draw', seat: 0 }]);
    expect(noFours.fittingEnds(state, '9-4')).toEqual([]);
    expect(noFours.tryReduce(state, actionFor(state, '9-4')).error.code).toBe('not-allowed');
    expect(noFours.whyRefused(state, actionFor(state, '9-4')).message).toContain('9-4 on 9-9:0');
  });

  it('needs no engine on the client, whose view lists what is legal', () => {
    const view = noFours.viewFor(state, 0);
    expect(core.whyRefused(view, actionFor(state, '9-4')).code).toBe('not-allowed');
    expect(core.fittingEnds(view, '9-4')).toEqual([]);
  });

  it("counts off turn through the engine's own fittingEnds", () => {
    const waiting = noFours.viewFor(play(state, 'draw pass', noFours), 0);
    expect(noFours.fittingEnds(waiting, '9-4')).toEqual([]);
    expect(refusal(() => core.fittingEnds(waiting, '9-4')).code).toBe('wrong-variant');
  });

  it('keeps a draw from proving a lack', () => {
    expect(core.tracker(noFours.viewFor(play(state, 'draw pass', noFours), 1)).lacks[0]).toEqual(
      [],
    );
    const scoredOnly = play(
      deal(['2-2', '9-1'], { engine: doubled, top: '5-5' }),
      'draw pass',
      doubled,
    );
    expect(core.tracker(doubled.viewFor(scoredOnly, 1)).lacks[0]).toEqual([9]);
  });

  it('can block a round as it is dealt', () => {
    const engine = createEngine({ name: 'nothing', allows: () => false });
    const blocked = deal(['9-1', '*'], { engine });
    expect(blocked).toMatchObject({ phase: 'round-over', step: 0, results: [{ wentOut: null }] });
    expect(engine.loadGame(engine.saveGame(blocked))).toEqual(blocked);
  });

  it('is shown the play and what its seat can see', () => {
    const allows = vi.fn(() => true);
    const engine = createEngine({ name: 'spy', allows });
    const game = deal(['9-4 2-2', '9-1'], { engine });
    engine.reduce(game, { type: 'play', seat: 0, tile: '4-9', end: '9-9:2', step: 0 });
    expect(allows.mock.calls).toStrictEqual([
      [
        { type: 'play', seat: 0, tile: '9-4', end: '9-9:2' },
        { hand: ['9-4', '2-2'], board: game.round.board, rules: game.rules, drawn: null },
      ],
    ]);
  });
});

describe('scoreHand', () => {
  it('scores every hand, and the difference is itemised', () => {
    const [result] = play(deal(['9-1', '0-0 2-1'], { engine: doubled }), '9-1', doubled).results;
    expect(result.scores).toEqual([-5, 106]);
    expect(result.hands[1].penalties.at(-1)).toEqual({ kind: 'variant', tile: null, points: 53 });
  });

  it('scores typed hands too, with any penalty for going out on top', () => {
    expect(doubled.scoreHand('2-1').total).toBe(6);
    const options = { rules: { goOutOnDouble: 'penalty' }, wentOutOnDouble: true };
    expect(doubled.scoreRound(['', '2-1'], options).scores).toEqual([45, 6]);
  });
});

describe('an engine', () => {
  const last = playOut(
    noFours.createGame({ players: 2, rules: { rounds: 2 }, seed: 1 }),
    0,
    noFours,
  ).at(-1);

  it('saves, loads and undoes its own games', () => {
    expect(last.variant).toBe(noFours.name);
    expect(noFours.loadGame(noFours.saveGame(last))).toEqual(last);
    expect(noFours.undo(last)).toEqual(noFours.stateAt(last, last.step - 1));
  });

  it.each([
    'reduce',
    'legalActions',
    'viewFor',
    'saveGame',
    'stateAt',
    'undo',
    'distinctActions',
    'fittingEnds',
  ])("refuses another engine's state in %s", (name) => {
    expect(refusal(() => core[name](last))).toMatchObject({
      code: 'wrong-variant',
      message: expect.stringContaining("variant 'no-fours'"),
    });
    expect(refusal(() => doubled[name](last)).code).toBe('wrong-variant');
    expect(refusal(() => doubled[name](createGame({ players: 2 }))).message).toContain(
      'state has no variant',
    );
  });

  it("refuses another engine's save", () => {
    expect(refusal(() => core.loadGame(noFours.saveGame(last)))).toMatchObject({
      code: 'wrong-variant',
      message: expect.stringContaining('This save'),
    });
  });

  it.each([
    [null, 'invalid-variant', 'variant'],
    [{}, 'invalid-variant', 'variant.name'],
    [{ name: 'x', allows: true }, 'invalid-variant', 'variant.allows'],
    [{ name: 'x', scoreHand: 1 }, 'invalid-variant', 'variant.scoreHand'],
    [{ name: 'x', allow: () => true }, 'unknown-option', 'variant.allow'],
  ])('cannot be made from %j', (variant, code, field) => {
    expect(refusal(() => createEngine(variant))).toMatchObject({ code, field });
  });

  it.each([
    [{ allows: () => undefined }, "allows in the variant 'bad' is undefined. Use true or false."],
    [{ scoreHand: () => 1.5 }, "scoreHand in the variant 'bad' is 1.5. Use a whole number."],
    [{ allows: () => JSON.parse('') }, "allows in the variant 'bad' threw: Unexpected"],
  ])('names a hook that misbehaves, case %#', (hooks, words) => {
    const engine = createEngine({ name: 'bad', ...hooks });
    expect(refusal(() => play(deal(['9-1', '2-2'], { engine }), '9-1', engine))).toMatchObject({
      code: 'invalid-variant',
      message: expect.stringContaining(words),
    });
  });
});
