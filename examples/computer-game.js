// Plays a whole game between computer players and prints the scores round by round.
//   npm start            a new game
//   npm start -- picnic  the same game every time

import { randomSeed, totals, winners } from 'chickenfoot-dominoes';
import { easy, hard, medium, playGame } from 'chickenfoot-dominoes/ai';

const seed = process.argv[2] ?? randomSeed();
const names = ['Easy', 'Medium 1', 'Hard', 'Medium 2'];
const game = playGame({ strategies: [easy(), medium(), hard(), medium()], names, seed });

const row = (label, cells, note = '') =>
  console.log(label.padEnd(14) + cells.map((cell) => `${cell}`.padStart(10)).join('') + note);

console.log(`Chicken Foot, standard rules, seed ${JSON.stringify(seed)}\n`);
row('', names);
game.results.forEach(({ center, scores, wentOut }, round) => {
  const ending = wentOut === null ? 'blocked' : `${names[wentOut]} went out`;
  row(`Round ${round + 1} (${center}-${center})`, scores, `   ${ending}`);
});
row('Total', totals(game));
console.log(
  `\nWinner: ${winners(game)
    .map((seat) => names[seat])
    .join(' and ')}`,
);
