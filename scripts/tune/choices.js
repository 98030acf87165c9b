// The decisions that the search is tuned on.

import { computer, medium, playGame } from '../../src/ai/index.ts';
import { distinctActions } from '../../src/index.ts';
import { peopleFor } from '../arena/population.js';

/** Well clear of the seeds that `npm run arena` reports on. */
const FIRST_SEED = 1_000_000;

/** The three other seats at a table, by its seed. A change has to hold up among both kinds. */
export const OPPONENTS = {
  people: (seed) => peopleFor('tuning', seed, 3),
  Mediums: () => [medium(), medium(), medium()],
};

/** Every real choice that a player with no search has in some games. */
export function viewsUnder(rules, games, opponents = OPPONENTS.people) {
  const views = [];
  const policy = computer({ skill: 95 });
  const choose = (view, random) => {
    if (distinctActions(view).length > 1) views.push(view);
    return policy.choose(view, random);
  };
  for (let game = 0; game < games; game++) {
    const seed = FIRST_SEED + game;
    const strategies = opponents(seed);
    strategies.splice(game % 4, 0, { name: 'Policy', choose });
    playGame({ strategies, rules, seed });
  }
  return views;
}
