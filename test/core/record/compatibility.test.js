// These guard a promise to users: a save opens in every later release, and a seed deals the same
// tiles for ever. If one fails, mend the code or add a migration. The fixtures never change.

import { readFileSync } from 'node:fs';
import {
  commitDeal,
  createGame,
  createRandom,
  loadGame,
  openDeal,
  totals,
} from 'chickenfoot-dominoes';
import * as core from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), 'utf8');

describe('a save in format 1', () => {
  it.each(Object.entries(JSON.parse(fixture('format-1-expected'))))(
    'opens whole: %s',
    (name, expected) => {
      const text = fixture(`format-1-${name}`);
      const game = loadGame(text);
      const { names, rules, step } = JSON.parse(text);
      expect(game).toMatchObject({ phase: 'game-over', names, rules, step });
      expect(totals(game)).toEqual(expected.totals);
      const rounds = game.results.map(({ center, lead }, round) => {
        const { hands, boneyard } = openDeal(game, round);
        return {
          center,
          lead,
          hands: hands.map((hand) => hand.join(' ')),
          boneyard: boneyard.join(' '),
          commitment: commitDeal(game, round),
        };
      });
      expect(rounds).toEqual(expected.rounds);
    },
  );
});

describe('what 0.2.0 stored', () => {
  const stored = (name) => JSON.parse(fixture(`0.2.0/${name}`));
  const game = () => loadGame(fixture('0.2.0/save-2'));

  it('opens whole: a save in format 2', () => {
    const { names, rules, startingTotals } = stored('save-2');
    expect(game()).toMatchObject({ phase: 'game-over', step: 64, names, rules, startingTotals });
    expect(totals(game())).toEqual([61, 39, 100]);
  });

  it('opens whole: the commitment to a position', () => {
    const { commitment, opening } = stored('commitment-2');
    expect([commitDeal(game(), 0), openDeal(game(), 0)]).toEqual([commitment, opening]);
    expect(core.verifyDeal(game(), commitment, opening)).toBe(true);
  });

  it('plays on: a state, and a view with its news', () => {
    let { state, view, news } = stored('mid-round');
    while (state.phase !== 'game-over') state = core.reduce(state, core.legalActions(state)[0]);
    expect([state.step, totals(state)]).toEqual([83, [103, 39, 121]]);
    expect(core.observe(view, news)).toEqual(core.viewFor(game(), 1));
  });

  it('goes on: a scorecard with a gap, and a round past its end', () => {
    const card = stored('scorecard-1');
    expect([totals(card), core.nextCenter(card)]).toEqual([[105, 53, 34], 5]);
    const filled = core.recordRound(card, [1, 0, 3]);
    expect(totals(core.recordRound(filled, [5, 0, 5], { round: 2 }))).toEqual([96, 61, 46]);
  });
});

describe('what 0.3.0 stored', () => {
  it('opens whole: a save in format 3', () => {
    const engine = core.createEngine({
      name: 'backwards-and-rising',
      turnOrder: (seat, { handSizes }) => (seat + handSizes.length - 1) % handSizes.length,
      scoreHand: (hand, { points, round, center }) => points && points * (1 + round) + center,
    });
    const text = fixture('0.3.0/save-3');
    const { names, rules } = JSON.parse(text);
    const game = engine.loadGame(text);
    expect(game).toMatchObject({ phase: 'game-over', step: 69, names, rules });
    expect(totals(game)).toEqual([45, 34, 197]);
  });
});

describe('a seed', () => {
  it.each([
    [7, {}, 0, '6-6 6-1 5-2 8-3 9-3 9-6 7-2'],
    ['', { center: 'dealt' }, 2, '0-0 6-2 9-7 8-3 7-4 8-2 4-0 9-4'],
    ['x'.repeat(300), { set: 18 }, 3, '16-8 10-0 6-3 15-11 18-10 5-0 16-9'],
  ])('deals what it always has, case %#', (seed, rules, lead, hand) => {
    const { round } = createGame({ players: 4, seed, rules });
    expect([round.lead, round.hands[0].join(' ')]).toEqual([lead, hand]);
  });

  it('gives createRandom the numbers that it always has', () => {
    expect(createRandom('picnic')()).toBe(0.8016487330431948);
  });
});
