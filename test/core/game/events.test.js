import {
  createEngine,
  createGame,
  describeEvent,
  eventsSince,
  viewFor,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal } from '../../helpers.js';

const start = deal(['9-4 4-4 4-1', '9-2 8-8'], { spokes: 2, toes: 1, top: '7-7' });
const state = play(start, '9-4 9-2 4-4 draw pass 4-1');
const sentences = (table) => eventsSince(table).map((event) => describeEvent(table, event));

describe('the log', () => {
  it('tells a round from its deal to its score', () => {
    expect(eventsSince(state)).toEqual([
      { type: 'dealt', step: 0, round: 0, center: 9, laidBy: null, first: 0, handSizes: [3, 2] },
      { type: 'played', step: 1, seat: 0, tile: '9-4', end: '9-9:0' },
      { type: 'played', step: 2, seat: 1, tile: '9-2', end: '9-9:1' },
      { type: 'foot-closed', step: 2, seat: 1, tile: '9-9', isCenter: true },
      { type: 'played', step: 3, seat: 0, tile: '4-4', end: '9-4:0' },
      { type: 'foot-opened', step: 3, seat: 0, tile: '4-4' },
      { type: 'drew', step: 4, seat: 1, tile: '7-7' },
      { type: 'passed', step: 5, seat: 1 },
      { type: 'played', step: 6, seat: 0, tile: '4-1', end: '4-4:0' },
      { type: 'foot-closed', step: 6, seat: 0, tile: '4-4', isCenter: false },
      { type: 'went-out', step: 6, seat: 0 },
      { type: 'scored', step: 6, round: 0, scores: [0, 30], winners: [0] },
    ]);
  });

  it('can be read from any step on, across rounds', () => {
    const last = playOut(createGame({ players: 3, rules: { rounds: 3 }, seed: 2 })).at(-1);
    const all = eventsSince(last);
    expect(all.filter(({ type }) => type === 'dealt').map(({ round }) => round)).toEqual([0, 1, 2]);
    for (let step = -1; step <= last.step + 1; step++) {
      expect(eventsSince(last, step)).toEqual(all.filter((event) => event.step > step));
    }
    for (const step of [-2, 1.5, '3', null])
      expect(refusal(() => eventsSince(last, step)).field).toBe('step');
  });

  it('shows a drawn tile to its owner alone, in later rounds too', () => {
    for (const table of [state, play(state, 'next')]) {
      const drawn = (seat) => eventsSince(viewFor(table, seat)).find(({ type }) => type === 'drew');
      expect([0, 1, null].map(drawn)).toEqual(
        [null, '7-7', null].map((tile) => ({ type: 'drew', step: 4, seat: 1, tile })),
      );
    }
  });
});

describe('a sentence', () => {
  it('is there for each event', () => {
    expect(sentences(viewFor(state, 0))).toEqual([
      'Round 1: 9-9 is the center. Player 1 plays first.',
      'Player 1 plays 9-4.',
      'Player 2 plays 9-2.',
      'Player 2 finishes the center.',
      'Player 1 plays 4-4.',
      'Player 1 calls "chickie fours": 4-4 needs 1 toe.',
      'Player 2 draws a tile.',
      'Player 2 passes.',
      'Player 1 plays 4-1.',
      'Player 1 finishes the foot on 4-4.',
      'Player 1 goes out.',
      'Round 1 scores: Player 1 0 and Player 2 30.',
    ]);
    expect(sentences(viewFor(state, 1))).toContain('Player 2 draws 7-7.');
    expect(describeEvent(state, { type: 'blocked', step: 1 })).toBe(
      'No one can play: the round is blocked.',
    );
    expect(sentences(createGame({ players: 2, rules: { center: 'dealt' } }))[0]).toMatch(
      /^Round 1: Player \d lays 9-9 as the center\./,
    );
  });

  it.each([
    ['0-0', 'blanks'],
    ['12-12', 'twelves'],
    ['13-13', 'thirteens'],
    ['18-18', 'eighteens'],
  ])('calls %s "chickie %s"', (tile, word) => {
    expect(describeEvent(state, { type: 'foot-opened', step: 1, seat: 0, tile })).toContain(
      `"chickie ${word}"`,
    );
  });

  it('keeps a name from driving a terminal', () => {
    const game = createGame({
      players: ['\u001b[31m<b>\n\u009b', 'B'],
      rules: { firstLead: 'first-seat' },
    });
    expect(sentences(game)[0]).toContain('\ufffd[31m<b>\ufffd\ufffd plays first');
  });

  it.each([null, {}, { type: 'passed', seat: 5 }, { type: 'scored' }])(
    'is refused for %j',
    (event) => {
      expect(refusal(() => describeEvent(state, event))).toMatchObject({
        code: 'invalid-argument',
        field: 'event',
      });
    },
  );
});

it('logs a block as one', () => {
  const blocked = deal(['9-1', '*'], {
    engine: createEngine({ name: 'none', allows: () => false }),
  });
  expect(eventsSince(blocked).map(({ type }) => type)).toEqual(['dealt', 'blocked', 'scored']);
});
