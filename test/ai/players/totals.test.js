import { createRandom } from 'chickenfoot-dominoes';
import { hard } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { exactlyOneHundred as engine } from '../../../examples/house-rules/engines.js';

// If seat 1 goes out, seat 0 is caught with 9-8 or with 9-1. From 83, the heavier one drops it to 50.
const deals = [{ hands: [['9-8', '9-1'], ['9-2']], lead: 0 }];

it.each([
  [70, '9-8'],
  [83, '9-1'],
])('has Hard, on %i points, plan for a rule by the totals, and play %s', (total, tile) => {
  const state = engine.createGame({
    players: 2,
    rules: { rounds: 1 },
    startingTotals: [total, 60],
    deals,
  });
  const action = hard().choose(engine.viewFor(state, 0), createRandom(1), { engine });
  expect(action.tile).toBe(tile);
});
