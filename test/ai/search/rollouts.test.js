import { createEngine, halves } from 'chickenfoot-dominoes';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import * as convert from '../../../src/ai/kernel/convert.ts';
import { At } from '../../../src/ai/kernel/offsets.ts';
import { playWithHooks } from '../../../src/ai/search/rollouts.ts';
import { runToEnd } from '../../../src/ai/strategy.ts';
import { hooksOf } from '../../../src/core/game/variant.ts';
import { cases } from '../../effort.js';

afterEach(() => vi.restoreAllMocks());

const engine = createEngine({
  name: 'every-hook',
  allows: ({ tile }, { hand, drawn }) => tile === drawn || (halves(tile)[0] + hand.length) % 4 > 0,
  turnOrder: (seat, { handSizes, board }) =>
    (seat + 1 + (board.tiles.length % 2)) % handSizes.length,
  nextSeat: ({ seat, tile }, { next }) => (halves(tile)[1] === 1 ? seat : next),
  scoreHand: (hand, { points }) => points + hand.length,
});

it("plays a variant's rollout as its reducer would, under random rules", () => {
  const followAction = vi.spyOn(convert, 'followAction');
  const starts = arbitraryState({ engine });
  const property = fc.property(starts, (start) => {
    fc.pre(start.phase === 'playing');
    const { turn, hands, boneyard } = start.round;
    const view = engine.viewFor(start, turn);
    const sim = convert.loadView(view);
    hands.forEach((hand, seat) => seat === turn || convert.addTiles(sim, seat, hand));
    sim.set(
      boneyard.map((tile) => convert.encodeTile(tile)),
      At.boneyard,
    );

    followAction.mockClear();
    const scores = runToEnd(playWithHooks(view, view.legalActions[0], sim, hooksOf(engine)));
    const end = followAction.mock.calls.reduce(
      (state, [, action]) => engine.reduce(state, action),
      start,
    );
    expect(end.results[start.round.index].scores).toEqual(scores);
  });
  fc.assert(property, { numRuns: cases(30, 400) });
});
