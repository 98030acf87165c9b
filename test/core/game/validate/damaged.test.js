// States and views come back from stores, and may have been changed on the way.

import * as core from 'chickenfoot-dominoes';
import * as ui from 'chickenfoot-dominoes/ui';
import * as ourImmer from 'immer';
import * as immer10 from 'immer-10';
import * as immer11 from 'immer-11';
import * as immer9 from 'immer-9';
import { describe, expect, it } from 'vitest';
import { actionFor, deal, isDeeplyFrozen, play, refusal, throughJson } from '../../../helpers.js';

const SECOND_ROUND = core.createGame({
  players: 2,
  rules: { set: 6, spokes: 2, missedCall: 1 },
  seed: 'Genève',
  deals: [
    { hands: [['6-4'], ['0-0']], lead: 0 },
    { hands: [['5-4', '1-1', '4-4'], ['2-2']], board: ['5-3'], lead: 1 },
  ],
});
const state = play(SECOND_ROUND, '6-4 next draw');
const [action] = core.legalActions(state);

describe.each([
  ['9', immer9],
  ['10.1', immer10],
  ['11', immer11],
  ['that we share', ourImmer],
])('a draft from immer %s', (_, { produce }) => {
  it('is reduced whether or not it was changed, and stays usable', () => {
    const start = deal(['9-4 2-2', '9-1']);
    const next = produce({ game: start }, (draft) => {
      draft.game.names[0] = 'Renamed';
      draft.game = core.reduce(draft.game, actionFor(start, '9-4'));
      draft.game = core.reduce(draft.game, { type: 'play', seat: 1, tile: '9-1', end: '9-9:1' });
    });
    expect(next.game).toEqual({ ...play(start, '9-4 9-1'), names: ['Renamed', 'Player 2'] });
    expect(core.loadGame(core.saveGame(next.game))).toEqual(next.game);
  });

  it('gives a frozen state at the end of a round', () => {
    produce({ game: deal(['9-4', '9-1']) }, (draft) => {
      expect(isDeeplyFrozen(play(draft.game, '9-4'))).toBe(true);
    });
  });
});

/** Each copy of some JSON with one part replaced. Lists are tried at their ends. */
function* damaged(value, junk) {
  if (typeof value !== 'object' || !value) return;
  const keys = Object.keys(value);
  for (const key of Array.isArray(value) ? new Set([keys[0], keys.at(-1)]) : keys) {
    if (key === undefined) continue;
    for (const part of [...junk, ...damaged(value[key], junk)]) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    }
  }
}

describe('a part of the wrong type', () => {
  const ofEither = [
    ...[core.totals, core.winners, core.roundCount, core.openEnds, core.openFoot],
    ...[
      core.eventsSince,
      core.distinctActions,
      core.previewUndo,
      ui.captions,
      ui.scoreSheet,
      ui.layout,
    ],
    (table) => core.fittingEnds(table, '5-4'),
    (table) => core.whyRefused(table, action),
    (table) => core.eventsSince(table).map((event) => core.describeEvent(table, event)),
  ];
  const ofState = [
    ...[core.legalActions, core.saveGame, core.undo, core.commitDeal],
    (one) => core.reduce(one, action),
    (one) => core.viewFor(one, 0),
    (one) => core.newsFor(one, 0, 0),
    (one) => core.openDeal(one, 0),
  ];
  const ofView = [core.tracker, (view) => core.observe(view, action)];
  const card = core.recordRound(core.createScorecard({ players: 2 }), ['', '0-0']);
  const ofCard = [
    core.totals,
    core.nextCenter,
    ui.scoreSheet,
    (one) => core.recordRound(one, [0, 1]),
  ];

  it.each([
    ['a state', state, [...ofEither, ...ofState]],
    ['a view', core.viewFor(state, 1), [...ofEither, ...ofView]],
    ['a scorecard', card, ofCard],
  ])('in %s gives a coded error or a clean answer', (_, whole, readers) => {
    for (const copy of damaged(throughJson(whole), [null, 'x', 99, [], {}])) {
      for (const read of readers) {
        let answer;
        try {
          answer = read(copy);
        } catch (error) {
          if (!(error instanceof core.ChickenFootError)) throw error;
        }
        expect(JSON.stringify(answer) ?? '').not.toMatch(/undefined|NaN/);
      }
    }
  });

  it('in an event is refused, and not told', () => {
    const event = { type: 'played', step: 1, seat: 0 };
    expect(() => core.describeEvent(state, event)).toThrow(core.ChickenFootError);
  });
});

describe('a state that its own record does not lead to', () => {
  const edited = (edit) => {
    const copy = throughJson(state);
    edit(copy);
    return copy;
  };
  const swapped = edited(({ round: { hands, boneyard } }) => {
    [hands[0][1], boneyard[3]] = [boneyard[3], hands[0][1]];
  });

  it.each(['saveGame', 'undo', 'commitDeal'])('is refused by %s, also once played on', (name) => {
    for (const one of [swapped, core.reduce(swapped, action)]) {
      expect(refusal(() => core[name](one)).code).toBe('invalid-state');
    }
  });

  it.each([
    ['seed', (copy) => (copy.seed = 'other')],
    ['score', (copy) => copy.results[0].scores[1]++],
    ['option', (copy) => (copy.rules.doubleBlank = 25)],
    ['boneyard, with a tile more', (copy) => copy.round.boneyard.push('1-1')],
    ['first deal', (copy) => (copy.deals[0].hands[0] = ['6-3'])],
    ['hand', (copy) => (copy.round.hands[0][0] = '3-3')],
    ['boneyard', (copy) => copy.round.boneyard.reverse()],
  ])('is not saved with an edited %s', (_, edit) => {
    expect(refusal(() => core.saveGame(edited(edit))).code).toBe('invalid-state');
  });

  it('is not one with new names, or a sorted hand', () => {
    const copy = edited((one) => ((one.names = ['A', 'B']), one.round.hands[0].sort()));
    expect(core.loadGame(core.saveGame(copy))).toEqual({ ...state, names: ['A', 'B'] });
  });
});

it('writes a save in ASCII, which no editor changes', () => {
  const text = core.saveGame(state);
  expect(text).toMatch(/^[ -~]+$/);
  expect(core.loadGame(text.normalize('NFD'))).toEqual(state);
});

it('gives no verdict on a deal from a view that lacks its round', () => {
  const proof = [core.commitDeal(state, 0), core.openDeal(state, 0)];
  const view = core.viewFor(state, 0);
  expect(core.verifyDeal(view, ...proof)).toBe(true);
  for (const history of [[], [view.history[0].slice(0, 1)]]) {
    expect(refusal(() => core.verifyDeal({ ...view, history }, ...proof)).field).toBe(
      'state.history',
    );
  }
});
