import { presets } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { drawTile, setBoneyardSize } from '../../../src/ai/kernel/move-tiles.ts';
import { At, TableAt } from '../../../src/ai/kernel/offsets.ts';
import { createSimulation, handOf } from '../../../src/ai/kernel/simulation.ts';

/** What these seats draw, in turn, from a boneyard of the codes 1 to 7 at a table of three. */
function draws(seats, reserve = 0) {
  const sim = createSimulation({ ...presets.standard, reserve }, 3);
  sim.set([1, 2, 3, 4, 5, 6, 7], At.boneyard);
  setBoneyardSize(sim, 7);
  const drawn = seats.map((seat) => drawTile(sim, handOf(seat)));
  return { drawn, left: sim[TableAt.drawable] };
}

it('gives a seat the same tiles, whoever else has drawn', () => {
  expect(draws([1, 1])).toEqual({ drawn: [6, 3], left: 5 });
  expect(draws([0, 1, 2, 0, 1]).drawn).toEqual([7, 6, 5, 4, 3]);
});

it('lets one seat draw every tile once, and none of the reserve', () => {
  expect(draws([2, 2, 2, 2, 2, 2, 2])).toEqual({ drawn: [5, 2, 7, 4, 1, 6, 3], left: 0 });
  expect(draws([0, 0, 0, 0, 0], 2)).toEqual({ drawn: [5, 2, 4, 1, 3], left: 0 });
});
