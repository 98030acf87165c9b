// What the tracker makes of the newer rules, and of a log that could not have happened.

import { createView, observe, reduce, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal, throughJson } from '../../helpers.js';

const lacks = (state, seat = 0) => tracker(viewFor(state, null)).lacks[seat];
const MISSED = { type: 'missed-call' };

describe('a pass', () => {
  it("under 'may-keep' proves a lack once the boneyard is empty, unless the seat has just drawn", () => {
    const drawn = play(deal(['2-2', '*'], { drawnTile: 'may-keep', top: '1-1' }), 'draw pass');
    expect([lacks(drawn), lacks(play(drawn, '9-0 pass'))]).toEqual([[], [9]]);
  });

  it("is not excused by another seat's draw", () => {
    const start = deal(['2-2', '3-3', '*'], { drawnTile: 'may-keep', top: '1-1' });
    expect(lacks(play(start, 'draw pass pass'), 1)).toEqual([9]);
  });

  it('with a tile that waits proves nothing of that tile', () => {
    const rules = { draw: 'until-playable', drawnTile: 'waits', top: '1-1 9-3' };
    const once = play(deal(['2-2', '9-1'], rules), 'draw draw pass');
    expect(lacks(once)).toEqual([]);
    expect(lacks(play(deal(['2-2', '9-1 1-0'], rules), 'draw draw pass 9-1 9-3'))).toEqual([9]);
  });
});

it('forgets a lack when a missed call brings new tiles, and counts them out of the boneyard', () => {
  const start = deal(['2-2', '9-1 8-8'], { missedCall: 2, top: '9-3 5-5 6-6' });
  const called = play(start, 'draw 9-3');
  expect([lacks(called), lacks(reduce(called, MISSED))]).toEqual([[9], []]);
});

describe('an overlooked play', () => {
  const table = (handSizes) => {
    const rules = { set: 6, spokes: 2 };
    return createView({ players: 3, rules, seat: 0, lead: 1, hand: '6-5 6-4 1-1', handSizes });
  };
  const passes = [1, 2].map((seat) => ({ type: 'pass', seat }));

  it('shows when the tiles that everyone lacks have nowhere else to be', () => {
    expect(tracker(observe(table([3, 12, 12]), passes[0])).lacks[1]).toEqual([6]);
    expect(tracker(observe(table([3, 12, 12]), passes)).lacks.slice(1)).toEqual([[], []]);
  });

  it('shows when a hand is larger than the tiles that it could hold', () => {
    expect(tracker(observe(table([3, 20, 4]), passes[0])).lacks[1]).toEqual([6]);
    expect(tracker(observe(table([3, 21, 3]), passes[0])).lacks[1]).toEqual([]);
  });
});

describe('an edited view', () => {
  const view = viewFor(play(deal(['9-4 2-2', '8-8'], { top: '1-1' }), '9-4 draw pass'), 0);
  const dealt = (copy) => copy.round.events[0];

  it.each([
    ['a hand too few', (copy) => dealt(copy).handSizes.pop()],
    ['more tiles than the set', (copy) => (dealt(copy).handSizes[1] = 1e9)],
    ['a draw from an empty boneyard', (copy) => (dealt(copy).handSizes[1] = 52)],
    ['a move by no seat', (copy) => (copy.round.events[2].seat = 5)],
    ['a play on no end', (copy) => (copy.round.events[1].end = '1-1:0')],
    ['a position on no end', (copy) => (dealt(copy).board = [{ tile: '1-1', end: '2-1:0' }])],
    ['a position with no tile', (copy) => (dealt(copy).board = [{ end: '9-9:0' }])],
    ['a draw of no tile', (copy) => (copy.round.events[2].tile = 7)],
    ['a pass by no one', (copy) => delete copy.round.events[3].seat],
    ['a seat that is not at the table', (copy) => (copy.seat = 2)],
    ["the host's action", (copy) => (copy.legalActions = [{ type: 'next-round', seat: 0 }])],
    ['a play of no tile', (copy) => (copy.legalActions = [{ type: 'play', seat: 0 }])],
    [
      'a legal play on no end',
      (copy) => (copy.legalActions = [{ type: 'play', seat: 0, tile: '2-2', end: '2-1:0' }]),
    ],
    ['a past round with no result', (copy) => copy.history.push(copy.round.events)],
  ])('with %s is refused', (_, edit) => {
    const copy = throughJson(view);
    expect(tracker(copy)).toEqual(tracker(view));
    edit(copy);
    expect(refusal(() => tracker(copy)).code).toBe('invalid-state');
  });
});
