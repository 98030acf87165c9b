import { createGame, eventsSince, totals } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { playOut } from '../helpers.js';
import { node } from './run.js';

const coach = (lines, ...flags) => node(['examples/coach/index.js', ...flags], lines.join('\n'));
const SMALL = ['--players=North,East', '--rules={"handSize":3,"spokes":2}'];
const OPENING = ['deal 9-4, 4|1, 2-2 first 1', '9-4', 'draw', 'pass'];

describe('the coach', () => {
  it('follows a whole game as one player would type it', async () => {
    const rules = { set: 6, handSize: 4, rounds: 2, center: 'highest-held' };
    const states = playOut(createGame({ players: 3, rules, seed: 4 }), 4);
    const lines = states.flatMap((state) => {
      const { hands, turn, center, board } = state.round;
      const { type, seat, tile } = eventsSince(state, state.step - 1)[0];
      const sizes = hands.map((hand) => hand.length).join(' ');
      const line = {
        dealt: `deal ${hands[1].join(' ')} first ${turn + 1} center ${center} sizes ${sizes}`,
        played: `${tile} on ${board.tiles.at(-1).inner}`,
        drew: seat === 1 ? `draw ${tile}` : 'Draw',
        passed: 'pass',
      }[type];
      if (state.phase === 'playing') return line;
      const [first, , third] = state.results.at(-1).hands;
      return [
        line,
        `show ${first.tiles.join(' ')}; ${third.tiles.length ? `${third.total} points` : ''}`,
      ];
    });
    const flags = ['--players=3', '--seat=2', `--rules=${JSON.stringify(rules)}`];
    const { status, stdout, stderr } = await coach(lines, ...flags);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      new RegExp(`Total[ |]+${totals(states.at(-1)).join('[ |]+')} \\|\\n.*\\n\\nWinner`),
    );
  });

  it('gives the tracker and a hint on your turn', async () => {
    const { stdout } = await coach(OPENING, ...SMALL);
    expect(stdout).toMatch(/Unseen: 0s 10, .* 9s 8\n {2}East has no 9\n {2}Hint: draw/);
    expect(stdout).toContain('Hint: 9-4 on 9 (sheds 13 points');
  });

  it('explains a mistake, and takes back one that could have been true', async () => {
    const mistakes = ['2-2', '94', 'drwa', 'show', '9-1 on 7', '9-1', 'undo'];
    const typed = [...OPENING.slice(0, 2), ...mistakes, ...OPENING.slice(2)];
    const { stdout } = await coach(typed, ...SMALL);
    for (const words of [
      '2-2 is in your hand',
      '"94" is not a tile',
      '"drwa" is not',
      'Show East',
      'No open end shows 7',
      'Taken back',
    ]) {
      expect(stdout).toContain(words);
    }
    const ending = (text) => text.slice(text.indexOf('East draws'));
    expect(ending(stdout)).toBe(ending((await coach(OPENING, ...SMALL)).stdout));
  });

  it('notes nothing of a line that says more than one thing', async () => {
    const lines = [
      'draw 3',
      'draw pass',
      'draw and play 9-5',
      'pass 9-5',
      '9-1 on 9 on 4',
      'undo 2',
    ];
    const { stdout } = await coach([...OPENING.slice(0, 2), ...lines], ...SMALL);
    expect(stdout.match(/Nothing was noted|No open end/g)).toHaveLength(lines.length);
    expect(stdout).toContain('"and play 9-5" cannot follow "draw" for East');
    expect(stdout).not.toMatch(/East (draws|passes|plays)|Taken back/);
  });

  it('counts the players from 1 when it refuses a deal, and drops no part of one', async () => {
    const ends = [
      'first 3',
      'first 0',
      '',
      'first 1 first 2',
      'first 1 sizes 3',
      'first 1 centers 9',
    ];
    const { stdout } = await coach(
      ends.map((end) => `deal 9-4 4-1 2-2 ${end}`),
      ...SMALL,
    );
    expect(stdout.match(/from 1 to 2/g)).toHaveLength(2);
    expect(stdout).toMatch(/"first" is there twice[^]*Put 2 numbers[^]*Put one number/);
    expect(stdout).not.toMatch(/from 0|Round 1/);
  });

  it.each(['--players=1', '--seat=5', '--preset=x', '--rules={', '--rules={"toes":9}', '--what'])(
    'refuses %s in one line',
    async (flag) => {
      const { status, stderr } = await coach([], flag);
      expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
    },
  );
});
