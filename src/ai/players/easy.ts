import { movesOnTurn, nextRandom, readViewOnTurn, type Strategy } from '../strategy.js';

/** Makes any legal move, at random. Where it may draw or pass by choice, that is one of them. */
export function easy(): Strategy {
  return {
    name: 'Easy',
    choose(view, random) {
      const choices = movesOnTurn(readViewOnTurn(view));
      return choices[choices.length > 1 ? Math.floor(nextRandom(random) * choices.length) : 0]!;
    },
  };
}
