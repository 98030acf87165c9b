import { createGame, limits, maxPlayers, presets, resolveRules } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen, refusal } from '../../helpers.js';

describe('the presets', () => {
  const standard = {
    set: 9,
    handSize: 7,
    spokes: 4,
    toes: 3,
    draw: 'one',
    doubleBlank: 50,
    blankHalf: 0,
    goOutOnDouble: 'allowed',
    goOutPenalty: 50,
    rounds: 'all',
    targetScore: null,
    center: 'set-aside',
    firstLead: 'highest-draw',
    nextLead: 'rotate',
    drawnTile: 'must-play',
    playAgain: 'never',
    missedCall: 0,
    centerSearch: 'in-turn',
    reserve: 0,
    block: 'all-stuck',
    deadFoot: 'blocks',
  };

  it('are as the manual lists them', () => {
    expect(presets).toEqual({
      standard,
      threeSpoke: {
        ...standard,
        handSize: 10,
        spokes: 3,
        draw: 'until-playable',
        doubleBlank: 0,
        firstLead: 'first-seat',
      },
      sixSpoke: { ...standard, spokes: 6, center: 'dealt', blankHalf: 25 },
    });
    expect(isDeeplyFrozen(presets)).toBe(true);
  });

  it('fill in what is left out or undefined from standard', () => {
    expect(createGame({ players: 2 }).rules).toEqual(standard);
    expect(resolveRules({ toes: 2, spokes: undefined }, 2)).toEqual({ ...standard, toes: 2 });
  });
});

describe('an option', () => {
  it.each([
    ['set', [6, 18], [5, 19]],
    ['spokes', [2, 6], [1, 7]],
    ['toes', [1, 3], [0, 4]],
    ['handSize', [1, 27], [0, [7], {}]],
    ['doubleBlank', [0, 1e6], [-1, 1e6 + 1]],
    ['blankHalf', [0, 1e6], [-1, 1e6 + 1]],
    ['goOutPenalty', [0, 1e6], [-1, 1e6 + 1]],
    ['targetScore', [null, 1, 1e9], [0, 1e9 + 1]],
    ['rounds', ['all', 1, 10, [0], [9, 9, 3]], [0, 11, [], [10], [-1], ['9'], Array(2), 'All']],
    ['draw', ['one', 'until-playable', 'by-choice'], ['two']],
    ['drawnTile', ['must-play', 'may-keep', 'waits'], ['keep']],
    ['playAgain', ['never', 'after-center', 'after-double', 'always'], [false]],
    ['missedCall', [0, 3], [-1, 4]],
    ['centerSearch', ['in-turn', 'together'], ['one']],
    ['reserve', [0, 10], [-1, 11]],
    ['block', ['all-stuck', 'one-stuck'], ['blocks']],
    ['deadFoot', ['blocks', 'releases'], ['all-stuck']],
    ['goOutOnDouble', ['allowed', 'forbidden', 'penalty'], ['']],
    ['center', ['set-aside', 'dealt', 'highest-held'], ['centre']],
    ['firstLead', ['first-seat', 'highest-draw', 'most-matching'], ['rotate']],
    ['nextLead', ['rotate', 'most-matching', 'last-winner', 'highest-draw'], ['first-seat']],
  ])('%s takes its values and no others', (option, good, bad) => {
    for (const value of good) expect(resolveRules({ [option]: value }, 2)[option]).toEqual(value);
    const mistyped = [NaN, Infinity, 2.5, '3', true, 3n, Symbol('x'), () => 3, new Map()];
    for (const value of [...bad, ...mistyped, ...(good.includes(null) ? [] : [null])]) {
      const error = refusal(() => resolveRules({ [option]: value }, 2));
      expect(error.code).toBe('invalid-rules');
      expect(error.field).toContain(`rules.${option}`);
    }
  });

  it.each([
    [{ spokes: 7 }, 'rules.spokes is 7. Use a whole number from 2 to 6.'],
    [{ set: '9' }, "rules.set is '9'. Use a whole number from 6 to 18."],
    [{ draw: 'all' }, "rules.draw is 'all'. Use 'one', 'until-playable' or 'by-choice'."],
    [{ handSize: NaN }, 'rules.handSize is NaN. Use a whole number, 1 or more.'],
    [{ rounds: 11 }, "rules.rounds is 11. Use 'all', a count from 1 to 10, or a list of centers."],
    [{ rounds: [9, 12] }, 'rules.rounds[1] is 12. Use a whole number from 0 to 9.'],
  ])('names the field, the value and the way out of %o', (rules, message) => {
    expect(refusal(() => resolveRules(rules, 2)).message).toBe(message);
  });

  it('that is misspelt is refused, with the right spellings', () => {
    const error = refusal(() => resolveRules({ handsize: 5 }, 2));
    expect(error).toMatchObject({ code: 'unknown-option', field: 'rules.handsize' });
    expect(error.message).toMatch(
      /^rules has no 'handsize'\. Use set, handSize, .* or nextLead\.$/,
    );
    expect(refusal(() => resolveRules(JSON.parse('{"__proto__":1}'), 2)).code).toBe(
      'unknown-option',
    );
  });

  it.each([null, 'threeSpoke', [], 7])('cannot come from %j', (rules) => {
    expect(refusal(() => resolveRules(rules, 2))).toMatchObject({
      code: 'invalid-rules',
      field: 'rules',
    });
  });

  it('of -0 is 0, as it would be after a save', () => {
    expect(resolveRules({ doubleBlank: -0 }, 2).doubleBlank).toBe(0);
  });

  it('may list as many rounds as the limit, and no more', () => {
    expect(resolveRules({ rounds: Array(limits.rounds).fill(3) }, 2).rounds).toHaveLength(1000);
    expect(refusal(() => resolveRules({ rounds: Array(1001).fill(3) }, 2))).toMatchObject({
      code: 'limit-exceeded',
      message: 'rules.rounds is 1001 long. Use at most 1000.',
    });
  });
});

describe('a table of hand sizes', () => {
  const handSize = { 2: 21, 3: 14, 4: 11, 12: 4 };

  it('resolves to a number when the game is made', () => {
    expect(createGame({ players: 3, rules: { handSize } }).rules.handSize).toBe(14);
    expect(resolveRules({ handSize }, 12).handSize).toBe(4);
  });

  it('needs an entry for the number of players', () => {
    expect(refusal(() => resolveRules({ handSize }, 5)).field).toBe('rules.handSize[5]');
  });

  it.each([{ 1: 7 }, { 13: 7 }, { 22: 7 }, { 112: 7 }, { two: 7 }, { 3: 0 }, { 3: '7' }])(
    'is checked whole: %j',
    (entry) => {
      expect(refusal(() => resolveRules({ handSize: { 2: 7, ...entry } }, 2)).code).toBe(
        'invalid-rules',
      );
    },
  );
});

describe('options that conflict', () => {
  it.each(['dealt', 'highest-held'])('a center that is %s needs two tiles a hand', (center) => {
    expect(refusal(() => resolveRules({ center, handSize: 1 }, 2))).toMatchObject({
      code: 'invalid-rules',
      message: `rules.handSize is 1. Use 2 or more with center: '${center}'.`,
    });
    expect(resolveRules({ center, handSize: 2 }, 2).handSize).toBe(2);
  });

  it.each(['firstLead', 'nextLead'])(
    'highest-held does not go with most-matching as %s',
    (lead) => {
      const rules = { center: 'highest-held', [lead]: 'most-matching' };
      expect(refusal(() => resolveRules(rules, 2))).toMatchObject({
        code: 'invalid-rules',
        field: `rules.${lead}`,
      });
      expect(resolveRules({ ...rules, center: 'dealt' }, 2)[lead]).toBe('most-matching');
    },
  );
});

describe('a deal that does not fit', () => {
  it('is refused with the sum and the way out', () => {
    expect(refusal(() => createGame({ players: 8 }))).toMatchObject({
      code: 'deal-too-large',
      field: 'rules.handSize',
      message:
        '8 players with 7 tiles each need 56 tiles, and a double-9 set has 54 after the center. ' +
        'Use set: 10 or more (12 is the one sold), or handSize: 6.',
    });
  });

  it.each([
    [9, 10, 'Use set: 12 or more, or handSize: 6.'],
    [9, 21, 'Use set: 18, or handSize: 6.'],
    [2, 1e9, 'center. Use handSize: 27.'],
  ])('with %i players and %i tiles says "%s"', (players, handSize, ending) => {
    expect(refusal(() => resolveRules({ handSize }, players)).message.slice(-ending.length)).toBe(
      ending,
    );
  });

  it('leaves the center out when it is set aside', () => {
    expect(refusal(() => resolveRules({ handSize: 11 }, 5)).code).toBe('deal-too-large');
    expect(createGame({ players: 6, rules: { handSize: 9 } }).phase).toBe('playing');
  });

  it.each(['dealt', 'highest-held'])('may take the whole set when the center is %s', (center) => {
    for (const [players, handSize, set] of [
      [5, 11, 9],
      [4, 7, 6],
    ]) {
      const { round } = createGame({ players, rules: { handSize, set, center }, seed: 1 });
      expect(round.boneyard).toEqual([]);
      expect(round.hands.flat()).toHaveLength(players * handSize - 1);
    }
    expect(refusal(() => resolveRules({ handSize: 14, center }, 4)).code).toBe('deal-too-large');
  });

  it('may leave the boneyard empty', () => {
    expect(createGame({ players: 6, rules: { handSize: 9 } }).round.boneyard).toEqual([]);
  });

  it.each([
    [undefined, 7],
    [presets.threeSpoke, 5],
    [{ handSize: 9 }, 6],
    [{ set: 18 }, 12],
    [{ handSize: 27 }, 2],
    [{ handSize: 28 }, 0],
    [{ handSize: { 2: 21, 4: 11, 5: 11 } }, 4],
    [{ handSize: { 2: 5, 3: 1 } }, 3],
    [{ handSize: { 2: 5, 3: 1 }, center: 'dealt' }, 2],
    [{ handSize: { 2: 1, 3: 2 }, center: 'dealt' }, 3],
  ])('can be seen coming: %j seats %i', (rules, most) => {
    expect(maxPlayers(rules)).toBe(most);
  });
});
