import { createHash } from 'node:crypto';
import {
  commitDeal,
  createGame,
  openDeal,
  presets,
  verifyDeal,
  viewFor,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut, refusal, throughJson } from '../../helpers.js';

/** The commitment as the manual gives it, by another implementation. */
const hashOf = ({ salt, round, center, hands, boneyard }) =>
  createHash('sha256')
    .update(JSON.stringify(['chickenfoot-deal-1', salt, round, center, hands, boneyard]))
    .digest('hex');

describe('a commitment', () => {
  const states = playOut(
    createGame({ players: 3, rules: { ...presets.sixSpoke, rounds: 3 }, seed: 'sesame' }),
  );
  const last = states.at(-1);
  const dealt = states.filter((state) => state.round.events.length === 1);

  it('is made at the deal, stays the same, and opens to that deal', () => {
    dealt.forEach((state, round) => {
      const opening = openDeal(last, round);
      const { center, hands, boneyard } = state.round;
      expect(opening).toEqual({
        round,
        center,
        hands,
        boneyard,
        salt: expect.stringMatching(/^[0-9a-f]{64}$/),
      });
      expect(commitDeal(state)).toBe(hashOf(opening));
      expect(commitDeal(last, round)).toBe(hashOf(opening));
      for (const seat of [0, null]) {
        expect(verifyDeal(viewFor(last, seat), commitDeal(state), throughJson(opening))).toBe(true);
      }
    });
  });

  it('gives away neither the seed nor the salt of another round', () => {
    expect(JSON.stringify(openDeal(last))).not.toContain('sesame');
    expect(new Set([0, 1, 2].map((round) => openDeal(last, round).salt)).size).toBe(3);
    const start = deal(['9-1', '2-2']);
    expect(commitDeal({ ...start, seed: 'else' })).not.toBe(commitDeal(start));
  });

  it('does not open while its round is being played', () => {
    expect(refusal(() => openDeal(dealt[1]))).toMatchObject({
      code: 'wrong-phase',
      message: expect.stringContaining('Round 2'),
    });
    expect(openDeal(dealt[1], 0).round).toBe(0);
    expect(refusal(() => commitDeal(dealt[1], 2)).field).toBe('round');
  });
});

describe('a cheating host', () => {
  const round = (top, hands = ['9-1 9-2', '7-7']) =>
    play(deal(hands, { top }), '9-1 draw pass 9-2');
  const played = round('3-2 4-2');
  const honest = openDeal(played);
  const passes = (opening, table = viewFor(played, 0)) =>
    verifyDeal(table, hashOf(opening), opening);

  it('is caught opening another deal than it committed to', () => {
    expect(passes(honest)).toBe(true);
    expect(verifyDeal(played, commitDeal(round('3-2 5-2')), honest)).toBe(false);
  });

  it('is caught restacking the boneyard after committing', () => {
    expect(passes(openDeal(round('4-2 3-2')))).toBe(false);
  });

  it('is caught by the seat that drew if it swaps a held tile for a drawn one', () => {
    expect(passes(openDeal(round('7-7 4-2', ['9-1 9-2', '3-2'])), viewFor(played, 1))).toBe(false);
  });

  it('is caught slipping a player a tile, or taking one away', () => {
    const without = (tile) => honest.boneyard.filter((one) => one !== tile);
    expect(
      passes({ ...honest, hands: [['9-1'], ['7-7']], boneyard: [...honest.boneyard, '9-2'] }),
    ).toBe(false);
    expect(
      passes({
        ...honest,
        hands: [
          ['9-1', '9-2'],
          ['7-7', '0-0'],
        ],
        boneyard: without('0-0'),
      }),
    ).toBe(false);
  });

  it.each([
    { round: 1 },
    { center: 8 },
    { salt: 7 },
    { hands: null },
    { hands: [...honest.hands, []] },
    { hands: [honest.hands[0], '7-7'] },
    { boneyard: null },
    { boneyard: honest.boneyard.slice(0, -1) },
    { boneyard: [...honest.boneyard, '9-1'] },
    { boneyard: [...honest.boneyard.slice(0, -1), '9-1'] },
  ])('is caught with a malformed opening, case %#', (change) => {
    expect(passes({ ...honest, ...change })).toBe(false);
  });

  it('is caught with no opening at all', () => {
    expect(verifyDeal(played, hashOf(honest), null)).toBe(false);
  });
});
