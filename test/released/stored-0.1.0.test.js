// Users store more than saves: boardgame.io and redux-persist write out whole states and views.
// Release 0.1.0 wrote each of these fixtures. If a test fails, mend the code, never the fixture.

import { readFileSync } from 'node:fs';
import * as plain from 'chickenfoot-dominoes';
import { arena, easy, hard, hint, medium, mergeArenas, playGame } from 'chickenfoot-dominoes/ai';
import { sampleState } from 'chickenfoot-dominoes/ai';
import { laws } from 'chickenfoot-dominoes/testing';
import { captions, layout, renderSvg, scoreSheet } from 'chickenfoot-dominoes/ui';
import { describe, expect, it } from 'vitest';

const { commitDeal, createEngine, createRandom, halves, openDeal, verifyDeal } = plain;

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/0.1.0/${name}.json`, import.meta.url), 'utf8'));

const noEarlyDoubles = createEngine({
  name: 'no-early-doubles',
  allows: ({ tile }, { board }) => new Set(halves(tile)).size === 2 || board.tiles.length > 6,
  scoreHand: (hand, { points }) => points + hand.length,
});

/** Plays on as the fixtures' own games were played: always the first legal action. */
function playToEnd(engine, start) {
  let state = start;
  while (state.phase !== 'game-over') state = engine.reduce(state, engine.legalActions(state)[0]);
  return state;
}

const IN_PLAY = [
  ['mid-foot', plain],
  ['variant', noEarlyDoubles],
];

describe.each([...IN_PLAY, ['between-rounds', plain], ['game-over', plain]])(
  'stored as JSON: %s',
  (name, engine) => {
    const { state, view, spectator, expected } = stored(name);

    it('plays on to the same end, which saves and opens', () => {
      const end = playToEnd(engine, state);
      expect([end.step, plain.totals(end)]).toEqual([expected.finalStep, expected.finalTotals]);
      expect(plain.totals(engine.loadGame(engine.saveGame(end)))).toEqual(expected.finalTotals);
    });

    it('is what its save opens as, and is saved with all that it held', () => {
      expect(engine.loadGame(expected.save)).toMatchObject(state);
      const saved = { ...JSON.parse(engine.saveGame(state)), version: 1 };
      expect(saved).toMatchObject(JSON.parse(expected.save));
    });

    it('gives the same views', () => {
      expect(engine.viewFor(state, view.seat)).toMatchObject(view);
      expect(engine.viewFor(state, null)).toMatchObject(spectator);
    });

    it('can be taken back', () => {
      expect(engine.undo(state)).toEqual(engine.undo(engine.loadGame(expected.save)));
    });

    it('has a view that reads like a new one', () => {
      const fresh = engine.viewFor(engine.loadGame(expected.save), view.seat);
      expect(plain.tracker(view)).toMatchObject(expected.tracker);
      expect(plain.totals(spectator)).toEqual(expected.totals);
      for (const read of [engine.distinctActions, plain.openEnds, captions, layout, renderSvg]) {
        expect(read(view)).toEqual(read(fresh));
      }
      expect(scoreSheet(view)).toContain(state.names[1]);
      expect(plain.describeRules(view.rules)).toEqual(plain.describeRules(fresh.rules));
    });
  },
);

describe.each(IN_PLAY)('stored in mid-round: %s', (name, engine) => {
  const { state, view } = stored(name);

  it('lets every computer player choose from the view', () => {
    const told = engine === plain ? {} : { engine };
    const choices = [easy(), medium(), hard({ rollouts: 50 })].map((player) =>
      player.choose(view, createRandom(1), told),
    );
    for (const action of [...choices, hint(view, { rollouts: 50, ...told })[0].action]) {
      expect(engine.reduce(state, action).step).toBe(state.step + 1);
    }
    expect(sampleState(view, createRandom(1)).round.hands[view.seat]).toEqual(view.hand);
  });

  it('lets a driver finish the game', () => {
    const strategies = state.names.map(() => medium());
    const end = playGame({ state, strategies, ...(engine !== plain && { engine }) });
    expect(end.phase).toBe('game-over');
  });

  it('keeps the laws on its next move', () => {
    const [action] = engine.legalActions(state);
    const moment = { before: state, action, state: engine.reduce(state, action) };
    for (const law of ['actionsTakeEffect', 'tilesAreConserved', 'listedActionsAreRight']) {
      expect(() => laws[law]({ ...moment, ...(engine !== plain && { engine }) })).not.toThrow();
    }
  });
});

it('verifies a stored deal opening against a stored view, and opens the same deal', () => {
  const { commitment, opening } = stored('deal-opening');
  const { state, spectator } = stored('between-rounds');
  expect(verifyDeal(spectator, commitment, opening)).toBe(true);
  expect(verifyDeal(playToEnd(plain, state), commitment, opening)).toBe(true);
  expect([commitDeal(state, 0), openDeal(state, 0)]).toEqual([commitment, opening]);
});

it('merges a stored arena result with a new one', () => {
  const old = stored('arena');
  const match = { strategies: [medium(), easy()], rules: old.rules };
  const added = arena({ ...match, firstSeed: 10, seeds: 10 });
  for (const merged of [mergeArenas([old, added]), mergeArenas([added, old])]) {
    expect(merged).toMatchObject({ games: 40, seeds: [[0, 19]] });
    for (const [index, player] of merged.players.entries()) {
      for (const figure of ['wins', 'score']) {
        const [first, second] = [old, added].map(({ players }) => players[index][figure].mean);
        expect(player[figure].mean).toBeCloseTo((first + second) / 2);
      }
    }
  }
});

it("plays on the save inside the web game's stored game", () => {
  const state = plain.loadGame(stored('web-game').save);
  expect(plain.totals(playToEnd(plain, state))).toEqual([111, 93, 131]);
});
