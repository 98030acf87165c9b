import {
  createEngine,
  distinctActions,
  fittingEnds,
  viewFor,
  whyRefused,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { actionFor, deal, play } from '../../helpers.js';

/** Refuses one tile on one end, and nothing else. */
const fussy = createEngine({
  name: 'fussy',
  allows: ({ tile, end }, { hand }) => !(tile === '9-4' && end === '9-9:0' && hand.includes(tile)),
});
const start = () => deal(['9-4 9-1 2-2', '9-2 3-3'], { engine: fussy });

it('says where a tile would fit in the hand that holds it, or in no known hand', () => {
  const state = deal(['2-2', '4-4'], { spokes: 2, goOutOnDouble: 'forbidden', board: '9-4 9-1' });
  expect(fittingEnds(state, '4-4')).toEqual([]);
  expect(fittingEnds(viewFor(state, null), '4-4')).toEqual(['9-4:0']);
  expect(fittingEnds(state, '1-1')).toEqual(['9-1:0']);
});

describe('a variant that refuses a tile on one end only', () => {
  it.each([
    ['9-4@9-9:0', 'not-allowed'],
    ['9-4@9-9:1', undefined],
    ['9-1@9-9:0', undefined],
  ])('gives the same answer about %s from a state and from a view', (move, code) => {
    const state = start();
    const action = actionFor(state, move);
    expect(fussy.whyRefused(state, action)?.code).toBe(code);
    expect(whyRefused(fussy.viewFor(state, 0), action)?.code).toBe(code);
  });

  it('offers the first end that is left', () => {
    expect(fussy.distinctActions(start()).map(({ end }) => end)).toEqual(['9-9:1', '9-9:0']);
  });

  it("is not applied to another game's view", () => {
    const waiting = viewFor(deal(['9-4 2-2', '9-2 3-3'], { lead: 1 }), 0);
    expect(fussy.fittingEnds(waiting, '9-4')).toEqual(fittingEnds(waiting, '9-4'));
  });
});

describe('a forced draw', () => {
  it('is the one distinct action', () => {
    const state = play(deal(['9-1 5-5', '7-7']), '9-1');
    expect(distinctActions(state)).toEqual([{ type: 'draw', seat: 1 }]);
  });
});

describe('the views of one seat', () => {
  it('share their finished rounds, so that a UI can tell that nothing there changed', () => {
    const state = play(deal(['9-1', '2-2']), '9-1 next');
    expect(viewFor(state, 0).history).toBe(viewFor(state, 0).history);
  });
});
