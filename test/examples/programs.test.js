import { describe, expect, it } from 'vitest';
import { coveredDoubles, doublesCountTwice } from '../../examples/house-rules/engines.js';
import { node } from './run.js';

describe('the house rules', () => {
  it('pass their property tests', async () => {
    const { status, stdout } = await node([
      '--test-reporter=tap',
      'examples/house-rules/engines.test.js',
    ]);
    expect(stdout).toMatch(/# pass 13\s+# fail 0/);
    expect(status).toBe(0);
  });

  it.each([
    [['1-1', '5-1'], 'play'],
    [['1-1', '5-4'], 'draw'],
  ])('let a seat with %j %s', (hand, type) => {
    const hands = [
      ['9-1', ...hand],
      ['9-2', '8-8'],
    ];
    const start = coveredDoubles.createGame({
      players: 2,
      rules: { spokes: 2 },
      deals: [{ hands, lead: 0 }],
    });
    const next = (state) => coveredDoubles.reduce(state, coveredDoubles.legalActions(state)[0]);
    const [first] = coveredDoubles.legalActions(next(next(start)));
    expect([first.type, first.tile]).toEqual([type, type === 'play' ? '1-1' : undefined]);
  });

  it('count 6-6 twice, and the penalty for 0-0 once', () => {
    expect(doublesCountTwice.scoreHand('6-6 2-1 0-0').total).toBe(24 + 3 + 50);
  });
});

describe('the comparison of variants', () => {
  it('gives three figures for each of five spoke counts and two draw rules', async () => {
    const { status, stdout } = await node(['examples/compare-variants.js', '5']);
    const rows = [
      ...stdout.matchAll(/^ *(one|until-playable) +(\d) +([\d.]+)% +([\d.]+) +([\d.]+)$/gm),
    ];
    expect(status).toBe(0);
    expect(new Set(rows.map(([, draw, spokes]) => draw + spokes)).size).toBe(10);
    expect(new Set(rows.map((row) => row.slice(3).join())).size).toBe(10);
    for (const [, , , blocked, turns, score] of rows) {
      expect(Number(blocked)).toBeLessThanOrEqual(100);
      expect(Number(turns)).toBeGreaterThan(20);
      expect(Number(score)).toBeGreaterThan(5);
    }
  });

  it('refuses a count that is not one', async () => {
    expect(await node(['examples/compare-variants.js', 'many'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('whole number'),
    });
  });
});
