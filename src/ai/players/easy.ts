import {
  type BuiltInStrategy,
  checkNoOptions,
  movesOnTurn,
  nextRandom,
  readViewOnTurn,
} from '../strategy.js';

/** Makes any legal move, at random. Where it may draw or pass by choice, that is one of them. */
export function easy(...given: []): BuiltInStrategy {
  checkNoOptions('easy', given);
  return {
    name: 'Easy',
    choose(view, random) {
      const choices = movesOnTurn(readViewOnTurn(view));
      return choices[choices.length > 1 ? Math.floor(nextRandom(random) * choices.length) : 0]!;
    },
  };
}
