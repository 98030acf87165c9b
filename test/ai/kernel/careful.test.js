import { distinctActions, tracker, viewFor } from 'chickenfoot-dominoes';
import { arbitraryState } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Habit } from '../../../src/ai/habits.ts';
import { carefulMerit } from '../../../src/ai/kernel/careful.ts';
import { encodeMove, loadView } from '../../../src/ai/kernel/convert.ts';
import { At } from '../../../src/ai/kernel/offsets.ts';
import { handOf } from '../../../src/ai/kernel/simulation.ts';
import { StyleIndex, STYLES } from '../../../src/ai/kernel/styles.ts';
import { featuresOf, mediumMerit } from '../../../src/ai/players/medium.ts';
import { cases } from '../../effort.js';
import { playOut } from '../../helpers.js';

const playsOf = (table) => distinctActions(table).filter(({ type }) => type === 'play');

/** Medium's merit less the kernel's, in tenths of a point, without the habit that they count differently. */
function differenceFor(view, play) {
  const known = tracker(view);
  const { outer, lacking } = featuresOf(view, known, play);
  // The kernel knows that the others lack a number only when no tile with it is unseen.
  const lackingToKernel = known.unseen[outer] === 0 ? view.names.length - 1 : 0;
  const code = encodeMove(play, view.round.board);
  const style = STYLES[StyleIndex.medium];
  const inKernel = carefulMerit(loadView(view), handOf(view.seat), code, At.table, style);
  const inMedium = Habit.point * mediumMerit(view, known, play);
  return Math.round(inMedium - inKernel - Habit.lacked * (lacking.length - lackingToKernel));
}

it("gives the same gaps between plays as Medium's own merit, under random rules", () => {
  let compared = 0;
  const property = fc.property(arbitraryState(), (start) => {
    const choices = playOut(start).filter((state) => playsOf(state).length > 1);
    for (const state of choices.slice(0, 10)) {
      const view = viewFor(state, state.round.turn);
      // The two count from different baselines, so they differ by a constant.
      expect(new Set(playsOf(view).map((play) => differenceFor(view, play))).size).toBe(1);
      compared++;
    }
  });
  fc.assert(property, { numRuns: cases(12, 400) });
  expect(compared).toBeGreaterThan(30);
});
