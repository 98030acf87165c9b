import { describeRules, presets, resolveRules, ruleOptions } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen, refusal } from '../../helpers.js';

describe('the rules in sentences', () => {
  it('cover the standard game', () => {
    expect(describeRules()).toEqual([
      'The set is double-9: 55 tiles. Each player is dealt 7 tiles.',
      'There are 10 rounds, with 9-9 down to 0-0 as the centers.',
      'The center is set aside before the deal, and the lead plays first.',
      'The first lead is whoever draws the highest tile. After that it is the player after the last lead.',
      'The center needs 4 spokes and any later double needs 3 toes before a tile can go anywhere else.',
      'A player who can play must. One who cannot draws one tile, plays if a tile now fits, and otherwise passes.',
      'A player may go out on a double.',
      'A round ends when a player goes out or no one can play. Each player scores the pips left in their hand; 0-0 counts 50.',
      'The lowest total after the last round wins.',
    ]);
  });

  it.each([
    [{ handSize: { 2: 21, 3: 14 } }, 'dealt 21 with 2 players and 14 with 3 players.'],
    [{ toes: 1 }, 'needs 1 toe before'],
    [{ rounds: 4 }, '4 rounds, with 9-9 down to 6-6'],
    [{ rounds: 1 }, 'There is 1 round, with 9-9 as the center.'],
    [{ rounds: [3, 0, 3] }, '3 rounds, with 3-3, 0-0 and 3-3'],
    [{ draw: 'until-playable' }, 'draws until a tile fits'],
    [{ blankHalf: 25 }, '0-0 counts 50 and any other blank half counts 25.'],
    [{ goOutOnDouble: 'forbidden' }, 'may not go out on a double'],
    [{ goOutOnDouble: 'penalty', goOutPenalty: 30 }, 'on a double costs 30 points'],
    [{ targetScore: 200 }, 'anyone reaches 200. The lowest total wins.'],
    [
      { center: 'dealt' },
      'Its holder lays it, and the next player plays first. If no one holds it, players draw',
    ],
    [
      { center: 'highest-held' },
      'that anyone holds. Its holder lays it, and the next player plays first. If no one holds one, players draw in turn from the lead',
    ],
    [{ firstLead: 'first-seat' }, 'first lead is the first seat'],
    [{ firstLead: 'most-matching' }, 'first lead is whoever holds the most'],
    [{ nextLead: 'most-matching' }, 'that it is whoever holds the most'],
    [{ nextLead: 'last-winner' }, "the last round's winner"],
  ])('follow %j', (rules, words) => {
    expect(describeRules(rules).join(' ')).toContain(words);
  });

  it('are not given for bad rules', () => {
    expect(refusal(() => describeRules({ toes: 9 })).code).toBe('invalid-rules');
  });
});

describe('the descriptions for a form', () => {
  it('cover every option, with its default', () => {
    const defaults = ruleOptions.map((option) => [option.name, option.default]);
    expect(defaults).toEqual(Object.entries(presets.standard));
    expect(isDeeplyFrozen(ruleOptions)).toBe(true);
  });

  it.each(ruleOptions)('offer the values that $name takes', (option) => {
    const attempt = (value) => resolveRules({ set: 18, [option.name]: value }, 2);
    const named =
      option.kind === 'choice' ? option.choices : option.special ? [option.special] : [];
    for (const { value, label } of named) {
      expect(attempt(value)[option.name]).toBe(value);
      expect(label).toMatch(/^[A-Z]/);
    }
    if (option.kind === 'number') {
      for (const value of [option.min, option.max]) expect(attempt(value)[option.name]).toBe(value);
      for (const value of [option.min - 1, option.max + 1]) refusal(() => attempt(value));
    }
    expect(option.label).toMatch(/^[A-Z]/);
    expect(option.description).toMatch(/^[A-Z].*\.$/);
  });

  it('say when an option has an effect, and which take a value that is no number', () => {
    const having = (key) =>
      ruleOptions.filter((one) => one[key]).map((one) => [one.name, one[key]]);
    expect(having('onlyWhen')).toEqual([
      ['goOutPenalty', { name: 'goOutOnDouble', value: 'penalty' }],
    ]);
    expect(having('special').map(([name, { value }]) => [name, value])).toEqual([
      ['rounds', 'all'],
      ['targetScore', null],
    ]);
  });
});
