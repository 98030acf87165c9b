// Three rounds in the terminal, against two computer players.
//   node examples/terminal-game.js [seed]

import { createInterface } from 'node:readline';
import { describeEvent, distinctActions, eventsSince, openEnds } from 'chickenfoot-dominoes';
import { openFoot, sortTiles, viewFor } from 'chickenfoot-dominoes';
import { medium, playGameAsync } from 'chickenfoot-dominoes/ai';
import { scoreSheet } from 'chickenfoot-dominoes/ui';

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const lines = terminal[Symbol.asyncIterator]();

async function pickFrom(choices) {
  for (;;) {
    process.stdout.write(`Choose 1 to ${choices.length}, or q to quit:\n`);
    const { value, done } = await lines.next();
    if (done || value.trim() === 'q') process.exit(0);
    const choice = choices[Number(value) - 1];
    if (choice) return choice;
  }
}

// A person is a strategy that takes its time. Like any other, it sees only its own view.
const person = {
  name: 'Person',
  async choose(view) {
    const choices = distinctActions(view);
    if (choices[0].type !== 'play') return choices[0];
    const ends = openEnds(view);
    const foot = openFoot(view);
    const sizes = view.names.map((name, seat) => `${name} ${view.round.handSizes[seat]}`);
    console.log(`\nTiles: ${sizes.join(', ')}, boneyard ${view.round.boneyardSize}`);
    console.log(`Open ends: ${ends.map((end) => end.value).join(' ')}`);
    if (foot) console.log(`${foot.tile} needs ${foot.missing} more before play goes elsewhere.`);
    console.log(`Your hand: ${sortTiles(view.hand).join(' ')}`);
    choices.forEach(({ tile, end }, index) => {
      console.log(`  ${index + 1}. ${tile} on ${ends.find(({ id }) => id === end).value}`);
    });
    return pickFrom(choices);
  },
};

let shown = -1;
await playGameAsync({
  strategies: [person, medium(), medium()],
  names: ['South', 'West', 'East'],
  rules: { rounds: 3 },
  seed: process.argv[2],
  onState(state) {
    // The state's log names every drawn tile, so tell the story from the person's view.
    const view = viewFor(state, 0);
    if (shown < 0) console.log(`You are ${view.names[0]}.`);
    for (const event of eventsSince(view, shown)) console.log(describeEvent(view, event));
    shown = view.step;
    if (view.phase === 'game-over') console.log(`\n${scoreSheet(view, { format: 'text' })}`);
  },
});
terminal.close();
