import { createGame, createRandom, tileSet, viewFor } from 'chickenfoot-dominoes';
import { easy, medium } from 'chickenfoot-dominoes/ai';
import { describe, expect, it } from 'vitest';
import { heaviest } from '../../../scripts/arena/heaviest.js';
import { deal, play, refusal, tiles } from '../../helpers.js';

/** Seat 0 holds `hand`, with a 5 and a 0 open. */
function holding(hand, rules) {
  return viewFor(play(deal([`9-5 ${hand}`, '9-0 9-1 9-2'], { spokes: 2, ...rules }), '9-5 9-0'), 0);
}

describe('Easy', () => {
  it('plays each tile that fits about as often, however many ends it fits', () => {
    const start = deal(['9-5 9-0 5-1 3-0', '9-4 5-4 8-8'], { spokes: 3 });
    const view = viewFor(play(start, '9-5 9-4 9-0 4-5'), 0);
    expect(view.legalActions.map(({ tile }) => tile)).toEqual(['5-1', '5-1', '3-0']);
    const random = createRandom(1);
    const tiles = Array.from({ length: 600 }, () => easy().choose(view, random).tile);
    expect(tiles.filter((tile) => tile === '3-0').length / 600).toBeCloseTo(1 / 2, 1);
  });
});

describe('Medium', () => {
  it.each([
    ['sheds its heavy tile', '5-1 8-5 7-7', '8-5'],
    ['lays a costly 0-0 before anything else', '0-0 8-5 7-6', '0-0'],
    ['lays a double that it can cover', '5-5 5-1 5-2 8-5', '5-5'],
    ['keeps its hand varied, and an end that it can follow', '5-4 5-3 3-2 3-1', '5-3'],
    ['makes an end for its own double', '7-5 6-5 6-6 7-1', '6-5'],
  ])('%s', (_, hand, tile) => {
    expect(medium().choose(holding(hand), Math.random).tile).toBe(tile);
  });

  it('is in no hurry with a 0-0 that costs nothing', () => {
    expect(medium().choose(holding('0-0 8-5 7-6 8-1', { doubleBlank: 0 })).tile).toBe('8-5');
  });

  it('holds back a double whose foot could not be finished', () => {
    const moves = '6-1 6-2 2-1 1-3 1-0 0-4 4-1';
    const start = (toes) =>
      deal(['6-1 2-1 1-0 4-1 0-0', '6-2 3-1 4-0 1-1 6-3 2-2 5-3'], { set: 6, spokes: 2, toes });
    const choice = (toes) => medium().choose(viewFor(play(start(toes), moves), 1)).tile;
    expect([choice(1), choice(3)]).toEqual(['1-1', '6-3']);
  });
});

describe('Medium, where the rules give it the choice', () => {
  const move = (state) => medium().choose(viewFor(state, state.round.turn)).type;

  it('lays a double last where it plays on while it can, and leaves itself an end', () => {
    const first = (hand, playAgain) => {
      const deals = [{ hands: [tiles(hand), ['9-1']], board: ['9-5', '9-3'], lead: 0 }];
      const state = createGame({ players: 2, rules: { spokes: 2, playAgain }, deals });
      return medium().choose(viewFor(state, 0)).tile;
    };
    expect(['never', 'always'].map((again) => first('5-5 3-1 8-8', again))).toEqual(['5-5', '3-1']);
    expect(['never', 'always'].map((again) => first('5-4 5-2 3-1', again))).toEqual(['5-4', '3-1']);
  });

  it('draws only to escape a heavy penalty for going out', () => {
    const holding = (hand, goOutPenalty) => {
      const rules = { spokes: 2, draw: 'by-choice', goOutOnDouble: 'penalty', goOutPenalty };
      return play(deal([`9-4 ${hand}`, '9-1 2-1'], rules), '9-4 9-1');
    };
    const states = [
      holding('4-4', 50),
      holding('4-4', 5),
      holding('4-3', 50),
      holding('4-4 8-8', 50),
    ];
    expect(states.map(move)).toEqual(['draw', 'play', 'play', 'play']);
  });

  it('keeps a drawn tile only if it is a light double whose foot could not be finished', () => {
    const drawn = (toes) => {
      const board = ['6-1', '6-2', { tile: '2-1', end: '6-2:0' }, '3-1', '1-0', '4-0', '4-1'];
      const rest = tileSet(6).filter(
        (tile) => ![...board, '2-1', '6-6', '5-5', '2-0', '1-1'].includes(tile),
      );
      const rules = { set: 6, spokes: 2, toes, drawnTile: 'may-keep' };
      return play(
        createGame({
          players: 2,
          rules,
          deals: [{ hands: [['5-5'], ['2-0']], board, lead: 0, boneyard: ['1-1', ...rest] }],
        }),
        'draw',
      );
    };
    expect([move(drawn(3)), move(drawn(1))]).toEqual(['pass', 'play']);
  });
});

describe('the heaviest-tile baseline', () => {
  it('lays the tile that would cost most, penalties included', () => {
    expect(heaviest().choose(holding('5-5 8-5 7-0')).tile).toBe('8-5');
    expect(heaviest().choose(holding('0-0 8-5')).tile).toBe('0-0');
  });
});

it.each([easy, medium])('refuses options for a player that has none', (player) => {
  expect(refusal(() => player({ skill: 50 })).code).toBe('unknown-option');
});
