import { layout, renderSvg } from 'chickenfoot-dominoes/ui';
import {
  collisions,
  isCrosswise,
  movedTiles,
  parentOf,
  phoneScale,
  randomRound,
  randomSetup,
  touchesParent,
} from '../ui/measure.js';
import { hasConnector, percentOf, roundsOf, SCREENS } from '../ui/typical-tables.js';
import { tileWidth, TYPICAL } from '../ui/typical-tables.js';
import { median, report } from './measure.js';

const ROUNDS = 2000;
const seeds = (name, count = ROUNDS) => Array.from({ length: count }, (_, n) => `${name} ${n}`);

function touchingShare(tables) {
  const touching = tables.flatMap((table) =>
    table.tiles.slice(1).map((tile) => touchesParent(table, tile)),
  );
  return (100 * touching.filter(Boolean).length) / touching.length;
}

function crosswiseShare(tables) {
  const crosswise = tables.flatMap((table) =>
    table.tiles
      .filter(({ on, inner, outer }) => on && inner === outer)
      .map((tile) => isCrosswise(tile, parentOf(table, tile.on))),
  );
  return (100 * crosswise.filter(Boolean).length) / crosswise.length;
}

function milliseconds(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

function speed() {
  // Two hands that share the whole set put the most tiles down.
  const full = seeds('full', 400)
    .map((seed) => randomRound({ players: 2, rules: { set: 12, handSize: 45 }, seed }).at(-1))
    .sort((a, b) => b.round.board.tiles.length - a.round.board.tiles.length)
    .slice(0, 50);
  report(
    'Tiles on a full double-12 table, median',
    median(full.map((state) => state.round.board.tiles.length)),
    'tiles',
  );
  report(
    'layout of it, first call in the process',
    milliseconds(() => layout(full[0])),
    'ms',
  );
  for (const draw of [layout, renderSvg]) {
    // One pass warms the compiler up, as the earlier turns of a round do.
    for (const state of full) draw(state);
    // The quickest of several calls is the one that no other work interrupted.
    const times = full.map((state) =>
      Math.min(...Array.from({ length: 9 }, () => milliseconds(() => draw(state)))),
    );
    report(`${draw.name} of it, median`, median(times), 'ms');
    report(`${draw.name} of it, slowest of ${full.length} tables`, Math.max(...times), 'ms');
  }
}

function onAPhone() {
  const tables = seeds('phone').map((seed) =>
    layout(randomRound({ players: 4, seed }).at(-1), { shape: 'portrait' }),
  );
  const scales = tables.map(({ bounds }) => phoneScale(bounds));
  console.log(`  ${ROUNDS} rounds of standard, four players, portrait:`);
  report('Tiles that touch their parent', touchingShare(tables), '%');
  report('Doubles that are square across their line', crosswiseShare(tables), '%');
  report('Tile width in 360 by 520, median finished table', median(scales), 'px');
}

function betweenMediums() {
  for (const typical of TYPICAL) {
    const states = roundsOf(typical, 'bench', ROUNDS / 2);
    console.log(`  ${states.length} rounds between Mediums, ${typical.name}:`);
    for (const shape of Object.keys(SCREENS)) {
      const tables = states.map((state) => layout(state, { shape }));
      const size = tileWidth(tables, shape) / typical.released[shape];
      report(`Tables with a tile that stands off, ${shape}`, percentOf(tables, hasConnector), '%');
      report(`Tile width over that of 0.1.0, ${shape}`, size, '×');
    }
  }
}

function underAnyRules() {
  const finished = [];
  let [tables, overlaps, moves] = [0, 0, 0];
  for (const seed of seeds('any')) {
    const { game, shape } = randomSetup(seed);
    const steps = randomRound(game).map((state) => layout(state, { shape }));
    for (const table of steps) {
      overlaps += collisions(table).length;
      moves += movedTiles(table, steps.at(-1)).length;
    }
    tables += steps.length;
    finished.push(steps.at(-1));
  }
  console.log(`  ${ROUNDS} rounds on double-6 to double-12, any spokes, toes and shape:`);
  report('Tables checked, one after each play', tables, 'tables');
  report('Overlaps among tiles and drop targets', overlaps, 'in all');
  report('Tiles that moved once down', moves, 'in all');
  report('Tiles that touch their parent', touchingShare(finished), '%');
  if (overlaps || moves) process.exitCode = 1;
}

export default function benchLayout() {
  speed();
  onAPhone();
  betweenMediums();
  underAnyRules();
}
