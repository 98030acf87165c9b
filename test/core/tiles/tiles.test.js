import { halves, limits, parseTile, sortTiles, tileSet } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { refusal, tiles } from '../../helpers.js';

describe('a set', () => {
  it.each([
    [6, 28, 168],
    [9, 55, 495],
    [12, 91, 1092],
    [18, 190, 3420],
  ])('double-%i has %i different tiles and %i pips', (set, count, pips) => {
    expect(new Set(tileSet(set)).size).toBe(count);
    expect(
      tileSet(set)
        .flatMap(halves)
        .reduce((a, b) => a + b),
    ).toBe(pips);
  });

  it('has ten tiles that carry each number in double-9', () => {
    for (let number = 0; number <= 9; number++) {
      expect(tileSet(9).filter((tile) => halves(tile).includes(number))).toHaveLength(10);
    }
  });

  it('comes in a fixed order, in a list of its own', () => {
    tileSet(2).reverse();
    expect(tileSet(2)).toEqual(tiles('0-0 1-0 1-1 2-0 2-1 2-2'));
  });

  it.each([19, -1, 6.5, '9', NaN, null])('cannot be double-%s', (set) => {
    expect(refusal(() => tileSet(set))).toMatchObject({ code: 'invalid-argument', field: 'set' });
  });
});

describe('a written tile', () => {
  it.each([
    '9-4',
    '4-9',
    '4|9',
    '[9:4]',
    '(4/9)',
    ' 9 - 4 ',
    '[ 4 | 9 ]',
    '9–4',
    '9−4',
    '９-４',
    '09-04',
    '9\u00a0-\t4',
  ])('reads %j as 9-4', (text) => expect(parseTile(text)).toBe('9-4'));

  it('has its halves compared as numbers', () => {
    expect(parseTile('9-12')).toBe('12-9');
    expect(halves('9-12')).toEqual([12, 9]);
    expect(parseTile('18-18')).toBe('18-18');
  });

  it.each([
    '',
    '9',
    '94',
    '9 4',
    '9-',
    '9-4-2',
    '-9-4',
    'x9-4',
    '9-4x',
    '9.5-4',
    '1 2-4',
    94,
    null,
    undefined,
    [9, 4],
  ])('refuses %j', (text) => {
    const error = refusal(() => parseTile(text));
    expect(error).toMatchObject({ code: 'invalid-tile', field: 'tile' });
    expect(error.message).toContain("a tile such as '9-4'");
  });

  it('refuses a half beyond the largest set', () => {
    expect(refusal(() => parseTile('19-0')).message).toBe(
      "tile is '19-0'. Use a tile with halves from 0 to 18.",
    );
  });

  it('refuses endless text at once', () => {
    expect(parseTile('9-4'.padEnd(limits.handTextLength))).toBe('9-4');
    const tooLong = '9-4'.padEnd(limits.handTextLength + 1);
    expect(refusal(() => parseTile(tooLong)).code).toBe('limit-exceeded');
  });
});

describe('sorting a hand', () => {
  const hand = Object.freeze(tiles('5-5 9-0 0-0 6-4 9-3 10-1'));

  it('goes by the higher half, on a copy', () => {
    expect(sortTiles(hand)).toEqual(tiles('10-1 9-3 9-0 6-4 5-5 0-0'));
  });

  it('can go by pips', () => {
    expect(sortTiles(hand, { by: 'pips' })).toEqual(tiles('9-3 10-1 6-4 5-5 9-0 0-0'));
  });

  it('refuses other orders and other things', () => {
    expect(refusal(() => sortTiles(hand, { by: 'colour' })).field).toBe('by');
    expect(refusal(() => sortTiles(hand, { order: 'pips' })).field).toBe('options.order');
    expect(refusal(() => sortTiles(['9-4', 'x'])).field).toBe('tiles[1]');
  });
});
