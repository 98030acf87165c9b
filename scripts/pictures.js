// The pictures in "How to play". `npm run pictures` writes them to docs/images.

import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame, reduce } from 'chickenfoot-dominoes';
import { renderSvg } from 'chickenfoot-dominoes/ui';

/** One round, in stages. Each play is a tile and the end that it goes on. */
const STAGES = {
  center: ['9-6 9-9:0', '9-1 9-9:1'],
  'open-ends': ['9-8 9-9:2', '9-5 9-9:3', '6-4 9-6:0', '8-7 9-8:0'],
  'open-foot': ['4-4 6-4:0', '4-3 4-4:0'],
  'closed-foot': ['4-0 4-4:1', '4-2 4-4:2'],
};

export function drawPictures() {
  const plays = Object.values(STAGES).flat();
  const hands = ['1-1', '2-2'].map((spare, seat) => [
    spare,
    ...plays.filter((_, turn) => turn % 2 === seat).map((play) => play.split(' ')[0]),
  ]);
  let state = createGame({ players: 2, seed: 0, deals: [{ hands, lead: 0 }] });
  return Object.entries(STAGES).map(([name, stage]) => {
    for (const [tile, end] of stage.map((play) => play.split(' '))) {
      state = reduce(state, { type: 'play', seat: state.round.turn, tile, end });
    }
    const path = fileURLToPath(new URL(`../docs/images/${name}.svg`, import.meta.url));
    return { path, svg: `${renderSvg(state, { shape: 'landscape', tileWidth: 32 })}\n` };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, svg } of drawPictures()) writeFileSync(path, svg);
}
