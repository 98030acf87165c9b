import { createRandom, createView, observe } from 'chickenfoot-dominoes';
import { computer, hard, hint, medium, sampleState } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { refusal } from '../helpers.js';

const play = (seat, tile) => ({ type: 'play', seat, tile });

function expectAdvice(view) {
  for (const player of [medium(), computer({ skill: 50 }), hard({ rollouts: 100 })]) {
    expect(view.legalActions).toContainEqual(player.choose(view, createRandom(1)));
  }
  expect(hint(view, { rollouts: 100 })).toHaveLength(2);
}

it('advises a seat when a pass cannot have been forced, though no sample can bear it out', () => {
  const options = { players: 2, rules: { set: 6, spokes: 2 }, seat: 0, lead: 1 };
  const start = createView({ ...options, hand: '6-5 6-4 1-1', handSizes: [3, 24] });
  const view = observe(start, { type: 'pass', seat: 1 });
  expectAdvice(view);
  expect(refusal(() => sampleState(view, createRandom(1))).message).toContain('no deal fits');
});

it('advises a seat after a round whose hands were only counted', () => {
  const start = createView({
    players: 2,
    rules: { handSize: 2 },
    seat: 0,
    lead: 0,
    hand: '9-5 9-4',
  });
  const over = observe(start, [
    play(0, '9-5'),
    play(1, '9-1'),
    play(0, '9-4'),
    { type: 'shown', hands: ['', 12] },
  ]);
  expect(sampleState(over, createRandom(1)).round.hands[1]).toHaveLength(1);
  expectAdvice(observe(over, [{ type: 'next-round', hand: '8-1 8-2' }, play(1, '8-3')]));
});
