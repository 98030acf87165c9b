import { ChickenFootError, createGame, distinctActions, viewFor } from 'chickenfoot-dominoes';
import { easy, hard, hint, medium, sampleState } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { playOut, throughJson } from '../helpers.js';

const state = playOut(createGame({ players: 2, rules: { set: 6, handSize: 4 }, seed: 2 })).find(
  (one) =>
    one.round.index === 1 && one.round.board.tiles.length > 2 && distinctActions(one).length > 1,
);
const view = viewFor(state, state.round.turn);
const random = () => 0.3;

/** The path to each part of a value, with only the first two items of each list. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 2 : undefined);
  return keys.flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

it.each([
  ['Easy', (damaged) => easy().choose(damaged, random)],
  ['Medium', (damaged) => medium().choose(damaged, random)],
  ['Hard', (damaged) => hard({ rollouts: 1 }).choose(damaged, random)],
  ['hint', (damaged) => hint(damaged, { rollouts: 1 })],
  ['sampleState', (damaged) => sampleState(damaged, random)],
])('%s throws only our own error at a view with any one part damaged', (_, call) => {
  const crashes = [];
  let refusals = 0;
  for (const path of pathsIn(view)) {
    for (const junk of [undefined, 99, '9-9', []]) {
      const damaged = throughJson(view);
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = junk;
      try {
        call(damaged);
      } catch (error) {
        if (error instanceof ChickenFootError) refusals++;
        else crashes.push(`${path.join('.')} = ${junk}`);
      }
    }
  }
  expect(crashes).toEqual([]);
  expect(refusals).toBeGreaterThan(200);
});
