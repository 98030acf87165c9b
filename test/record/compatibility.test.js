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
import { describe, expect, it } from 'vitest';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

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
