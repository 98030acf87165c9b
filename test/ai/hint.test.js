import {
  createEngine,
  distinctActions,
  halves,
  openFoot,
  reduce,
  scoreHand,
  viewFor,
} from 'chickenfoot-dominoes';
import { hint } from 'chickenfoot-dominoes/ai';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../helpers.js';
import { winningBlock } from './positions.js';

const onTurn = (state) => viewFor(state, state.round.turn);
const opening = onTurn(deal(['6-5 6-4 4-1', '6-1 3-3 2-2'], { set: 6, spokes: 2 }));
const holding = (hand, number) => hand.filter((tile) => halves(tile).includes(number)).length;

/** Each reason, and what makes it true of the real hands after the move. */
function isTrue(reason, action, before, after) {
  const { hands, board } = after.round;
  const { outer, inner } = board.tiles.at(-1);
  const next = (action.seat + 1) % hands.length;
  const shown = outer || 'blank';
  const { total } = scoreHand(action.tile ? [action.tile] : [], before.rules);
  const facts = {
    'no tile can be played': action.type !== 'play',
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
    await fc.assert(property, { numRuns: 200 });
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

  it('counts pips, and not points, in a variant that may score otherwise', () => {
    const engine = createEngine({ name: 'flat', scoreHand: (hand) => hand.length });
    const view = engine.viewFor(deal(['9-8 1-0', '2-0'], { engine }), 0);
    expect(hint(view, { rollouts: 1 })[0].reasons).toEqual(['sheds 17 pips']);
  });

  it('does not draw again for a seat that has to pass', () => {
    const state = play(deal(['1-0', '*'], { set: 6, top: '2-0 6-1', spokes: 2 }), 'draw');
    const view = onTurn(state);
    expect(hint(view)).toMatchObject([
      { action: { type: 'pass' }, reasons: ['no tile can be played'] },
    ]);
  });

  it('gives intervals that hold the long-run score about 19 times in 20', () => {
    const scoreOf = (options) => hint(opening, options).find(({ action }) => action.tile === '6-5');
    const truth = scoreOf({ rollouts: 20_000 }).expectedScore;
    const errors = Array.from({ length: 120 }, (_, seed) => {
      const { expectedScore, uncertainty } = scoreOf({ rollouts: 200, seed: seed + 1 });
      return Math.abs(expectedScore - truth) / uncertainty;
    });
    expect(errors.filter((error) => error > 1).length).toBeLessThan(16);
    expect(errors.filter((error) => error > 0.5).length).toBeGreaterThan(16);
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
