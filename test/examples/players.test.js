import { totals } from 'chickenfoot-dominoes';
import { easy, hard, medium, playGame } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { node } from './run.js';

it('prints a whole game between the three levels, round by round', async () => {
  const { status, stdout } = await node(['examples/computer-game.js', 'picnic']);
  const game = playGame({ strategies: [easy(), medium(), hard(), medium()], seed: 'picnic' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Easy +Medium 1 +Hard +Medium 2/);
  const rows = [...stdout.matchAll(/^(?:Round \d+ \S+|Total)((?: +\d+){4})/gm)];
  expect(rows.map((row) => row[1].trim().split(/ +/).map(Number))).toEqual([
    ...game.results.map(({ scores }) => scores),
    totals(game),
  ]);
});

it('plays the same game with Hard in a worker as in line', async () => {
  const { status, stdout } = await node(['examples/worker/main.js', 'picnic']);
  const strategies = [hard(), medium(), medium()];
  const game = playGame({ strategies, rules: { rounds: 4 }, seed: 'picnic' });
  expect(status).toBe(0);
  expect(stdout).toContain(totals(game).join(', '));
});

it('tries a look-ahead strategy in the arena, where it scores less than Easy', async () => {
  const { status, stdout } = await node(['examples/look-ahead.js', '6']);
  const [own, ...others] = [...stdout.matchAll(/scores (\d+)/g)].map((match) => Number(match[1]));
  expect(status).toBe(0);
  expect(stdout).toContain('After 18 games');
  expect(others).toHaveLength(2);
  expect(own).toBeLessThan(Math.min(...others));
});

it('prints the same arena table on one thread as on two', async () => {
  const table = async (threads) => {
    const options = ['--games', '12', '--only', 'Medium v heaviest-tile, standard'];
    const { stdout } = await node(['scripts/arena/index.js', ...options, '--threads', threads]);
    // The last column is a time.
    return stdout.replace(/[\d.]+ \|$/gm, '');
  };
  const one = await table('1');
  expect(one).toMatch(/standard \| 4 \| 12 \| [\d.]+% ± /);
  expect(await table('2')).toBe(one);
  expect(await node(['scripts/arena/index.js', '--games', 'many'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--games is "many"'),
  });
});
