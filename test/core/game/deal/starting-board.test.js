import * as core from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen, play, playOut, refusal } from '../../../helpers.js';

const SPOKES = ['9-4', '9-1', '9-2', '9-3'];
const position = (board, deal) =>
  core.createGame({
    players: 2,
    rules: { rounds: 1 },
    seed: 'position',
    deals: [
      {
        hands: [
          ['4-1', '4-0', '8-8'],
          ['4-2', '7-7'],
        ],
        board,
        lead: 0,
        ...deal,
      },
    ],
  });

describe('a position', () => {
  const state = position([...SPOKES, { tile: '4-4', end: '9-4:0' }]);

  it('starts in mid-round, with its foot open and nothing to take back', () => {
    expect(core.openFoot(state)).toMatchObject({ tile: '4-4', missing: 3 });
    expect(state).toMatchObject({ step: 0, round: { turn: 0 } });
    expect(state.round.boneyard).toHaveLength(55 - 6 - 5);
    expect([core.previewUndo(state), isDeeplyFrozen(state)]).toEqual([null, true]);
  });

  it('puts a bare tile on the first end that it fits', () => {
    expect(position([...SPOKES, '2|1']).round.board.tiles.at(-1).on).toBe('9-1:0');
  });

  it('proves nothing of any hand, and takes hints', () => {
    const view = core.viewFor(state, 0);
    expect(core.tracker(view).lacks[1]).toEqual([]);
    expect(
      hint(view, { rollouts: 20 })
        .map(({ action }) => action.tile)
        .sort(),
    ).toEqual(['4-0', '4-1']);
  });

  it('saves, undoes and commits like any game', () => {
    const end = playOut(state).at(-1);
    expect(core.loadGame(core.saveGame(end))).toEqual(end);
    expect(core.undo(play(state, '4-1'))).toEqual(state);
    const [commitment, opening] = [core.commitDeal(state), core.openDeal(end)];
    expect(core.verifyDeal(core.viewFor(end, 1), commitment, opening)).toBe(true);
    const moved = { ...opening, board: [...opening.board].reverse() };
    expect(core.verifyDeal(end, commitment, moved)).toBe(false);
  });

  it.each([
    [['9-4', '4-3'], 'board[1]', '9-4:0 is frozen'],
    [[...SPOKES, '8-7'], 'board[4]', '8-7 does not match'],
    [['9-4', '4-9'], 'board[1]', 'already down'],
    [['9-9'], 'board[0]', 'already down'],
    [[{ tile: '9-4', end: '9-9:7' }], 'board[0]', 'not an open end'],
    [[{ tile: '9-4', end: 3 }], 'board[0].end', "an open end's id"],
    [[...SPOKES, '4-1'], 'deals[0]', '4-1 is in deals[0] twice'],
    ['9-4', 'board', 'a list'],
  ])('cannot be %j', (board, field, words) => {
    const error = refusal(() => position(board));
    expect([error.code, error.field.endsWith(field)]).toEqual(['invalid-deal', true]);
    expect(error.message).toContain(words);
  });
});
