import { createGame, halves, presets, roundCount, tileSet, totals } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { highestDraw } from '../../../../src/core/game/deal/deal.ts';
import { deal, play, playOut, refusal, tiles } from '../../../helpers.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const deals = (options) =>
  playOut(createGame({ seed: 1, ...options })).filter((state) => state.round.events.length === 1);
const matches = (hand, number) => hand.filter((tile) => halves(tile).includes(number)).length;

describe('a deal', () => {
  it.each([
    ['threeSpoke', 2, 34],
    ['threeSpoke', 3, 24],
    ['threeSpoke', 4, 14],
    ['standard', 4, 26],
  ])('under %s for %i players leaves %i in the boneyard', (preset, players, size) => {
    const { round } = createGame({ players, rules: presets[preset] });
    expect(round.boneyard).toHaveLength(size);
    expect(['9-9', ...round.hands.flat(), ...round.boneyard].sort()).toEqual(tileSet(9).sort());
  });

  it.each([
    [6, 0.131],
    [9, 0.256],
    [12, 0.354],
  ])('on double-%i gives seven tiles no match for the center with chance %f', (set, chance) => {
    const hands = seeds(2000).flatMap(
      (seed) => createGame({ players: 3, rules: { set }, seed }).round.hands,
    );
    const share = hands.filter((hand) => matches(hand, set) === 0).length / hands.length;
    expect(Math.abs(share - chance)).toBeLessThan(0.02);
  });

  it.each([
    ['all', [6, 5, 4, 3, 2, 1, 0]],
    [3, [6, 5, 4]],
    [
      [0, 5, 5],
      [0, 5, 5],
    ],
  ])('takes the centers of rounds: %j in order', (rounds, centers) => {
    const states = deals({ players: 2, rules: { set: 6, rounds } });
    expect(states.map((state) => state.round.center)).toEqual(centers);
    expect(roundCount(states[0])).toBe(centers.length);
  });

  it('is shuffled anew for each round, and does not depend on the play', () => {
    const start = createGame({ players: 2, rules: { rounds: [9, 9] }, seed: 1 });
    const second = (seed) =>
      playOut(start, seed).find((state) => state.round.index === 1).round.hands;
    expect(second(1)).toEqual(second(2));
    expect(second(1)).not.toEqual(start.round.hands);
  });

  it('adds up over the rounds', () => {
    const game = createGame({
      players: 2,
      deals: [{ hands: [['9-1'], ['6-6']], lead: 0 }, { hands: [['2-1'], ['8-1']] }],
    });
    expect(totals(game)).toEqual([0, 0]);
    expect(totals(play(game, '9-1 next 8-1'))).toEqual([3, 12]);
  });
});

describe('the lead', () => {
  it('is seat 0 under first-seat, and then rotates', () => {
    const states = deals({ players: 3, rules: { firstLead: 'first-seat', rounds: 4 } });
    expect(states.map(({ round }) => [round.lead, round.turn])).toEqual([
      [0, 0],
      [1, 1],
      [2, 2],
      [0, 0],
    ]);
  });

  it('goes to the most pips under highest-draw, and then to the higher half (ruling 7)', () => {
    expect(highestDraw(tiles('9-0 6-4 3-1'))).toBe(1);
    expect(highestDraw(tiles('5-5 6-4 9-1 8-2'))).toBe(2);
  });

  it('is drawn apart from the deal, and falls evenly', () => {
    const games = seeds(400).map((seed) => createGame({ players: 4, seed }).round);
    for (const seat of [0, 1, 2, 3]) {
      expect(games.filter(({ lead }) => lead === seat).length).toBeGreaterThan(70);
    }
    const undrawn = createGame({ players: 4, seed: 0, rules: { firstLead: 'first-seat' } }).round;
    expect(undrawn.hands).toEqual(games[0].hands);
  });

  const secondLead = (rules, first, second) => {
    const fixed = [{ hands: first.map(tiles), lead: 1 }, { hands: second.map(tiles) }];
    return play(createGame({ players: first.length, rules, deals: fixed }), '9-1 next').round.lead;
  };

  it('goes to the most matching tiles, a tie to the first from the next in rotation (ruling 8)', () => {
    const firstLead = (...hands) =>
      createGame({
        players: 3,
        rules: { firstLead: 'most-matching' },
        deals: [{ hands: hands.map(tiles) }],
      }).round.lead;
    expect(firstLead('9-1 5-5 4-4', '9-2', '9-3 9-4')).toBe(2);
    expect(firstLead('9-1', '9-2', '9-3')).toBe(0);
    expect(firstLead('1-1', '9-2', '9-3')).toBe(1);
    const rules = { nextLead: 'most-matching' };
    const first = ['2-2', '9-1', '3-3', '4-4'];
    expect(secondLead(rules, first, ['8-1', '8-2', '8-3', '8-4'])).toBe(2);
    expect(secondLead(rules, first, ['8-1', '8-2', '3-3', '8-4'])).toBe(3);
    expect(secondLead(rules, first, ['8-1', '8-2', '3-3', '4-4'])).toBe(0);
  });

  it("goes to the last round's winner (ruling 8)", () => {
    expect(
      secondLead({ nextLead: 'last-winner' }, ['2-2', '9-1', '3-3'], ['1-1', '2-2', '3-3']),
    ).toBe(1);
  });

  it('goes to the first tied winner from the next in rotation', () => {
    const rules = { nextLead: 'last-winner', goOutOnDouble: 'penalty', spokes: 2 };
    const hands = ['9-2 4-0', '9-1 1-1', '3-2 2-2'];
    const state = play(
      deal(hands, { ...rules, top: '0-0', doubleBlank: 0 }),
      '9-2 9-1 2-3 draw pass 1-1',
    );
    expect(state.results[0].winners).toEqual([0, 2]);
    expect(play(state, 'next').round.lead).toBe(2);
  });
});

describe('a dealt center (ruling 9)', () => {
  const rules = { center: 'dealt', firstLead: 'most-matching' };
  const games = seeds(200).map((seed) => createGame({ players: 3, rules, seed }).round);
  const searched = (round) => 54 - 20 - round.boneyard.length;

  it('is laid by its holder, and the next seat plays first', () => {
    const held = games.filter((round) => searched(round) === 0);
    expect(held.length).toBeGreaterThan(50);
    for (const { hands, board, turn } of held) {
      const { seat } = board.tiles[0];
      expect(hands.map((hand) => hand.length)).toEqual(
        [0, 1, 2].map((one) => (one === seat ? 6 : 7)),
      );
      expect(turn).toBe((seat + 1) % 3);
    }
  });

  it('is drawn for in turn from the lead if no one holds it, as part of the deal', () => {
    const drawnFor = games.filter((round) => searched(round) > 0);
    expect(drawnFor.length).toBeGreaterThan(50);
    for (const round of drawnFor) {
      const sizes = [7, 7, 7];
      for (let draw = 0; draw < searched(round) - 1; draw++) sizes[(round.lead + draw) % 3]++;
      const laidBy = (round.lead + searched(round) - 1) % 3;
      expect(round.hands.map((hand) => hand.length)).toEqual(sizes);
      expect(round.events).toEqual([
        {
          type: 'dealt',
          step: 0,
          round: 0,
          center: 9,
          laidBy,
          first: (laidBy + 1) % 3,
          handSizes: sizes,
        },
      ]);
    }
  });

  it('counts matching tiles in the hands as first dealt, the center among them', () => {
    for (const round of games) {
      const heldCenter = (seat) => searched(round) === 0 && round.board.tiles[0].seat === seat;
      const counts = round.hands.map(
        (hand, seat) => matches(hand.slice(0, 7), 9) + (heldCenter(seat) ? 1 : 0),
      );
      expect(round.lead).toBe(counts.indexOf(Math.max(...counts)));
    }
  });

  it('rotates the lead, whoever laid it', () => {
    const states = deals({
      players: 3,
      rules: { center: 'dealt', firstLead: 'first-seat', rounds: 5 },
    });
    expect(states.map(({ round }) => round.lead)).toEqual([0, 1, 2, 0, 1]);
  });
});

describe('the highest double held (ruling 10)', () => {
  it('is taken from the pool of rounds, each once', () => {
    const pool = [2, 6, 6, 0, 4];
    let outOfOrder = 0;
    for (const seed of seeds(30)) {
      const left = [...pool];
      for (const { round } of deals({
        players: 2,
        seed,
        rules: { set: 6, handSize: 4, center: 'highest-held', rounds: pool },
      })) {
        const wasDrawnFor = round.boneyard.length < 28 - 8;
        const rivals = left.filter(
          (number) => number !== round.center && (wasDrawnFor || number > round.center),
        );
        for (const number of rivals)
          expect(round.hands.flat()).not.toContain(`${number}-${number}`);
        if (round.center < Math.max(...left)) outOfOrder++;
        expect(left).toContain(round.center);
        left.splice(left.indexOf(round.center), 1);
      }
      expect(left).toEqual([]);
    }
    expect(outOfOrder).toBeGreaterThan(20);
  });
});

describe('a fixed deal (ruling 12)', () => {
  const hands = [['9-1'], ['2-1', '3-3', '4-4']];
  const game = (fixed, rules) =>
    createGame({ players: 2, rules, seed: 1, deals: [{ hands, ...fixed }] });
  const rest = tileSet(9).filter((tile) => !['9-9', ...hands.flat()].includes(tile));

  it.each(['set-aside', 'dealt', 'highest-held'])(
    'is the table after a center that is %s is laid',
    (center) => {
      const { round } = game({ lead: 1, center: 9, boneyard: rest }, { center });
      expect(round).toMatchObject({ hands, boneyard: rest, lead: 1, turn: 1, center: 9 });
    },
  );

  it('shuffles the remaining tiles if it has no boneyard', () => {
    const { boneyard } = game({}).round;
    expect(boneyard).not.toEqual(rest);
    expect([...boneyard].sort()).toEqual([...rest].sort());
  });

  it('takes tiles either way round', () => {
    expect(game({ hands: [['1-9'], ['1|2']] }).round.hands).toEqual([['9-1'], ['2-1']]);
  });

  it('is followed by shuffled rounds', () => {
    expect(play(deal(['9-1', '2-2']), '9-1 next').round.hands.map((hand) => hand.length)).toEqual([
      7, 7,
    ]);
  });

  it('ignores handSize, unless a later round needs it', () => {
    expect(game({}, { handSize: 40, rounds: 1 }).phase).toBe('playing');
    expect(refusal(() => game({}, { handSize: 40, rounds: 2 })).code).toBe('deal-too-large');
  });

  it('names its center from the pool under highest-held', () => {
    const rules = { center: 'highest-held', rounds: [5, 7] };
    expect(game({ center: 5 }, rules).round.center).toBe(5);
    expect(refusal(() => game({}, rules)).message).toBe(
      'deals[0].center is undefined. Use 7 or 5, to suit rules.rounds.',
    );
    const twice = [
      { hands, center: 5 },
      { hands, center: 5 },
    ];
    expect(refusal(() => createGame({ players: 2, rules, deals: twice })).field).toBe(
      'deals[1].center',
    );
  });

  it.each([
    [{ hands: [['9-1']] }, 'invalid-deal', 'deals[0].hands', 'Use a list of 2.'],
    [{ hands: [['9-1'], []] }, 'invalid-deal', 'deals[0].hands[1]', 'Use a list of 1 to'],
    [{ hands: [['9-1'], ['1-9']] }, 'invalid-deal', 'deals[0]', '9-1 is in deals[0] twice'],
    [{ hands: [['9-9'], ['1-1']] }, 'invalid-deal', 'deals[0]', 'holds 9-9, which is the center'],
    [{ hands: [['10-1'], ['1-1']] }, 'invalid-tile', 'deals[0].hands[0][0]', 'from 0 to 9'],
    [{ boneyard: rest.slice(1) }, 'invalid-deal', 'deals[0].boneyard', 'lacks 0-0'],
    [{ boneyard: [...rest, '9-1'] }, 'invalid-deal', 'deals[0]', '9-1 is in deals[0] twice'],
    [{ boneyard: null }, 'invalid-deal', 'deals[0].boneyard', 'is null'],
    [{ lead: 2 }, 'invalid-deal', 'deals[0].lead', 'from 0 to 1'],
    [{ center: 8 }, 'invalid-deal', 'deals[0].center', 'Use 9'],
    [{ bonyard: rest }, 'unknown-option', 'deals[0].bonyard', 'boneyard'],
  ])('is refused, case %#', (fixed, code, field, words) => {
    expect(refusal(() => game(fixed))).toMatchObject({
      code,
      field,
      message: expect.stringContaining(words),
    });
  });

  it('cannot outnumber the rounds', () => {
    const tooMany = { players: 2, rules: { rounds: 1 }, deals: [{ hands }, { hands }] };
    expect(refusal(() => createGame(tooMany))).toMatchObject({
      code: 'invalid-deal',
      field: 'deals',
    });
  });
});

it('a round is led by the most matching tiles, wherever that seat sits', () => {
  const hands = [['1-1'], ['9-2'], ['9-3', '9-4']];
  const rules = { firstLead: 'most-matching' };
  expect(createGame({ players: 3, rules, deals: [{ hands }] }).round.lead).toBe(2);
});
