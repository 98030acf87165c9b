import { createHash } from 'node:crypto';
import * as core from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../../helpers.js';

const { createEngine, loadGame, saveGame } = core;
const finished = (engine) => play(deal(['9-1', '2-2'], { engine }), '9-1', engine);
const saveWith = (changes) => JSON.stringify({ ...JSON.parse(saveGame(finished())), ...changes });

describe('a bad save is told what is wrong with it', () => {
  it.each([
    [7, 'The save is 7. Use the text that saveGame gave.'],
    ['7', 'The save is 7. Use one from saveGame.'],
  ])('when it is %j', (text, message) => {
    expect(refusal(() => loadGame(text)).message).toBe(message);
  });

  it('when it is too long, or is not JSON', () => {
    const tooLong = ' '.repeat(core.limits.saveLength + 1);
    expect(refusal(() => loadGame(tooLong)).message).toMatch(/^The save is \d+ long/);
    expect(refusal(() => loadGame('{')).cause).toBeInstanceOf(SyntaxError);
  });

  it.each([
    [{ format: 'chess' }, "Use a save from saveGame, with 'chickenfoot-dominoes' there."],
    [{ version: 0 }, 'with its version.'],
    [{ variant: 7 }, 'with a name or null.'],
    [{ seed: 7 }, 'with its seed.'],
    [{ step: -1 }, 'with its count of actions.'],
    [{ deals: null }, 'with its list of deals.'],
    [{ rules: {} }, 'with every option.'],
    [{ scores: [[0, 5]] }, 'round 1 ends after 1 actions and scores 0, 4, and the save has 0, 5.'],
    [{ step: 2 }, 'there are 1, and its step says 2.'],
    [{ scores: [[0, 4], []] }, 'there are 2, and its actions finish 1.'],
  ])('when it has %j', (changes, words) => {
    expect(refusal(() => loadGame(saveWith(changes))).message).toContain(words);
  });
});

describe('a good save is not blamed for a broken hook', () => {
  const sound = createEngine({ name: 'mine', allows: () => true });
  const broken = createEngine({ name: 'mine', allows: () => 'yes' });

  it.each([
    ['in an action', () => finished(sound)],
    ['at the deal', () => deal(['9-1', '*'], { engine: sound })],
  ])('%s', (_, game) => {
    expect(refusal(() => broken.loadGame(sound.saveGame(game()))).code).toBe('invalid-variant');
  });
});

describe('an opening', () => {
  it('is of the current round unless another is named', () => {
    expect(core.openDeal(finished()).round).toBe(0);
  });

  it('is false if it names another center, even when that is what was committed to', () => {
    const hands = [['9-1'], ['2-2']];
    const other = play(deal(['8-1', '2-2'], { rounds: [8] }), '8-1');
    const { salt, boneyard } = core.openDeal(other);
    const swapped = boneyard.map((tile) => (tile === '9-1' ? '8-1' : tile));
    const commitment = createHash('sha256')
      .update(JSON.stringify(['chickenfoot-deal-1', salt, 0, 8, hands, swapped]))
      .digest('hex');
    const opening = { round: 0, center: 8, hands, boneyard: swapped, salt };
    expect(core.verifyDeal(finished(), commitment, opening)).toBe(false);
  });
});
