import { describe, expect, it } from 'vitest';
import { node } from './run.js';

describe('the terminal game', () => {
  const play = (input) => node(['examples/terminal-game.js', 'picnic'], input);
  const always = '1\n'.repeat(200);

  it("plays to the end, and shows the person's draws and no one else's", async () => {
    const { status, stdout, stderr } = await play(always);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/Round 3 scores[^]*Winners?: \w+/);
    expect(stdout).toMatch(/South draws \d-\d/);
    expect(stdout).toMatch(/(West|East) draws a tile/);
    expect(stdout).not.toMatch(/(West|East) draws \d/);
  });

  it('plays the tile that was chosen', async () => {
    const { stdout } = await play('2\n1\n'.repeat(200));
    const [, second, played] = / {2}2\. (\d-\d) on \d\n(?:.*\n)*?South plays (\d-\d)/.exec(stdout);
    expect(played).toBe(second);
  });

  it('asks again after junk, and the game is the same', async () => {
    const story = ({ stdout }) => stdout.replace(/Choose .*\n/g, '');
    expect(story(await play(`\n0\n99\n1.5\nlength\n${always}`))).toBe(story(await play(always)));
  });

  it.each(['q\n', ''])('stops cleanly on the input %j', async (input) => {
    const { status, stdout, stderr } = await play(input);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/q to quit:\n$/);
  });
});
