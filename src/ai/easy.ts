import { distinctActions } from '../view/choices.js';
import { readViewOnTurn, roll, type Strategy } from './strategy.js';

/** Plays any tile that fits, at random. */
export function easy(): Strategy {
  return {
    name: 'Easy',
    choose(view, random) {
      const choices = distinctActions(readViewOnTurn(view));
      return choices[choices.length > 1 ? Math.floor(roll(random) * choices.length) : 0]!;
    },
  };
}
