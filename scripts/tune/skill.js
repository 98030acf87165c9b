// Prints CARELESSNESS for src/ai/players/computer.ts: even steps in mean score, from Easy's to that of the
// tuned policy with no mistakes, among careful seats under `standard`.
//   npm run tune -- skill [rounds]

import { StyleIndex } from '../../src/ai/kernel/styles.ts';
import { nextFraction, scoreOf } from '../../src/ai/kernel/simulation.ts';
import { Tuned } from '../../src/ai/kernel/tuned-terms.ts';
import { leaderSizeFor, tunedMerit } from '../../src/ai/kernel/tuned.ts';
import { FLAWLESS_SKILL, pickCarelessly, SKILL_STEP } from '../../src/ai/players/computer.ts';
import { presets } from '../../src/index.ts';
import { meanOver, OWN, playRounds } from './rounds.js';

const ROUNDS = Number(process.argv[2] ?? 100_000);
const TRIED = [0, 0.5, 1, 2, 3, 4.5, 7, 11, 17, 27, 45, 80, 200, 1000];
const STEPS = FLAWLESS_SKILL / SKILL_STEP;

const meanScore = (own, choose) =>
  meanOver(playRounds({ rules: presets.standard, own }, 'skill', ROUNDS, choose), (sim) =>
    scoreOf(sim, 0),
  );

const scores = TRIED.map((carelessness) =>
  meanScore(StyleIndex.tuned, (sim, plays) => {
    const pointsOf = (play) => tunedMerit(sim, OWN, play, leaderSizeFor(sim, OWN)) / Tuned.point;
    const ranked = plays
      .map((play) => ({ play, points: pointsOf(play) }))
      .sort((a, b) => b.points - a.points);
    const points = ranked.map((one) => one.points);
    return ranked[pickCarelessly(points, carelessness, () => nextFraction(sim))].play;
  }),
);
const easy = meanScore(StyleIndex.random);
console.log(`Easy scores ${easy.toFixed(2)} a round. By carelessness:`);
TRIED.forEach((carelessness, index) =>
  console.log(`  ${carelessness}: ${scores[index].toFixed(2)}`),
);

const steps = Array.from({ length: STEPS }, (_, step) => {
  const wanted = easy + ((scores[0] - easy) * step) / STEPS;
  const above = scores.findIndex((score) => score >= wanted);
  if (above < 0) throw new Error('No carelessness is as weak as Easy.');
  const share = (wanted - scores[above - 1]) / (scores[above] - scores[above - 1]);
  return Number((TRIED[above - 1] + share * (TRIED[above] - TRIED[above - 1])).toPrecision(2));
});
console.log(`CARELESSNESS = [${[...steps, 0].join(', ')}]`);
