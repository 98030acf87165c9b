import * as core from 'chickenfoot-dominoes';
import { createEngine, createView, observe, tracker, viewFor } from 'chickenfoot-dominoes';
import { easy, hard, hint, medium } from 'chickenfoot-dominoes/ai';
import { captions, layout } from 'chickenfoot-dominoes/ui';
import { describeError } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import {
  deal,
  hasFrozenPart,
  isDeeplyFrozen,
  playOut,
  refusal,
  throughJson,
} from '../../helpers.js';

const play = (seat, tile, end) => ({ type: 'play', seat, tile, end });
const draw = (seat, tile) => ({ type: 'draw', seat, tile });
const pass = (seat) => ({ type: 'pass', seat });
const shown = (...hands) => ({ type: 'shown', hands });

/** Seat 0 of Ana and Bo, who holds as many tiles. The center needs only two spokes. */
function seated(hand, rules = {}, engine = core, handSizes) {
  const handSize = hand.split(' ').length;
  const options = { players: ['Ana', 'Bo'], seat: 0, hand, lead: 0, handSizes };
  return engine.createView({ ...options, rules: { spokes: 2, handSize, ...rules } });
}

describe('createView', () => {
  it('is the view that a dealt game would give', () => {
    const state = deal(['9-4 2-2', '9-1 8-6'], { handSize: 2 });
    const view = createView({
      players: 2,
      rules: { handSize: 2 },
      seat: 0,
      hand: '4|9, 2-2',
      lead: 0,
    });
    expect(view).toStrictEqual(viewFor(state, 0));
    expect(isDeeplyFrozen(view)).toBe(true);
  });

  it("can be a spectator's, with no hand", () => {
    const view = createView({ players: 2, seat: null, lead: 1 });
    expect(observe(view, play(1, '9-4')).round.handSizes).toEqual([7, 6]);
    expect(refusal(() => createView({ players: 2, seat: 0, lead: 1 })).field).toBe('options.hand');
  });

  it.each([
    ['never', [2, 3, 3]],
    ['after-center', [3, 2, 3]],
  ])('knows who laid a dealt center under playAgain: %s', (playAgain, handSizes) => {
    const rules = { center: 'dealt', handSize: 3, playAgain };
    const { round } = createView({ players: 3, rules, seat: 2, hand: '1-1 2-2 3-3', lead: 1 });
    expect(round).toMatchObject({ turn: 1, handSizes, boneyardSize: 46 });
  });

  it.each([
    [{ hand: '9-4' }, 'invalid-deal', 'Use 2 tiles'],
    [{ hand: '9-4 4-9' }, 'invalid-tile', '9-4 is in options.hand twice'],
    [{ hand: '9-4 9-9' }, 'invalid-tile', '9-9, which is already down'],
    [
      { lead: undefined, rules: { firstLead: 'first-seat' } },
      'invalid-deal',
      'the seat that plays first',
    ],
    [{ lead: 2 }, 'invalid-deal', 'from 0 to 1'],
    [{ seat: 2 }, 'invalid-argument', 'seat is 2'],
    [{ center: 8 }, 'invalid-deal', 'Use 9'],
    [{ handSizes: [2, 53] }, 'invalid-deal', 'at most 54'],
    [{ rules: { handSize: 2, center: 'highest-held' } }, 'invalid-deal', 'center is undefined'],
    [{ rules: { handSize: 30 } }, 'deal-too-large', '60 tiles'],
    [{ handSizes: [2] }, 'invalid-deal', 'a list of 2'],
    [{ seed: 1 }, 'unknown-option', 'seed'],
  ])('refuses %j', (change, code, words) => {
    const options = { players: 2, rules: { handSize: 2 }, seat: 0, hand: '9-4 2-2', lead: 0 };
    expect(refusal(() => createView({ ...options, ...change }))).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

describe('a person who types in a whole game', () => {
  /** What seat 1 would type, with nothing that it could not see. */
  function typed(before, after) {
    const [event] = core.eventsSince(after, before.step);
    const { type, seat, tile, end } = event;
    const hand = after.round.hands[1].join(' ');
    const news = {
      played: play(seat, tile, end),
      drew: draw(seat, seat === 1 ? tile : undefined),
      passed: pass(seat),
      dealt: { type: 'next-round', hand },
    }[type];
    if (after.phase === 'playing') return news;
    return [news, shown(...after.round.hands.map((tiles) => tiles.join(', ')))];
  }

  it.each([
    {},
    { nextLead: 'last-winner', draw: 'until-playable', goOutOnDouble: 'penalty' },
    { draw: 'by-choice', drawnTile: 'may-keep', playAgain: 'always', reserve: 2 },
    { drawnTile: 'waits', block: 'one-stuck', deadFoot: 'releases', playAgain: 'after-double' },
  ])('has the dealt view at every step under %j', (options) => {
    const rules = { set: 6, handSize: 5, rounds: 4, ...options };
    const states = playOut(core.createGame({ players: 3, rules, seed: 3 }), 3);
    const { hands, turn } = states[0].round;
    let view = createView({ players: 3, rules, seat: 1, hand: hands[1], lead: turn });
    for (const [step, state] of states.slice(1).entries()) {
      view = observe(view, typed(states[step], state));
      expect(view).toStrictEqual(viewFor(state, 1));
    }
    expect(view.phase).toBe('game-over');
  });
});

describe('news that cannot be true', () => {
  const start = seated('9-4 4-1 2-2');
  const opened = observe(start, [play(0, '9-4'), play(1, '9-1')]);
  const theirTurn = observe(opened, play(0, '4-1', '9-1:0'));
  const inFoot = observe(theirTurn, [play(1, '4-4'), draw(0, '8-8'), pass(0)]);

  it.each([
    [theirTurn, play(1, '9-4'), 'tile-not-held', '9-4 is already on the table.'],
    [theirTurn, play(1, '2-2'), 'tile-not-held', '2-2 is in your hand.'],
    [theirTurn, play(0, '9-4'), 'out-of-turn', "It is Bo's turn."],
    [theirTurn, play(0, '2-2'), 'out-of-turn', "It is Bo's turn."],
    [theirTurn, play(1, '8-7'), 'tile-does-not-match', '8-7 has no 4 to match that end.'],
    [theirTurn, play(1, '4-3', '9-9:0'), 'end-not-open', 'A tile cannot go there'],
    [theirTurn, pass(1), 'must-draw', 'draw first'],
    [theirTurn, [draw(1), draw(1)], 'must-pass', 'cannot draw'],
    [inFoot, play(1, '4-3', '4-1:0'), 'frozen-end', '4-4 needs 3 more tiles first.'],
    [start, play(0, '9-8'), 'tile-not-held', '9-8 is not in your hand.'],
    [start, draw(0, '8-8'), 'must-play', '9-4 fits'],
    [opened, play(0, '4-1'), 'invalid-action', 'Did it go on the 4 or on the 1?'],
    [theirTurn, [play(1, '4-3'), draw(0)], 'invalid-action', 'there should be 1'],
    [theirTurn, [play(1, '4-3'), draw(0, '9-1')], 'invalid-tile', 'already on the table'],
    [theirTurn, [play(1, '4-3'), draw(0, '2-2')], 'invalid-tile', 'in your hand'],
    [theirTurn, shown('2-2', '8-8 7-7'), 'wrong-phase', 'not over yet'],
    [theirTurn, { type: 'next-round', hand: '' }, 'wrong-phase', 'not over yet'],
    [theirTurn, { type: 'missed-call' }, 'no-missed-call', 'No one has'],
    [theirTurn, { type: 'shuffle' }, 'invalid-action', 'nothing was changed'],
    [theirTurn, null, 'invalid-action', 'nothing was changed'],
  ])('is refused with its cause, case %#', (view, news, code, sentence) => {
    const error = refusal(() => observe(view, news));
    expect(error.code).toBe(code);
    expect(describeError(error)).toContain(sentence);
  });

  it('is named by its place in a list', () => {
    const error = refusal(() => observe(theirTurn, [draw(1), play(1, '2-2')]));
    expect(error.field).toBe('news[1].tile');
    expect(error.message).toMatch(/^news\[1\]: Seat 1 cannot play 2-2/);
  });

  it('is called news, and not an action, and is not numbered when it comes alone', () => {
    const messageOf = (news) => refusal(() => observe(theirTurn, news)).message;
    expect(messageOf([draw(7)])).toBe('news[0].seat is 7. Use a whole number from 0 to 1.');
    expect(messageOf(null)).toMatch(/^news is null/);
    expect(messageOf(pass(1))).toBe('Seat 1 cannot pass: it has to draw first.');
  });

  it('leaves a view that came through JSON unfrozen and as it was', () => {
    const copy = throughJson(theirTurn);
    const news = [draw(1), pass(1)];
    expect(observe(copy, news)).toEqual(observe(theirTurn, news));
    refusal(() => observe(copy, [draw(1), draw(1)]));
    expect(copy).toEqual(theirTurn);
    expect(hasFrozenPart(copy) || hasFrozenPart(news)).toBe(false);
  });
});

describe('the end of a round at a real table', () => {
  const out = (rules, engine = core, handSizes) =>
    engine.observe(seated('9-4 4-4', rules, engine, handSizes), [
      play(0, '9-4'),
      play(1, '9-1'),
      play(0, '4-4'),
    ]);

  it('waits for the hands, with nothing to do', () => {
    const view = out({ playAgain: 'never' });
    expect(view).toMatchObject({ phase: 'playing', legalActions: [] });
    expect(captions(view).status).toMatch(/show/i);
    expect(refusal(() => observe(view, draw(1))).facts.type).toBe('hands-not-shown');
    expect(observe(view, { type: 'end-game' }).phase).toBe('game-over');
  });

  it.each([['0-0'], [['0-0']], [50]])('is scored from %j', (entry) => {
    const view = observe(out({ goOutOnDouble: 'penalty', goOutPenalty: 20 }), shown('', entry));
    expect(view).toMatchObject({
      phase: 'round-over',
      results: [{ scores: [20, 50], wentOut: 0 }],
    });
  });

  it.each([
    [['', '8-8 7-7'], 'Bo: That is 2 tiles, and there should be 1.'],
    [['', '9-1'], 'Bo: 9-1 is already on the table.'],
    [['8-8', '7-7'], 'Ana: That is 1 tile, and there should be 0.'],
    [['', 51], 'Bo: Those tiles come to between 1 and 50 points.'],
    [['', 0], 'Bo: Those tiles come to between 1 and 50 points.'],
    [[3, 12], 'Ana: Those tiles come to 0 points.'],
    [['', '12'], 'Bo: That could be 12 points or the tile 1-2. Say which.'],
  ])('refuses the hands %j', (hands, sentence) => {
    expect(describeError(refusal(() => observe(out(), shown(...hands))))).toBe(sentence);
  });

  it("checks the seat's own hand, and the others against it, in a block", () => {
    const stuck = seated('1-1 2-2', { set: 6, reserve: 10 });
    const options = { players: 2, rules: stuck.rules, seat: 0, hand: '1-1 2-2', lead: 0 };
    const view = createView({ ...options, handSizes: [2, 15] });
    expect(observe(view, shown('2-2 1-1', 80)).results[0]).toMatchObject({
      wentOut: null,
      scores: [6, 80],
    });
    expect(refusal(() => observe(view, shown(7, 80))).message).toContain('Use 6, which is');
    expect(refusal(() => observe(view, shown(6, 8))).message).toMatch(/Use \d+ to \d+, which/);
    expect(refusal(() => observe(view, shown('2-2 3-3', 80))).facts.type).toBe('tile-not-held');
  });

  it('leads on to the next round, whose lead the rules may not tell', () => {
    const next = { type: 'next-round', hand: '8-1 3-3' };
    const over = (rules) => observe(out(rules), shown(0, '6-5'));
    expect(observe(over(), next).round).toMatchObject({ index: 1, center: 8, turn: 1 });
    expect(observe(over({ nextLead: 'last-winner' }), next).round.turn).toBe(0);
    expect(refusal(() => observe(over(), shown(0, '6-5'))).code).toBe('wrong-phase');
    const dealt = observe(out({ center: 'dealt' }, core, [2, 2]), shown(0, '6-5'));
    expect(describeError(refusal(() => observe(dealt, next)))).toBe('Say who plays first.');
    const drawnFor = over({ nextLead: 'highest-draw' });
    expect(refusal(() => observe(drawnFor, next)).field).toBe('news.lead');
    expect(observe(drawnFor, { ...next, lead: 0 }).legalActions).toHaveLength(2);
  });

  it("is a variant's to score, so a person's news needs its engine", () => {
    const engine = createEngine({
      name: 'winner-takes-off',
      scoreRound: (scores, { wentOut }) =>
        scores.map((one, seat) => (seat === wentOut ? -scores[1] : one)),
    });
    const view = out({}, engine);
    expect(engine.observe(view, shown('', '6-5')).results[0].scores).toEqual([-11, 11]);
    expect(refusal(() => observe(view, shown('', '6-5'))).code).toBe('wrong-variant');
    expect(refusal(() => engine.observe(out(), [])).code).toBe('wrong-variant');
  });
});

describe("a variant's own seat", () => {
  const engine = createEngine({
    name: 'third-side',
    allows: ({ tile, end }) => end === (tile === '9-4' ? '9-9:2' : '9-9:1'),
    scoreHand: (_, { points }) => 100 * points,
  });
  const start = seated('9-3 9-4', { spokes: 3 }, engine);

  it('plays on the end that the variant allows, when it names none', () => {
    expect(engine.observe(start, play(0, '9-4')).round.board.tiles[1].on).toBe('9-9:2');
    expect(refusal(() => engine.observe(start, play(0, '9-4', '9-9:0'))).code).toBe('not-allowed');
  });

  it("has its legal plays from a host's news too", () => {
    const hands = [
      ['9-3', '9-4'],
      ['9-1', '1-1'],
    ];
    const state = engine.createGame({
      players: 2,
      rules: { spokes: 6 },
      deals: [{ hands, lead: 1 }],
    });
    const next = engine.reduce(state, { type: 'play', seat: 1, tile: '9-1', end: '9-9:1' });
    const view = observe(engine.viewFor(state, 0), engine.newsFor(next, 0, 0));
    expect(view.legalActions).toEqual([play(0, '9-4', '9-9:2')]);
  });

  it("takes points that only the variant's scoring could give", () => {
    const news = [play(0, '9-4'), play(1, '9-1', '9-9:1'), draw(0, '8-8'), pass(0), play(1, '9-2')];
    const view = engine.observe(engine.observe(start, news), shown(2800, 0));
    expect(view.results[0].scores).toEqual([2800, 0]);
  });
});

it('gives a missed call to the seat that made it, and its tiles only to that seat', () => {
  const played = observe(seated('9-4 2-2', { missedCall: 2 }), play(0, '9-4'));
  expect(refusal(() => observe(played, { type: 'missed-call', tiles: '8-8' })).field).toBe(
    'news.tiles',
  );
  const own = observe(played, { type: 'missed-call', tiles: '8-8 7-7' });
  expect(own).toMatchObject({ hand: ['2-2', '8-8', '7-7'], round: { turn: 1, boneyardSize: 48 } });
  const theirs = observe(own, [play(1, '9-1'), { type: 'missed-call' }]);
  expect(theirs.round).toMatchObject({ handSizes: [3, 3], boneyardSize: 46 });
  expect(theirs.round.events.at(-1)).toMatchObject({ seat: 1, count: 2, tiles: null });
});

describe('a seat that overlooked a play', () => {
  // Bo draws and passes with 9-1 and 4-3 in his hand, and lays both later.
  const view = observe(seated('9-4 9-5 5-2 5-1 4-2 3-1', { spokes: 3 }), [
    ...[play(0, '9-4'), draw(1), pass(1)],
    ...[play(0, '9-5'), play(1, '9-1')],
  ]);

  it('is no longer said to lack the number', () => {
    expect(tracker(view).lacks[1]).toEqual([]);
  });

  it('breaks no player, hint or picture', () => {
    for (const player of [easy(), medium(), hard({ rollouts: 100 })]) {
      expect(view.legalActions).toContainEqual(player.choose(view, core.createRandom(1)));
    }
    expect(hint(view, { rollouts: 100 }).length).toBeGreaterThan(1);
    expect(layout(view).tiles).toHaveLength(4);
    expect(captions(view).turns.at(-1)).toBe('Bo plays 9-1 and finishes the center.');
  });

  it('breaks none when its passes deny more tiles than are left to hide', () => {
    const options = { players: 2, rules: { set: 6, spokes: 2 }, seat: 0, lead: 1 };
    const start = createView({ ...options, hand: '6-5 6-4 1-1', handSizes: [3, 24] });
    const passed = observe(start, pass(1));
    expect(passed.legalActions).toContainEqual(
      hard({ rollouts: 100 }).choose(passed, core.createRandom(1)),
    );
    expect(tracker(passed).lacks[1]).toEqual([]);
  });
});
