import { createGame, newsFor, observe, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { play, refusal, throughJson } from '../../helpers.js';

const deals = [{ hands: [['9-1'], ['2-2'], ['3-3']], lead: 0 }];
const over = play(createGame({ players: 3, seed: 1, deals }), '9-1');
const dealt = play(over, 'next');
const [view, hand] = [viewFor(over, 0), dealt.round.hands[0]];

describe('the news of a deal', () => {
  it.each(['handsizes', 'hand_sizes', 'handSize', 'centre', 'Center', 'leed', 'leads'])(
    'is refused with the misspelt key %s',
    (key) => {
      const error = refusal(() => observe(view, { type: 'next-round', hand, [key]: 1 }));
      expect(error).toMatchObject({ code: 'unknown-option', field: `news.${key}` });
    },
  );

  it("may have an app's own keys", () => {
    const own = { meta: {}, read: true, counter: 3, hands: 3, seat: 2, leaderboard: [] };
    expect(observe(view, { type: 'next-round', hand, ...own }).hand).toEqual(hand);
  });

  it.each([1, null])("for %s is refused by another seat's view", (seat) => {
    const news = throughJson(newsFor(dealt, seat, over.step));
    expect(refusal(() => observe(view, news)).code).toBe('not-your-seat');
    expect(observe(viewFor(over, seat), news)).toEqual(viewFor(dealt, seat));
  });
});
