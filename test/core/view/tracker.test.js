import { createGame, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal, throughJson } from '../../helpers.js';

/** What seat 0 can prove that seat 1 lacks. */
const lacks = (state) => tracker(viewFor(state, 0)).lacks[1];

describe('the tracker', () => {
  it('counts the tiles that a seat has not seen', () => {
    const view = viewFor(play(deal(['9-1 9-2 2-2', '9-3 8-8']), '9-1 9-3'), 0);
    expect(tracker(view).unseen).toEqual([10, 9, 8, 9, 10, 10, 10, 10, 10, 6]);
    expect(tracker(view).unseenTiles).toHaveLength(50);
    expect(tracker(view).lacks).toEqual([[0, 1, 3, 4, 5, 6, 7, 8], []]);
    expect(tracker(throughJson(view))).toEqual(tracker(view));
  });

  it('proves a lack by a pass, and not while the drawn tile may yet fit', () => {
    const drawn = play(deal(['9-1 5-5', '7-7'], { top: '3-2' }), '9-1 draw');
    expect(lacks(drawn)).toEqual([]);
    expect(lacks(play(drawn, 'pass'))).toEqual([9]);
  });

  it('keeps the lack when the drawn tile is played at once', () => {
    expect(lacks(play(deal(['9-1 5-5', '7-7'], { top: '9-2' }), '9-1 draw 9-2'))).toEqual([9]);
  });

  it('counts only the ends that could be played on', () => {
    const start = deal(['9-1 9-2 1-1 5-5', '7-7'], { spokes: 2, top: '4-3 6-3 8-3' });
    expect(lacks(play(start, '9-1 draw pass 9-2 draw pass'))).toEqual([1, 2]);
  });

  it('forgets old lacks once a seat draws and keeps a tile', () => {
    const start = deal(['9-1 9-2 1-1 5-5', '7-7'], { spokes: 2, top: '4-3 9-3 2-0' });
    expect(lacks(play(start, '9-1 draw pass 9-2 draw pass 1-1 draw pass'))).toEqual([1]);
  });

  it('recovers them when the kept tile is played, and only then', () => {
    const start = deal(['9-1 9-2 3-1 5-5', '7-7'], { spokes: 2, top: '4-3 9-3' });
    const state = play(start, '9-1 draw pass 9-2 draw pass 1-3');
    expect(lacks(play(state, '3-9'))).toEqual([1, 2, 9]);
    expect(lacks(play(state, '3-4'))).toEqual([1, 2]);
  });

  it('proves less when a last double is forbidden (ruling 4)', () => {
    const start = (goOutOnDouble, held) =>
      deal([`9-1 ${held}`, '9-2 7-7'], { spokes: 2, goOutOnDouble, lead: 1, top: '6-1' });
    const moves = '9-2 9-1 draw 1-6';
    expect(lacks(play(start('allowed', '5-5'), moves))).toEqual([1, 2]);
    expect(lacks(play(start('forbidden', '5-5'), moves))).toEqual([]);
    expect(lacks(play(start('forbidden', '2-2'), moves))).toEqual([2]);
  });

  it('follows the size of the hand through its draws when it is', () => {
    const start = (top) =>
      deal(['9-1 5-5', '9-2 7-7'], { spokes: 2, goOutOnDouble: 'forbidden', lead: 1, top });
    expect(lacks(play(start('6-3'), '9-2 9-1 draw pass'))).toEqual([1, 2]);
    expect(lacks(play(start('6-1 8-3 6-4'), '9-2 9-1 draw 1-6 draw pass draw 6-4'))).toEqual([]);
  });

  it('proves as much as ever from a hand of two when it is', () => {
    const start = deal(['9-1 5-5', '9-2 7-7 8-8'], {
      spokes: 2,
      goOutOnDouble: 'forbidden',
      lead: 1,
      top: '6-1',
    });
    expect(lacks(play(start, '9-2 9-1 draw 1-6'))).toEqual([1, 2]);
  });

  it('knows that no one else holds a number that it has seen all of', () => {
    expect(lacks(deal(['0-0 1-0 2-0 3-0 4-0 5-0 6-0', '2-1'], { set: 6 }))).toEqual([0]);
  });

  it('knows that a seat which went out holds nothing', () => {
    expect(lacks(play(deal(['2-1', '6-1'], { set: 6, lead: 1 }), '6-1'))).toEqual([
      0, 1, 2, 3, 4, 5, 6,
    ]);
  });

  it('learns nothing from the draws for a dealt center (ruling 9)', () => {
    for (let seed = 0; seed < 20; seed++) {
      const state = createGame({ players: 2, rules: { center: 'dealt' }, seed });
      expect(tracker(viewFor(state, null)).lacks).toEqual([[], []]);
    }
  });

  it('takes a view, not a state', () => {
    const state = createGame({ players: 2 });
    for (const one of [state, throughJson(state)]) {
      expect(refusal(() => tracker(one))).toMatchObject({
        code: 'invalid-state',
        message: expect.stringContaining('viewFor'),
      });
    }
  });
});
