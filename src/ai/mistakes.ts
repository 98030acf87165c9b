// How a player of less than full skill goes wrong.

/** The skill at which mistakes stop and search begins. */
export const FLAWLESS_SKILL = 90;
const SKILL_A_RUNG = 10;

/**
 * For each tenth skill from 0, the loss in points that the player is a good deal less likely to
 * overlook. `npm run tune -- skill` prints them, for even steps in mean score down from Easy's.
 */
const CARELESSNESS = [60, 30, 20, 14, 10, 7, 5, 3, 1.5, 0];

/** The chance of passing over the best move for one as good, and then over each later one. */
const OVERLOOKS = { best: 0.75, later: 0.25 };

export function carelessnessAt(skill: number): number {
  const rung = Math.floor(skill / SKILL_A_RUNG);
  const [from, to = 0] = CARELESSNESS.slice(rung) as [number, number?];
  return from + (to - from) * (skill / SKILL_A_RUNG - rung);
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
