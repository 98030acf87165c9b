import { legalActions, openEnds, openFoot, reduce, winners } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../../helpers.js';

const playable = (state) =>
  openEnds(state)
    .filter((end) => end.playable)
    .map((end) => end.value);
const types = (state) => legalActions(state).map((action) => action.type);

describe('the center', () => {
  it('needs all its spokes before anything else is played on', () => {
    const state = play(deal(['9-1 9-3 2-1 8-8', '9-2 9-4 7-7']), '9-1 9-2 9-3');
    expect(playable(state)).toEqual([9]);
    expect(openFoot(state)).toEqual({
      tile: '9-9',
      value: 9,
      isCenter: true,
      missing: 1,
      unplayed: 6,
      canFinish: true,
    });
    const open = play(state, '9-4');
    expect(playable(open)).toEqual([1, 2, 3, 4]);
    expect(openFoot(open)).toBeNull();
  });

  it.each([2, 3, 4, 5, 6])('has an end of its own for each of %i spokes', (spokes) => {
    const ids = Array.from({ length: spokes }, (_, side) => `9-9:${side}`);
    expect(legalActions(deal(['9-1 2-2', '3-3'], { spokes }))).toEqual(
      ids.map((end) => ({ type: 'play', seat: 0, tile: '9-1', end })),
    );
  });
});

describe('a foot', () => {
  const hands = ['9-6 6-4 4-3 4-2 5-1', '9-1 4-4 4-0 1-1 8-8'];
  const opened = play(deal(hands, { spokes: 2 }), '9-6 9-1 6-4');

  it('freezes the board from 4-4 until its third toe', () => {
    const steps = ['', '4-4', '4-4 4-3', '4-4 4-3 4-0', '4-4 4-3 4-0 4-2'].map((moves) =>
      play(opened, moves),
    );
    expect(steps.map(playable)).toEqual([[1, 4], [4, 4, 4], [4, 4], [4], [1, 3, 0, 2]]);
    expect(steps.map((state) => openFoot(state)?.missing)).toEqual([undefined, 3, 2, 1, undefined]);
  });

  it('lets a player pick the left, middle or right toe', () => {
    expect(openEnds(play(opened, '4-4 4-3@4-4:1'))).toEqual([
      { id: '9-1:0', value: 1, playable: false },
      { id: '4-4:0', value: 4, playable: true },
      { id: '4-4:2', value: 4, playable: true },
      { id: '4-3:0', value: 3, playable: false },
    ]);
  });

  it.each([1, 2])('can be set to need %i', (toes) => {
    const state = deal(['5-1', '8-8'], { spokes: 2, toes, board: '9-6 9-1 6-4 4-4' });
    expect(openFoot(state)).toMatchObject({ tile: '4-4', isCenter: false, missing: toes });
  });

  it('keeps the ids of its ends all round', () => {
    const { board } = play(opened, '4-4 4-3@4-4:2').round;
    expect(board.tiles.slice(-2)).toEqual([
      { tile: '4-4', on: '6-4:0', inner: 4, outer: 4, seat: 1 },
      { tile: '4-3', on: '4-4:2', inner: 4, outer: 3, seat: 0 },
    ]);
    expect(board.ends.map(({ id }) => id)).toEqual(['9-1:0', '4-4:0', '4-4:1', '4-3:0']);
  });
});

describe('a foot that can never be finished (ruling 3)', () => {
  // Five of the seven tiles with a 1 are down once 1-1 is, which leaves 4-1 and 5-1.
  const footOfOnes = (toes) =>
    deal(['5-5', '4-4'], {
      set: 6,
      spokes: 2,
      toes,
      board: '6-1 6-0 2-1 3-2 3-1 1-0 1-1',
      lead: 1,
    });

  it('is seen coming by counting', () => {
    expect(openFoot(footOfOnes(3))).toMatchObject({ missing: 3, unplayed: 2, canFinish: false });
    expect(openFoot(footOfOnes(2))).toMatchObject({ missing: 2, unplayed: 2, canFinish: true });
  });

  it('still freezes the board, and the seats draw the boneyard out', () => {
    let state = footOfOnes(3);
    while (state.phase === 'playing') {
      expect(new Set(playable(state))).toEqual(new Set([1]));
      state = reduce(state, legalActions(state)[0]);
    }
    expect(state.round.boneyard).toEqual([]);
    expect(state.results[0].wentOut).toBeNull();
    expect(openFoot(state)).toMatchObject({ missing: 1, unplayed: 0 });
  });
});

describe('turns', () => {
  it('go to the next seat up, wrapping, one tile each', () => {
    const start = deal(['9-1 9-4 1-1', '9-2 2-2', '9-3 3-3'], { lead: 1 });
    const turns = ['', '9-2', '9-2 9-3', '9-2 9-3 9-1'].map(
      (moves) => play(start, moves).round.turn,
    );
    expect(turns).toEqual([1, 2, 0, 1]);
  });

  it('offer a tile by either half', () => {
    const state = deal(['2-1', '5-5'], { spokes: 2, board: '9-1 9-2' });
    expect(legalActions(state).map(({ end }) => end)).toEqual(['9-1:0', '9-2:0']);
    expect(playable(play(deal(['9-1 2-1 8-8', '9-2 5-5'], { spokes: 2 }), '9-1 9-2 2-1'))).toEqual([
      1, 1,
    ]);
  });
});

describe('drawing and passing (ruling 1)', () => {
  const hands = ['2-1', '9-8 7-7'];

  it('draws one tile, which must be played if it fits', () => {
    const start = deal(hands, { top: '9-3' });
    expect(legalActions(start)).toEqual([{ type: 'draw', seat: 0 }]);
    const drawn = play(start, 'draw');
    expect(drawn.round.hands[0]).toEqual(['2-1', '9-3']);
    expect(new Set(types(drawn))).toEqual(new Set(['play']));
  });

  it('passes if it does not, and may draw again next turn', () => {
    const drawn = play(deal(hands, { top: '4-3' }), 'draw');
    expect(legalActions(drawn)).toEqual([{ type: 'pass', seat: 0 }]);
    expect(types(play(drawn, 'pass 9-8'))).toEqual(['draw']);
  });

  it('lets the next seat draw after a draw and a pass, or a draw and a play', () => {
    expect(types(play(deal(['2-1', '7-7'], { top: '4-3' }), 'draw pass'))).toEqual(['draw']);
    expect(types(play(deal(['2-1', '7-7'], { top: '9-3' }), 'draw 9-3'))).toEqual(['draw']);
  });

  it('keeps the turn and draws again under until-playable', () => {
    const start = deal(hands, { top: '4-3 5-3 9-3', draw: 'until-playable' });
    expect(legalActions(play(start, 'draw draw'))).toEqual([{ type: 'draw', seat: 0 }]);
    expect(legalActions(play(start, 'draw draw draw'))[0]).toMatchObject({ seat: 0, tile: '9-3' });
  });

  it('passes once the boneyard is empty', () => {
    const start = deal(['2-1', '*'], { top: '4-3 5-3', draw: 'until-playable' });
    expect(types(play(start, 'draw draw'))).toEqual(['pass']);
    expect(types(deal(['2-1', '*']))).toEqual(['pass']);
  });
});

describe('the end of a round', () => {
  it('comes when a seat lays its last tile, even with the center unfinished', () => {
    const state = play(deal(['9-1', '9-8 3-1']), '9-1');
    expect(state.phase).toBe('round-over');
    expect(state.results).toMatchObject([
      { center: 9, lead: 0, scores: [0, 21], winners: [0], wentOut: 0 },
    ]);
    expect(playable(state)).toEqual([]);
    expect(legalActions(state)).toEqual([{ type: 'next-round' }]);
  });

  it('is won by the seat that went out, even if another also scores 0 (ruling 6)', () => {
    const state = play(deal(['9-1', '0-0'], { doubleBlank: 0 }), '9-1');
    expect(state.results[0]).toMatchObject({ scores: [0, 0], winners: [0] });
  });

  // Seat 1 holds all the other tiles. Once 1-1 is down, 5-1 is the last tile that could be a toe.
  const beforeBlock = (top) =>
    play(
      deal(['6-1 2-1 3-1 4-1 0-0', '*'], { set: 6, spokes: 2, top }),
      '6-1 6-0 1-2 2-3 3-1 0-1 1-4 1-1',
    );

  it('comes at once on a block, with no lap of passes (ruling 2)', () => {
    const state = play(beforeBlock(''), 'pass');
    expect(state.phase).toBe('playing');
    expect(play(state, '1-5').results).toMatchObject([{ wentOut: null, winners: [0] }]);
  });

  it('can come on the draw that empties the boneyard', () => {
    const state = play(beforeBlock('2-2 3-3'), 'draw pass 1-5');
    expect(state.phase).toBe('playing');
    expect(play(state, 'draw').phase).toBe('round-over');
  });
});

describe('going out on a double', () => {
  const lastTile = (rules, other = '8-8') =>
    deal(['1-1', other], { spokes: 2, board: '9-1 9-2', ...rules });

  it('is allowed by default', () => {
    expect(play(lastTile(), '1-1').results[0]).toMatchObject({ scores: [0, 16], winners: [0] });
  });

  it('counts as not fitting when forbidden, until the seat holds a second tile (ruling 4)', () => {
    const state = lastTile({ goOutOnDouble: 'forbidden', top: '7-6' });
    expect(types(state)).toEqual(['draw']);
    expect(refusal(() => play(state, '1-1')).code).toBe('last-double');
    expect(legalActions(play(state, 'draw'))).toMatchObject([{ seat: 0, tile: '1-1' }]);
  });

  it('does not keep any other last tile in when forbidden', () => {
    expect(play(deal(['9-1', '2-2'], { goOutOnDouble: 'forbidden' }), '9-1').phase).toBe(
      'round-over',
    );
  });

  it('means a pass when forbidden with the boneyard empty', () => {
    expect(types(lastTile({ goOutOnDouble: 'forbidden' }, '*'))).toEqual(['pass']);
  });

  it('must be done under the penalty, and the lowest score then wins (rulings 5 and 6)', () => {
    const state = lastTile({ goOutOnDouble: 'penalty', goOutPenalty: 30 });
    expect(types(state)).toEqual(['play']);
    expect(play(state, '1-1').results[0]).toMatchObject({
      scores: [30, 16],
      winners: [1],
      wentOut: 0,
      hands: [
        { penalties: [{ kind: 'go-out-on-double', tile: null, points: 30 }] },
        { penalties: [] },
      ],
    });
    expect(
      play(lastTile({ goOutOnDouble: 'penalty', goOutPenalty: 16 }), '1-1').results[0].winners,
    ).toEqual([0, 1]);
  });

  it('costs nothing on any other tile under the penalty', () => {
    expect(
      play(deal(['9-1', '2-2'], { goOutOnDouble: 'penalty' }), '9-1').results[0].scores,
    ).toEqual([0, 4]);
  });
});

describe('the end of the game', () => {
  const hands = ['9-1', '9-8 3-1', '8-8 3-2'];

  it('follows the last round at once, and the lowest totals win', () => {
    const state = play(deal(['9-1', '0-0', '3-2'], { rounds: 1, doubleBlank: 0 }), '9-1');
    expect(state.phase).toBe('game-over');
    expect(legalActions(state)).toEqual([]);
    expect(winners(state)).toEqual([0, 1]);
  });

  it('has no winners before that', () => {
    expect(winners(play(deal(hands), '9-1'))).toEqual([]);
  });

  it('comes early once anyone reaches the target', () => {
    expect(play(deal(hands, { targetScore: 21 }), '9-1').phase).toBe('game-over');
    expect(play(deal(hands, { targetScore: 22 }), '9-1').phase).toBe('round-over');
  });
});

it('openFoot counts a tile against a foot whichever half it lies on', () => {
  const state = deal(['5-5', '7-7'], { spokes: 2, board: '9-1 9-2 1-1' });
  expect(openFoot(state).unplayed).toBe(8);
  const start = deal(['9-1 1-1 5-5', '9-2 7-7']);
  expect(openFoot(start).unplayed).toBe(9);
});
