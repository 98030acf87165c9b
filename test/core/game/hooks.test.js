import * as core from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { describe, expect, it, vi } from 'vitest';
import { deal, play, refusal } from '../../helpers.js';

const variant = (hooks) => core.createEngine({ name: 'ours', ...hooks });
const played = (engine, hands, moves, rules) =>
  play(deal(hands, { engine, ...rules }), moves, engine);

describe('drawn', () => {
  const engine = variant({ allows: ({ tile }, { drawn }) => tile !== drawn });

  it("is the tile of this turn's draw, and not of an earlier one", () => {
    const state = played(engine, ['2-2', '9-1 1-1'], 'draw', { top: '9-3' });
    expect(engine.legalActions(state)).toEqual([{ type: 'pass', seat: 0 }]);
    expect(engine.legalActions(play(state, 'pass 9-1', engine))[0].tile).toBe('9-3');
  });

  it('is null when judging a block', () => {
    const noNines = variant({ allows: ({ tile }, { drawn }) => tile === '9-3' && drawn === null });
    expect(played(noNines, ['2-2', '*'], 'draw', { top: '9-3' }).phase).toBe('playing');
  });
});

describe('nextSeat', () => {
  it('sees the table after the play, and is not asked on going out', () => {
    const nextSeat = vi.fn(() => 0);
    const state = played(variant({ nextSeat }), ['9-4 9-3', '9-1', '1-1'], '9-4 9-3');
    expect(state.phase).toBe('round-over');
    expect(nextSeat.mock.calls).toMatchObject([
      [
        { seat: 0, tile: '9-4' },
        { next: 1, handSizes: [1, 1, 1], board: { tiles: { length: 2 } } },
      ],
    ]);
  });

  it("starts a new turn with any answer but the options' own", () => {
    const rules = { playAgain: 'always' };
    const after = (nextSeat) =>
      played(variant({ nextSeat }), ['9-4 2-2', '1-1'], '9-4', rules).round;
    expect(after(() => 0)).toMatchObject({ turn: 0, hasPlayed: true });
    expect(after(() => 1)).toMatchObject({ turn: 1, hasPlayed: false });
  });
});

describe('scoreRound', () => {
  const engine = variant({
    scoreHand: (_, { points }) => 2 * points,
    scoreRound: ([first, second]) => [second + 1, first],
  });

  it('comes after scoreHand and after the winners, and its difference is itemised', () => {
    const [result] = played(engine, ['9-4', '2-1'], '9-4').results;
    expect(result).toMatchObject({ scores: [7, 0], winners: [0] });
    expect(result.hands[1].penalties.map(({ points }) => points)).toEqual([3, -6]);
    expect(engine.scoreRound(['', '2-1']).scores).toEqual([7, 0]);
  });
});

it.each([
  ['nextSeat', () => 2],
  ['nextSeat', () => '1'],
  ['nextSeat', () => JSON.parse('{')],
  ['scoreRound', () => [1]],
  ['scoreRound', () => [1, 2, 3]],
  ['scoreRound', () => ({ 0: 1, 1: 2, length: 2 })],
  ['scoreRound', () => [1, 0.5]],
  ['scoreRound', () => Array(2)],
  ['scoreRound', () => 'ab'],
])('blames %s by name for a bad answer, case %#', (hook, answer) => {
  const moves = () => played(variant({ [hook]: answer }), ['9-4 9-3', '9-1'], '9-4 9-1');
  expect(refusal(moves)).toMatchObject({
    code: 'invalid-variant',
    message: expect.stringContaining(`${hook} in the variant 'ours'`),
  });
});

describe('houseRules', () => {
  it('are printed with the rules in force, also from a view with no engine', () => {
    const engine = variant({ houseRules: ['Partners add their scores.'] });
    expect(engine.describeRules()).toEqual([...core.describeRules(), 'Partners add their scores.']);
    const view = engine.viewFor(engine.createGame({ players: 2 }), 0);
    expect(scoreSheet(view)).toContain('- Partners add their scores.');
  });

  it('that are left out do not pass the variant off as the standard game', () => {
    expect(scoreSheet(variant({}).createGame({ players: 2 }))).toMatch(/^- .*ours/m);
  });

  it.each(['A rule.', [''], [7]])('cannot be %j', (houseRules) => {
    expect(refusal(() => variant({ houseRules })).field).toContain('variant.houseRules');
  });
});
