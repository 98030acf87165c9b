// House rules that no option covers. Each is one hook, and the library does the rest.

import { createEngine, halves } from 'chickenfoot-dominoes';

/**
 * No double without a tile to cover it. A refused double counts as not fitting, so its holder draws
 * or passes, and a round in which only such doubles are left to play is blocked.
 */
export const coveredDoubles = createEngine({
  name: 'covered-doubles',
  houseRules: ['A double may be laid only by a player who holds a tile to cover it.'],
  allows({ tile }, { hand }) {
    const [high, low] = halves(tile);
    return high !== low || hand.some((other) => other !== tile && halves(other).includes(high));
  },
});

/** The pips of a double count twice. `points` is what the options alone would charge. */
export const doublesCountTwice = createEngine({
  name: 'doubles-count-twice',
  houseRules: ['The pips of a double count twice.'],
  scoreHand: (hand, { points }) =>
    hand.map(halves).reduce((sum, [high, low]) => sum + (high === low ? high + low : 0), points),
});

/** Partners sit opposite each other. At a table of odd size, the last seat plays alone. */
export const partners = createEngine({
  name: 'partners',
  houseRules: ['Partners sit opposite each other, and add their scores.'],
  scoreRound(scores) {
    const pairs = Math.floor(scores.length / 2);
    const partnerOf = (seat) => (seat + pairs) % (2 * pairs);
    return scores.map((score, seat) => score + (seat < 2 * pairs ? scores[partnerOf(seat)] : 0));
  },
});

/** A score may be negative. After a block `wentOut` is `null`, and nothing changes. */
export const winnerTakesAll = createEngine({
  name: 'winner-takes-all',
  houseRules: ["The player who goes out takes the others' points off their own total."],
  scoreRound(scores, { wentOut }) {
    const others = scores.reduce((sum, score, seat) => sum + (seat === wentOut ? 0 : score), 0);
    return scores.map((score, seat) => (seat === wentOut ? score - others : score));
  },
});

/** `next` is the options' answer. Where they give the same seat another turn, that stands. */
export const doublesSkip = createEngine({
  name: 'doubles-skip',
  houseRules: ['A double skips the next player.'],
  nextSeat({ seat, tile }, { next, handSizes }) {
    const [high, low] = halves(tile);
    return high === low && next !== seat ? (next + 1) % handSizes.length : next;
  },
});

/** For `draw: 'one'`. The board's `foot` is also the center, until that has its spokes. */
export const drawnToeWaits = createEngine({
  name: 'drawn-toe-waits',
  houseRules: ['A tile that is drawn during a chicken foot waits a turn.'],
  allows: ({ tile }, { drawn, board }) =>
    tile !== drawn || board.foot === null || board.foot === board.tiles[0].tile,
});

/** Each number is on `rules.set` tiles besides its double. */
export const noDeadFeet = createEngine({
  name: 'no-dead-feet',
  houseRules: ['A double may not be laid if too few tiles are left to finish its foot.'],
  allows({ tile }, { board, rules }) {
    const [high, low] = halves(tile);
    const down = board.tiles.filter((placed) => halves(placed.tile).includes(high));
    return high !== low || rules.set - down.length >= rules.toes;
  },
});

/** Each double after the center turns the direction of play round. The board tells how many there are. */
export const doublesReverse = createEngine({
  name: 'doubles-reverse',
  houseRules: ['A double reverses the direction of play.'],
  turnOrder(seat, { board, handSizes }) {
    const doubles = board.tiles.slice(1).filter(({ inner, outer }) => inner === outer);
    const direction = doubles.length % 2 === 0 ? 1 : -1;
    return (seat + direction + handSizes.length) % handSizes.length;
  },
});

/** `round` counts from 0. It is `null` outside a game, where nothing is doubled. */
export const lastRoundCountsDouble = createEngine({
  name: 'last-round-counts-double',
  houseRules: ['The last round counts double.'],
  scoreRound(scores, { round, rules: { rounds, set } }) {
    const count = Array.isArray(rounds) ? rounds.length : rounds === 'all' ? set + 1 : rounds;
    return round === count - 1 ? scores.map((score) => 2 * score) : scores;
  },
});

/** `totals` are those before this round. They too are `null` outside a game. */
export const exactlyOneHundred = createEngine({
  name: 'exactly-one-hundred',
  houseRules: ['A total that lands on exactly 100 drops to 50.'],
  scoreRound: (scores, { totals }) =>
    scores.map((score, seat) => (totals && totals[seat] + score === 100 ? score - 50 : score)),
});
