// How a player of less than full skill goes wrong.

/** The skill at which mistakes stop and search begins. */
export const FLAWLESS_SKILL = 95;
export const SKILL_STEP = 5;

/**
 * A softmax temperature in points, for the skills 0, 5, 10 and so on: a mistake that loses this much
 * is 1/e as likely as one that loses nothing.
 * `npm run tune -- skill` prints them, for even steps in mean score down from Easy's.
 */
const CARELESSNESS = [
  190, 130, 75, 56, 41, 32, 25, 19, 15, 12, 9.7, 7.7, 6.2, 4.9, 3.9, 2.9, 2.2, 1.5, 0.9, 0,
];

/**
 * The chance of passing over the best move for one as good, and then over each later one. Set by
 * judgement: high enough to be as weak as Easy, while most mistakes stop at the second-best move.
 */
const OVERLOOKS = { best: 0.95, later: 0.35 };

/** Interpolates in the table above. */
export function carelessnessAt(skill: number): number {
  const step = Math.floor(skill / SKILL_STEP);
  const from = CARELESSNESS[step]!;
  const to = CARELESSNESS[step + 1] ?? 0;
  return from + (to - from) * (skill / SKILL_STEP - step);
}

/**
 * Goes down the moves from the best, and may pass over each: the less often, the more that the next
 * one loses. Returns the index of the one that it stops at.
 *
 * @param points - What each move is worth, best first.
 */
export function pickCarelessly(
  points: readonly number[],
  carelessness: number,
  random: () => number,
): number {
  let rank = 0;
  while (carelessness > 0 && rank + 1 < points.length) {
    const loss = points[0]! - points[rank + 1]!;
    const chance = (rank ? OVERLOOKS.later : OVERLOOKS.best) * Math.exp(-loss / carelessness);
    if (random() >= chance) break;
    rank++;
  }
  return rank;
}
