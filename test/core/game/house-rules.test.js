import * as core from 'chickenfoot-dominoes';
import {
  createGame,
  distinctActions,
  eventsSince,
  reduce,
  tracker,
  viewFor,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { actionFor, deal, play, refusal } from '../../helpers.js';

/** What the seat on turn may do, as `play` takes moves. */
const choices = (state) =>
  distinctActions(state)
    .map(({ type, tile }) => tile ?? type)
    .join(' ');
const refused = (state, move) => refusal(() => reduce(state, actionFor(state, move))).code;
const lacks = (state, seat) => tracker(viewFor(state, null)).lacks[seat];
const lastEvents = (state) => eventsSince(state, state.step - 1).map(({ type }) => type);
const MISSED = { type: 'missed-call' };

describe('a drawn tile', () => {
  it.each([
    ['must-play', '9-3'],
    ['may-keep', '9-3 pass'],
    ['waits', 'pass'],
  ])('that fits, under %s, leaves: %s', (drawnTile, left) => {
    expect(choices(play(deal(['2-2', '9-1'], { top: '9-3', drawnTile }), 'draw'))).toBe(left);
    const long = deal(['2-2', '9-1'], { top: '1-1 9-3', drawnTile, draw: 'until-playable' });
    expect(choices(play(long, 'draw'))).toBe('draw');
    expect(choices(play(long, 'draw draw'))).toBe(left);
  });

  it('that waits cannot be laid until the next turn', () => {
    const drawn = play(deal(['2-2', '9-1 1-1'], { top: '9-3', drawnTile: 'waits' }), 'draw');
    expect(refused(drawn, '9-3')).toBe('must-pass');
    expect(choices(play(drawn, 'pass 9-1'))).toBe('9-3');
  });

  it.each([
    ['must-play', [9]],
    ['may-keep', []],
    ['waits', []],
  ])('that is not laid under %s proves a lack of %j', (drawnTile, numbers) => {
    expect(lacks(play(deal(['2-2', '9-1'], { top: '1-1', drawnTile }), 'draw pass'), 0)).toEqual(
      numbers,
    );
  });
});

describe("draw: 'by-choice'", () => {
  const rules = { draw: 'by-choice', top: '1-1' };

  it('lets a seat that can play draw once first', () => {
    const start = deal(['9-4 2-2', '9-1'], rules);
    expect(choices(start)).toBe('9-4 draw');
    expect(refused(start, 'pass')).toBe('must-play');
    expect(choices(play(start, 'draw'))).toBe('9-4');
    expect(choices(play(deal(['9-4', '9-1'], { ...rules, drawnTile: 'may-keep' }), 'draw'))).toBe(
      '9-4 pass',
    );
  });

  it('has it play once the boneyard is empty', () => {
    expect(choices(deal(['9-4', '*'], { draw: 'by-choice', drawnTile: 'may-keep' }))).toBe('9-4');
  });

  it('proves nothing by a draw, and still something by the pass after it', () => {
    const drawn = play(deal(['2-2', '9-1'], rules), 'draw');
    expect([lacks(drawn, 0), lacks(play(drawn, 'pass'), 0)]).toEqual([[], [9]]);
  });
});

describe('the reserve', () => {
  it('is never drawn, and a round is blocked with it in the boneyard', () => {
    const state = deal(['2-2', '*'], { top: '1-1 3-3', reserve: 1 });
    expect(choices(play(state, 'draw pass 9-0'))).toBe('pass');
    const rest = core.tileSet(9).filter((tile) => tile.startsWith('9-') && tile !== '9-9');
    const blocked = deal(['2-2', '*'], { top: rest.join(' '), reserve: 9 });
    expect(blocked).toMatchObject({ phase: 'round-over', round: { boneyard: rest } });
  });
});

describe('playAgain', () => {
  const hands = ['9-4 4-4 4-1 2-2', '9-1 8-8'];

  it.each([
    ['never', 1],
    ['after-center', 0],
    ['after-double', 0],
    ['always', 0],
  ])(
    '%s has the seat %i after the one that lays a dealt center play first',
    (playAgain, offset) => {
      const { round } = createGame({ players: 3, rules: { center: 'dealt', playAgain }, seed: 1 });
      expect(round.turn).toBe((round.events[0].laidBy + offset) % 3);
      expect(round.hasPlayed).toBe(false);
    },
  );

  it('after a double is a whole new turn, with its draw', () => {
    const rules = { spokes: 2, playAgain: 'after-double', top: '7-7' };
    expect(choices(play(deal(hands, rules), '9-4 9-1 4-4'))).toBe('4-1');
    const stuck = play(deal(['9-4 4-4 2-2', '9-1 8-8'], rules), '9-4 9-1 4-4');
    expect([stuck.round.turn, choices(stuck)]).toEqual([0, 'draw']);
  });

  it('always goes on while it can, and then passes with no draw', () => {
    const state = play(deal(['9-4 9-3 2-2', '9-1'], { playAgain: 'always' }), '9-4');
    expect([choices(state), refused(state, 'pass')]).toEqual(['9-3', 'must-play']);
    const done = play(state, '9-3');
    expect([choices(done), refused(done, 'draw')]).toEqual(['pass', 'must-pass']);
    expect(lacks(play(done, 'pass'), 0)).toEqual([9]);
  });

  it("always clears the turn's draw, and with it the right to keep a tile", () => {
    const rules = { playAgain: 'always', draw: 'by-choice', drawnTile: 'may-keep', top: '9-3' };
    expect(choices(play(deal(['9-4 2-2', '9-1'], rules), 'draw 9-4'))).toBe('9-3');
  });
});

describe("block: 'one-stuck'", () => {
  it("blocks as soon as a turn starts with nothing to do, the round's first included", () => {
    expect(deal(['2-2', '*'], { block: 'one-stuck' }).phase).toBe('round-over');
    expect(lastEvents(play(deal(['*', '2-2'], { block: 'one-stuck' }), '9-0'))).toEqual([
      'played',
      'blocked',
      'scored',
    ]);
  });

  it('lets a seat that has drawn the last tile pass as usual', () => {
    expect(choices(play(deal(['2-2', '*'], { block: 'one-stuck', top: '1-1' }), 'draw'))).toBe(
      'pass',
    );
  });
});

describe('a foot that nothing can go on', () => {
  const zeros = '6-0 6-1 1-0 0-2 2-3 3-0 0-4 4-5 5-0';
  const state = (deadFoot, down, hands) => {
    const board = down.split(' ').map((tile, index, all) => {
      const [inner] = tile.split('-');
      const before = core.parseTile(all[index - 1] ?? '6-6');
      return index > 1 && before.includes(inner) ? { tile, end: `${before}:0` } : tile;
    });
    const rules = { set: 6, spokes: 2, deadFoot };
    return createGame({ players: 2, rules, seed: 1, deals: [{ hands, board, lead: 0 }] });
  };

  it('freezes the board for good, or is released at once', () => {
    const hands = [['0-0', '1-1'], ['2-2']];
    expect(play(state('blocks', zeros, hands), '0-0').round.board.foot).toBe('0-0');
    const released = play(state('releases', zeros, hands), '0-0');
    expect(released.round.board.foot).toBeNull();
    expect(released.round.board.ends.filter(({ tile }) => tile === '0-0')).toHaveLength(3);
    expect(released.round.events.at(-1)).toMatchObject({ type: 'foot-closed', released: true });
  });

  it('is released by the last tile that could go on it', () => {
    const start = state('releases', zeros.slice(0, -4), [
      ['0-0', '1-1'],
      ['5-0', '2-2'],
    ]);
    const open = play(start, '0-0');
    expect([open.round.board.foot, play(open, '0-5').round.board.foot]).toEqual(['0-0', null]);
  });
});

describe('the search for a dealt center', () => {
  it('together keeps the hands equal as far as the boneyard goes, and ignores the reserve', () => {
    const sizes = (centerSearch, seed) => {
      const rules = { center: 'dealt', centerSearch, handSize: 2, reserve: 10 };
      const { events, boneyard } = createGame({ players: 3, rules, seed }).round;
      const { handSizes, laidBy } = events[0];
      if (boneyard.length === 0) return 'dry';
      return new Set(handSizes.map((size, seat) => size + (seat === laidBy ? 1 : 0))).size;
    };
    const seeds = [1, 2, 3, 4, 5, 6];
    expect(seeds.map((seed) => sizes('together', seed))).toEqual([1, 1, 1, 1, 'dry', 1]);
    expect(seeds.map((seed) => sizes('in-turn', seed))).toContain(2);
  });
});

it("nextLead: 'highest-draw' draws afresh for each round", () => {
  const deals = [9, 8, 7, 6, 5, 4].map((center) => ({
    hands: [0, 1, 2].map((low) => [`${center}-${low}`]),
  }));
  let state = createGame({ players: 3, rules: { nextLead: 'highest-draw' }, seed: 1, deals });
  while (state.results.length < 6) state = reduce(state, core.legalActions(state)[0]);
  // A seed's draws for the lead are as lasting as its deals.
  expect(state.results.map(({ lead }) => lead)).toEqual([0, 1, 0, 1, 2, 2]);
});

describe('a missed call', () => {
  const rules = { missedCall: 2, top: '5-5 9-6' };
  const played = play(deal(['9-4 2-2', '9-1 8-8 7-7'], rules), '9-4');

  it('costs the seat its tiles, which only it sees, and leaves the turn as it was', () => {
    const after = reduce(played, MISSED);
    expect(after.round).toMatchObject({ turn: 1, hasDrawn: false });
    expect(after.round.hands[0]).toEqual(['2-2', '5-5', '9-6']);
    const seen = (seat) => viewFor(after, seat).round.events.at(-1);
    expect([seen(0).tiles, seen(1).tiles, seen(1).count]).toEqual([['5-5', '9-6'], null, 2]);
    expect(lacks(after, 0)).toEqual([]);
    expect(core.previewUndo(after)).toEqual({ step: 1, revealsTiles: true });
    expect(core.undo(after)).toEqual(played);
    expect(core.loadGame(core.saveGame(after))).toEqual(after);
  });

  it('is checked against the deal', () => {
    let state = reduce(played, MISSED);
    while (state.phase === 'playing') state = reduce(state, core.legalActions(state)[0]);
    const proof = [core.commitDeal(state), core.openDeal(state)];
    expect([0, 1].map((seat) => core.verifyDeal(viewFor(state, seat), ...proof))).toEqual([
      true,
      true,
    ]);
    const view = JSON.parse(JSON.stringify(viewFor(state, 0)));
    view.round.events[2].tiles.reverse();
    expect(core.verifyDeal(view, ...proof)).toBe(false);
    expect(refusal(() => core.verifyDeal(viewFor(played, 0), ...proof)).code).toBe('wrong-phase');
  });

  it('takes no more than the boneyard has, and may block the round', () => {
    const state = play(deal(['9-4 2-2', '*'], { ...rules, top: '9-6', missedCall: 3 }), '9-4');
    expect(reduce(state, MISSED).round.hands[0]).toEqual(['2-2', '9-6']);
    const stuck = play(deal(['9-4 2-2', '1-1', '*'], { ...rules, block: 'one-stuck' }), '9-4');
    expect(
      core.previewUndo(reduce(play(deal(['9-4 2-2', '*'], { missedCall: 1 }), '9-4'), MISSED))
        .revealsTiles,
    ).toBe(false);
    expect(lastEvents(reduce(stuck, MISSED))).toEqual(['missed-call', 'blocked', 'scored']);
  });

  it.each([
    ['at the deal', deal(['9-4', '9-1'], rules)],
    ['with two tiles left', play(played, '9-1')],
    ['twice', reduce(played, MISSED)],
    ['after the next move', play(deal(['9-4 2-2', '8-8'], rules), '9-4 draw')],
    ['with the option off', play(deal(['9-4 2-2', '9-1']), '9-4')],
  ])('is refused %s', (_, state) => {
    expect(refusal(() => reduce(state, MISSED)).code).toBe('no-missed-call');
  });

  it("is the host's: it has no seat, and no list has it", () => {
    expect(refusal(() => reduce(played, { ...MISSED, seat: 1 })).field).toBe('action.seat');
    expect(choices(played)).toBe('9-1');
  });
});

describe('ending a game early', () => {
  const END = { type: 'end-game' };
  const between = play(deal(['9-4', '8-6']), '9-4');

  it('scores no unfinished round, and keeps its deal hidden', () => {
    const ended = reduce(play(between, 'next'), END);
    expect([ended.phase, core.totals(ended), core.winners(ended)]).toEqual([
      'game-over',
      [0, 14],
      [0],
    ]);
    expect(refusal(() => core.openDeal(ended)).code).toBe('wrong-phase');
    expect(refusal(() => reduce(ended, END)).code).toBe('wrong-phase');
    expect(core.loadGame(core.saveGame(ended))).toEqual(ended);
    expect(core.undo(ended).phase).toBe('playing');
  });

  it('works between rounds, and not with a seat', () => {
    expect(reduce(between, END)).toMatchObject({ phase: 'game-over', results: between.results });
    expect(refusal(() => reduce(between, { ...END, seat: 0 })).code).toBe('invalid-action');
  });
});

describe('starting totals', () => {
  const game = (startingTotals) =>
    createGame({
      players: 2,
      rules: { targetScore: 50 },
      startingTotals,
      deals: [{ hands: [['9-4'], ['8-6']], lead: 0 }],
    });

  it('count toward the standings and the target, and are saved', () => {
    const state = play(game([45, 40]), '9-4');
    expect([state.phase, core.totals(viewFor(state, 1)), core.winners(state)]).toEqual([
      'game-over',
      [45, 54],
      [0],
    ]);
    expect(core.loadGame(core.saveGame(state))).toEqual(state);
  });

  it.each([[[1]], [[1, 2.5]], [[1, '2']], [null], [7]])('cannot be %j', (totals) => {
    expect(refusal(() => game(totals)).field).toContain('startingTotals');
  });
});
