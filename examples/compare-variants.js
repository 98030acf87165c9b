// How the number of spokes and the draw rule change a round, between four Medium players.
//   node examples/compare-variants.js [games of ten rounds for each line]

import { eventsSince } from 'chickenfoot-dominoes';
import { medium, playGame } from 'chickenfoot-dominoes/ai';

const games = Number(process.argv[2] ?? 100);
if (!Number.isInteger(games) || games < 1) {
  console.error('Give the number of games as a whole number, 1 or more.');
  process.exit(1);
}

const strategies = [medium(), medium(), medium(), medium()];
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const row = (...cells) => console.log(cells.map((cell) => `${cell}`.padStart(15)).join(''));

console.log(`Means over ${games * 10} rounds for each line. All other rules are standard.\n`);
row('draw', 'spokes', 'blocked', 'turns a round', 'score a seat');
for (const draw of ['one', 'until-playable']) {
  for (const spokes of [2, 3, 4, 5, 6]) {
    const results = [];
    let turns = 0;
    // Every line uses the same seeds, and so the same deals: only the rules differ.
    for (let seed = 0; seed < games; seed++) {
      const game = playGame({ strategies, rules: { spokes, draw }, seed });
      results.push(...game.results);
      turns += eventsSince(game).filter(
        ({ type }) => type === 'played' || type === 'passed',
      ).length;
    }
    const blocked = mean(results.map(({ wentOut }) => (wentOut === null ? 100 : 0)));
    const score = mean(results.flatMap(({ scores }) => scores));
    row(
      draw,
      spokes,
      `${blocked.toFixed(1)}%`,
      (turns / results.length).toFixed(1),
      score.toFixed(1),
    );
  }
}
