import { createGame, viewFor } from 'chickenfoot-dominoes';
import { captions } from 'chickenfoot-dominoes/ui';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal } from '../helpers.js';

const seenBy = (seat, state) => captions(viewFor(state, seat));

describe('captions', () => {
  const start = deal(['9-6 6-6 6-2', '8-7'], { spokes: 2, top: '9-1 5-5 3-3 2-1' });
  const state = play(start, '9-6 draw 9-1 6-6 draw pass');

  it("tells each turn in one sentence, with the view's own seat as you", () => {
    expect(seenBy(0, state).turns).toEqual([
      '9-9 is the center. You play first.',
      'You play 9-6.',
      'Player 2 draws a tile, plays 9-1 and finishes the center.',
      'You play 6-6 and call "chickie sixes".',
      'Player 2 draws a tile and passes.',
    ]);
    expect(seenBy(1, state).turns[2]).toBe('You draw 9-1, play it and finish the center.');
    expect(seenBy(1, state).turns.at(-1)).toBe('You draw 5-5 and pass.');
  });

  it('names no drawn tile when it is given the state', () => {
    expect(captions(state)).toEqual(seenBy(null, state));
    expect(captions(state).turns.join()).not.toContain('5-5');
  });

  it('counts a run of draws', () => {
    const game = deal(['8-7', '8-6'], { draw: 'until-playable', top: '1-0 2-0 9-3' });
    expect(seenBy(1, play(game, 'draw draw draw 9-3')).turns.at(-1)).toBe(
      'Player 1 draws 3 tiles and plays 9-3.',
    );
  });

  it('says who laid a dealt center', () => {
    const game = createGame({ players: 2, rules: { center: 'dealt' }, seed: 1 });
    const { seat } = game.round.board.tiles[0];
    expect(seenBy(seat, game).turns).toEqual([
      `You lay 9-9 as the center. ${game.names[1 - seat]} plays first.`,
    ]);
  });

  it.each([
    ['', 0, 'Your turn. Play a tile.'],
    ['', 1, 'Player 1 to play.'],
    ['9-6', 1, 'Nothing fits. Draw a tile.'],
    ['9-6 draw 9-1 6-6 draw', 1, 'Nothing fits. Pass.'],
  ])('after "%s" tells seat %i: %s', (moves, seat, status) => {
    expect(seenBy(seat, play(start, moves)).status).toBe(status);
  });

  it('counts the missing spokes and toes', () => {
    const after = (moves) => captions(play(start, moves)).foot;
    expect(after('')).toBe('9-9 needs 2 more spokes.');
    expect(after('9-6')).toBe('9-9 needs 1 more spoke.');
    expect(after('9-6 draw 9-1')).toBeNull();
    expect(after('9-6 draw 9-1 6-6')).toBe('6-6 needs 3 more toes.');
  });

  it('says when a foot cannot be finished', () => {
    const game = deal(['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 2-2'], { set: 6, spokes: 2 });
    expect(captions(play(game, '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1')).foot).toBe(
      '1-1 needs 3 more toes, but only 1 can come: it cannot be finished.',
    );
  });

  it('tells how a round and a game ended', () => {
    const out = (rules) => play(deal(['9-4', '0-0'], rules), '9-4');
    expect(seenBy(1, out())).toEqual({
      turns: ['9-9 is the center. Player 1 plays first.', 'Player 1 plays 9-4 and goes out.'],
      status: 'Player 1 wins the round.',
      foot: null,
    });
    expect(seenBy(0, out({ rounds: 1 })).status).toBe('You win the game.');
    expect(seenBy(1, out({ rounds: 1, doubleBlank: 0 })).status).toBe(
      'You and Player 1 win the game.',
    );
  });

  it('tells of a block', () => {
    const blocked = playOut(createGame({ players: 4, seed: 1 })).find(
      ({ phase, results }) => phase === 'round-over' && results.at(-1).wentOut === null,
    );
    const [winner] = blocked.results.at(-1).winners;
    expect(seenBy(winner, blocked).status).toBe('Blocked. You win the round.');
  });

  it('keeps control characters in a name off the screen', () => {
    const game = createGame({ players: ['a\u001b\n', 'b'], rules: { firstLead: 'first-seat' } });
    expect(captions(game).status).toBe('a\ufffd\ufffd to play.');
  });

  it('refuses what is not a table', () => {
    expect(refusal(() => captions(null)).code).toBe('invalid-state');
  });
});
