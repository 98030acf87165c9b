// Run from a project that has installed the package. It loads both builds, and prints what it found.

import { createRequire } from 'node:module';
import * as core from 'chickenfoot-dominoes';
import * as ai from 'chickenfoot-dominoes/ai';
import * as ui from 'chickenfoot-dominoes/ui';

const require = createRequire(import.meta.url);
const required = ['', '/ai', '/ui'].map((entry) => require(`chickenfoot-dominoes${entry}`));
const builds = [[core, ai, ui], required];

function thrownBy(call) {
  try {
    return call();
  } catch (error) {
    return error;
  }
}

const games = builds.map(([{ totals }, { easy, hard, medium, playGame }, { renderSvg }]) => {
  const game = playGame({ strategies: [easy(), medium(), hard({ rollouts: 200 })], seed: 1 });
  return { rounds: game.results.length, totals: totals(game), svg: renderSvg(game).slice(0, 4) };
});
const errors = builds.flatMap(([{ reduce }, { hint }, { layout }]) =>
  [reduce, hint, layout].map(thrownBy),
);
const errorsAreOurs = errors.every((error) =>
  builds.every(([{ ChickenFootError }]) => error instanceof ChickenFootError),
);
const areTwoBuilds = core.reduce !== required[0].reduce;
console.log(JSON.stringify({ games, errorsAreOurs, areTwoBuilds }));
