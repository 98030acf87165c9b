import { parseTile, scoreHand } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../helpers.js';

it.each([
  '\u200e9-4\u200e \u200b2-2',
  '9\u200b-4, 2\u2060-2\ufeff',
  '9-4 / 2-2',
  '9-4/2-2',
  '9|4 - 2|2',
  '[9:4] | [2:2]',
  '- 9-4\n- 2-2',
  ' – 9-4\r\n – 2-2\r\n',
  '• 9-4\n* [2|2]',
  '9-4, 2-2.',
  '9-4.\n2-2 .',
  '９－４　２－２。',
])('reads the hand %j', (text) => {
  expect(scoreHand(text).tiles).toEqual(['9-4', '2-2']);
});

it('reads one tile with invisible marks in it', () => {
  expect(parseTile('\u200e4-9\u200f')).toBe('9-4');
});

it.each(['9/4/2/2', '9-4-2-2', '9 - 4 - 2 - 2', '9.4', '9-4.2-2', '94 22', '9-4 -2', '9-4 2'])(
  'refuses the hand %j, and names the part that is no tile',
  (text) => {
    expect(refusal(() => scoreHand(text))).toMatchObject({
      code: 'invalid-tile',
      facts: { type: 'not-a-tile', text: expect.stringMatching(/\d/) },
    });
  },
);

describe('a typed hand', () => {
  it.each(['[9:4][2|1]', '(9-4)2-1', '9-4[2:1]', '9 -4   2- 1', '[  9  |  4  ]  2/1'])(
    'may be spaced as %j',
    (text) => expect(scoreHand(text).tiles).toEqual(['9-4', '2-1']),
  );
});

it('takes every Unicode dash between two halves', () => {
  const everything = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const dashes = everything.filter((character) => /\p{Pd}/u.test(character));
  expect(dashes.length).toBeGreaterThan(20);
  expect(dashes.map((dash) => parseTile(`4${dash}9`))).toEqual(dashes.map(() => '9-4'));
});
