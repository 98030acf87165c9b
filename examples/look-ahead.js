// A strategy of your own that looks ahead, tried in the arena.
//   node examples/look-ahead.js [seeds]

import { distinctActions, legalActions, reduce } from 'chickenfoot-dominoes';
import { arena, easy, sampleState } from 'chickenfoot-dominoes/ai';

/** The seat's points when the round is played to its end at random. */
function playOut(start, seat, random) {
  let state = start;
  while (state.phase === 'playing') {
    const actions = legalActions(state);
    state = reduce(state, actions[Math.floor(random() * actions.length)]);
  }
  return state.results.at(-1).scores[seat];
}

const lookAhead = {
  name: 'Look-ahead',
  choose(view, random) {
    // A tile that fits three equal ends is one choice, not three.
    const choices = distinctActions(view);
    if (choices.length === 1) return choices[0];
    const points = choices.map(() => 0);
    for (let guess = 0; guess < 10; guess++) {
      // Every choice meets the same guess at the hidden tiles, so that luck cancels out.
      const world = sampleState(view, random);
      choices.forEach((action, index) => {
        points[index] += playOut(reduce(world, action), view.seat, random);
      });
    }
    return choices[points.indexOf(Math.min(...points))];
  },
};

const { games, players } = arena({
  strategies: [lookAhead, easy(), easy()],
  rules: { rounds: 3 },
  seeds: Number(process.argv[2] ?? 20),
  onProgress: (soFar) => process.stderr.write(`${soFar.games} games\r`),
});

const show = ({ mean, margin }, scale = 1) =>
  `${(mean * scale).toFixed(0)} ± ${margin === null ? '?' : (margin * scale).toFixed(0)}`;
console.log(`After ${games} games:`);
for (const { name, wins, score } of players) {
  console.log(`${name.padEnd(12)}wins ${show(wins, 100)}%, scores ${show(score)}`);
}
