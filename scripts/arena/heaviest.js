import { distinctActions, scoreHand } from 'chickenfoot-dominoes';

/** The baseline: it lays the legal tile that would cost most in the hand. */
export function heaviest() {
  return {
    name: 'Heaviest',
    choose(view) {
      const choices = distinctActions(view);
      if (choices.length === 1) return choices[0];
      const costs = choices.map(({ tile }) => (tile ? scoreHand([tile], view.rules).total : -1));
      return choices[costs.indexOf(Math.max(...costs))];
    },
  };
}
