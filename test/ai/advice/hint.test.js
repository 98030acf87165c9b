import {
  createEngine,
  createGame,
  loadGame,
  saveGame,
  distinctActions,
  halves,
  openFoot,
  reduce,
  scoreHand,
  viewFor,
} from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import { spanish } from 'chickenfoot-dominoes/words';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import * as rollout from '../../../src/ai/kernel/play-on.ts';
import { cases } from '../../effort.js';
import { deal, play, refusal, throughJson } from '../../helpers.js';
import { winningBlock } from '../endings.js';

const onTurn = (state) => viewFor(state, state.round.turn);
const opening = onTurn(deal(['6-5 6-4 4-1', '6-1 3-3 2-2'], { set: 6, spokes: 2 }));
const holding = (hand, number) => hand.filter((tile) => halves(tile).includes(number)).length;

afterEach(() => vi.restoreAllMocks());

/** Each reason, and what makes it true of the real hands after the move. */
function isTrue(reason, action, before, after) {
  const { hands, board } = after.round;
  const { outer, inner } = board.tiles.at(-1);
  const next = (action.seat + 1) % hands.length;
  const shown = outer || 'blank';
  const { total } = scoreHand(action.tile ? [action.tile] : [], before.rules);
  const couldPlay = distinctActions(before)[0].type === 'play';
  const { goOutOnDouble, goOutPenalty, drawnTile } = before.rules;
  const penalty = `${goOutPenalty} point${goOutPenalty === 1 ? '' : 's'} for going out on a double`;
  const wasLastDouble =
    goOutOnDouble === 'penalty' && /^(\d+)-\1$/.test(`${before.round.hands[action.seat]}`);
  const facts = {
    'no tile can be played': !couldPlay,
    'draws although a tile fits': couldPlay && action.type === 'draw',
    'keeps a tile that fits': couldPlay && action.type === 'pass',
    'a drawn tile has to wait a turn': drawnTile === 'waits' && before.round.hasDrawn,
    [`costs ${penalty}`]: wasLastDouble && action.type === 'play',
    [`avoids ${penalty}`]: wasLastDouble && action.type === 'draw',
    'you play again': after.round.turn === action.seat,
    'goes out': hands[action.seat].length === 0,
    [`sheds ${total} point${total === 1 ? '' : 's'}`]: true,
    'gets a double down': inner === outer,
    'opens a foot that cannot be finished': inner === outer && openFoot(after)?.canFinish === false,
    [`the next player has no ${shown}s`]: !holding(hands[next], outer),
    [`no one else has any ${shown}s`]: hands.every(
      (hand, seat) => seat === action.seat || !holding(hand, outer),
    ),
    [`makes an end for your ${outer}-${outer}`]: hands[action.seat].includes(`${outer}-${outer}`),
    [`leaves you ${holding(hands[action.seat], outer)} more with ${shown}s`]: true,
  };
  return facts[reason] === true;
}

describe('hint', () => {
  it('ranks every distinct move, with reasons that are true of the position', async () => {
    const playing = arbitraryState().filter((state) => state.phase === 'playing');
    const property = fc.property(playing, (state) => {
      const hints = hint(onTurn(state), { rollouts: 20 });
      expect(new Set(hints.map(({ action }) => action))).toEqual(new Set(distinctActions(state)));
      hints.forEach(({ action, winChance, expectedScore, uncertainty, reasons }, rank) => {
        expect(winChance).toBeLessThanOrEqual(hints[rank - 1]?.winChance ?? 1);
        expect(Math.min(winChance, expectedScore, uncertainty)).toBeGreaterThanOrEqual(0);
        expect(uncertainty).toBeLessThan(Infinity);
        expect(reasons).not.toEqual([]);
        const after = reduce(state, action);
        expect(reasons.filter((reason) => !isTrue(reason, action, state, after))).toEqual([]);
      });
    });
    await fc.assert(property, { numRuns: cases(25, 200) });
  });

  it('is exact where nothing is hidden', () => {
    const [best, second] = hint(onTurn(winningBlock));
    expect(best).toMatchObject({ action: { tile: '4-4' }, expectedScore: 13, uncertainty: 0 });
    expect(best.reasons).toEqual([
      'sheds 8 points',
      'opens a foot that cannot be finished',
      'no one else has any 4s',
    ]);
    expect(best.winChance).toBeGreaterThan(0.99);
    expect(second.winChance).toBeLessThan(0.01);
  });

  it('says what the next player lacks', () => {
    const start = deal(['9-4 7-2 5-4 8-8', '9-6 1-0', '6-2 7-5 3-3'], { top: '1-1', spokes: 2 });
    // Seat 1 draws and passes while a 4 and a 7 are open.
    const hints = hint(onTurn(play(start, '9-4 9-6 6-2 2-7 draw pass 7-5')), { rollouts: 1 });
    expect(new Set(hints.map(({ reasons }) => reasons.join(', ')))).toEqual(
      new Set(['sheds 9 points, the next player has no 4s', 'sheds 9 points']),
    );
  });

  it('counts pips, and not points, for a tile that a variant pays its holder for', () => {
    const engine = createEngine({ name: 'hoard', scoreHand: (hand) => -hand.length });
    const view = engine.viewFor(deal(['9-8 1-0', '2-0'], { engine }), 0);
    expect(hint(view, { engine, rollouts: 1 })[0].reasons).toEqual(['sheds 17 pips']);
  });

  it('does not draw again for a seat that has to pass', () => {
    // Every hidden tile is a six, so seat 1 goes out next. A six that seat 0 drew would have to wait.
    const rules = { set: 6, spokes: 2, drawnTile: 'waits', top: '1-0 6-0 6-1 6-2 6-3 6-4' };
    const view = onTurn(play(deal(['*', '6-5'], rules), 'draw'));
    const { total } = scoreHand(view.hand);
    expect(hint(view)).toMatchObject([
      {
        action: { type: 'pass' },
        expectedScore: total,
        uncertainty: 0,
        reasons: ['no tile can be played'],
      },
    ]);
  });

  it('answers for a fixed deal whose hand size the set could never fill', () => {
    const state = deal(['6-1 6-2 1-0', '6-3 2-0'], { set: 6, handSize: 90, rounds: 1 });
    const stored = throughJson(onTurn(state));
    const loaded = loadGame(saveGame(state).replace('"handSize":90', '"handSize":1000000000'));
    expect(loaded.rules.handSize).toBe(1e9);
    for (const view of [stored, onTurn(loaded)])
      expect(hint(view, { rollouts: 20 })).toHaveLength(2);
  });

  it('names every end that a move stands for, so that each legal play is in one hint', () => {
    const view = onTurn(
      play(deal(['9-5 9-0 5-0 5-1', '9-4 5-4 8-8'], { spokes: 3 }), '9-5 9-4 9-0 4-5'),
    );
    const plays = hint(view, { rollouts: 1 }).flatMap(({ action, ends }) =>
      ends.map((end) => ({ ...action, end })),
    );
    expect(plays).toHaveLength(5);
    expect(new Set(plays)).toEqual(new Set(view.legalActions));
  });

  it('gives its reasons as data, and in the words that it is given', () => {
    const [best] = hint(onTurn(winningBlock), { words: spanish });
    expect(best.facts).toEqual([
      { type: 'sheds-points', points: 8 },
      { type: 'dead-foot', tile: '4-4' },
      { type: 'all-lack', number: 4 },
    ]);
    expect(best.reasons[0]).toBe('te quita 8 puntos');
  });

  it('tells of a penalty for going out, and of the draw that escapes it', () => {
    const rules = { spokes: 2, draw: 'by-choice', goOutOnDouble: 'penalty', goOutPenalty: 200 };
    const view = onTurn(play(deal(['9-4 4-4', '9-1 2-1 3-1'], rules), '9-4 9-1'));
    expect(hint(view, { rollouts: 200 }).map(({ reasons, ends }) => [reasons, ends])).toEqual([
      [['draws although a tile fits', 'avoids 200 points for going out on a double'], []],
      [['goes out', 'costs 200 points for going out on a double'], ['9-4:0']],
    ]);
  });

  it("scores a variant's way with its engine, and refuses to guess without", () => {
    const engine = createEngine({
      name: 'bonus',
      scoreHand: (hand, { points }) => (hand.length ? points : -10),
    });
    const view = engine.viewFor(deal(['9-8', '2-0'], { engine }), 0);
    expect(hint(view, { engine })).toMatchObject([{ expectedScore: -10, uncertainty: 0 }]);
    expect(refusal(() => hint(view)).code).toBe('wrong-variant');
    expect(refusal(() => hint(opening, { engine })).code).toBe('wrong-variant');
  });

  it('takes little over a forced move, whatever the budget', () => {
    const playOn = vi.spyOn(rollout, 'playOn');
    hint(onTurn(deal(['9-5 1-0', '2-0'])), { rollouts: 1e6 });
    expect(playOn.mock.calls.length).toBeLessThan(200);
  });

  it.each([0, 30])('has figures for every move when its time is up after %i pauses', (timeMs) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const view = onTurn(createGame({ players: 2, rules: { set: 18, handSize: 94 }, seed: 1 }));
    const hints = hint(view, { rollouts: 1e6, timeMs });
    expect(now).toBeLessThan(timeMs + 5);
    expect(hints).toHaveLength(distinctActions(view).length);
    for (const { winChance, expectedScore, uncertainty } of hints) {
      expect([winChance, expectedScore, uncertainty].every(Number.isFinite)).toBe(true);
    }
  });

  it('gives intervals that hold the long-run score about 19 times in 20', () => {
    const scoreOf = (options) => hint(opening, options).find(({ action }) => action.tile === '6-5');
    const truth = scoreOf({ rollouts: cases(6000, 20_000) }).expectedScore;
    const count = cases(30, 120);
    const errors = Array.from({ length: count }, (_, seed) => {
      const { expectedScore, uncertainty } = scoreOf({ rollouts: 200, seed: seed + 1 });
      return Math.abs(expectedScore - truth) / uncertainty;
    });
    expect(errors.filter((error) => error > 1).length).toBeLessThan(count / 7.5 + cases(1, 0));
    expect(errors.filter((error) => error > 0.5).length).toBeGreaterThan(count / 7.5);
  });

  it('repeats, unless it is given another seed', () => {
    expect(hint(opening, { rollouts: 200 })).toEqual(hint(opening, { rollouts: 200 }));
    expect(hint(opening, { rollouts: 200, seed: 1 })).not.toEqual(hint(opening, { rollouts: 200 }));
  });

  it('refuses bad options, and a seat with nothing to decide', () => {
    expect(refusal(() => hint(opening, { seed: NaN })).code).toBe('invalid-seed');
    expect(refusal(() => hint(opening, { time: 5 })).code).toBe('unknown-option');
    expect(refusal(() => hint(viewFor(winningBlock, null))).code).toBe('out-of-turn');
    const over = play(winningBlock, '4-4');
    expect(refusal(() => hint(viewFor(over, 0))).code).toBe('wrong-phase');
  });
});
