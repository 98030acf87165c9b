// Tunes the weights by which the layout places tiles, and prints them for cost-weights.ts.
//   npm run tune:layout [-- generations]
//
// It is an evolution strategy. Each generation tries random changes to the weights, in opposite
// pairs, on one fresh sample of tables, and moves toward the changes that did best. It starts
// from the weights as they stand.

import { createRandom } from 'chickenfoot-dominoes';
import { layoutBy } from '../src/ui/layout/layout.ts';
import { WEIGHTS } from '../src/ui/layout/cost-weights.ts';
import { isCrosswise, parentOf, randomRound } from '../test/ui/measure.js';
import { hasConnector, percentOf, roundsOf, SCREENS } from '../test/ui/typical-tables.js';
import { tileWidth, TYPICAL } from '../test/ui/typical-tables.js';

const GENERATIONS = Number(process.argv[2] ?? 20);
const PAIRS = 8;
/** Rounds of each kind of table to draw from, and how many a generation lays out in each shape. */
const [POOL, SAMPLE] = [2000, 40];
const [LAST_SAMPLE, WIDENING] = [200, 1.05];
/** The share of the released tile width to keep: a tenth may go, less a margin for noise. */
const KEEP = 0.93;
/** Rounds played at random spread further, and must still fit a phone at 23 px a tile, plus a margin. */
const PHONE_PIXELS = 23.4;
/** What each fault costs, against one per cent of tables with a tile that stands off. */
const PRICE = { percentTooSmall: 1.5, percentOfDoublesTurned: 0.2, percentOfToesPinched: 0.08 };
/** A change multiplies a weight by about e to this power. Lengths and areas are the more sensitive. */
const spreadOf = (name) => (/Range|Ahead|^area/.test(name) ? 0.12 : 0.35);

const random = createRandom('tune layout');
const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const mapWeights = (weights, change) =>
  Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, change(value, name)]));

function measure(weights, { released }, states) {
  const byShape = Object.keys(SCREENS).map((shape) => {
    const tables = states.map((state) => layoutBy(weights, state, shape));
    return { tables, size: tileWidth(tables, shape) / released[shape] };
  });
  const tables = byShape.flatMap((one) => one.tables);
  const isDouble = ({ inner, outer }) => inner === outer;
  const joins = tables.flatMap((table) =>
    table.tiles.slice(1).map((tile) => ({ tile, parent: parentOf(table, tile.on) })),
  );
  const doubles = joins.filter(({ tile }) => isDouble(tile));
  const outerToes = joins.filter(
    ({ tile, parent }) => parent.on && isDouble(parent) && !tile.on.endsWith(':1'),
  );
  const size = mean(byShape.map((one) => one.size));
  const threads = percentOf(tables, hasConnector);
  const turned = percentOf(doubles, ({ tile, parent }) => !isCrosswise(tile, parent));
  const pinched = percentOf(outerToes, ({ tile, parent }) => isCrosswise(tile, parent));
  const loss =
    threads +
    PRICE.percentTooSmall * 100 * Math.max(0, KEEP - size) +
    PRICE.percentOfDoublesTurned * turned +
    PRICE.percentOfToesPinched * pinched;
  return { loss, threads, size, turned, pinched };
}

function lossOnPhone(weights, states) {
  const tables = states.map((state) => layoutBy(weights, state, 'portrait'));
  const shortfall = Math.max(0, 1 - tileWidth(tables, 'portrait') / PHONE_PIXELS);
  return PRICE.percentTooSmall * 100 * shortfall;
}

// These stay the same throughout, as a floor needs a steadier measure than a ranking does.
const atRandom = Array.from({ length: 150 }, (_, round) =>
  randomRound({ players: 4, seed: `tune ${round}` }).at(-1),
);
const pools = TYPICAL.map((table) => roundsOf(table, 'tune', POOL));
const pick = (pool) => pool[Math.floor(random() * pool.length)];
let weights = WEIGHTS;

for (let generation = 1; generation <= GENERATIONS; generation++) {
  const samples = pools.map((pool) => Array.from({ length: SAMPLE }, () => pick(pool)));
  const trials = Array.from({ length: PAIRS }, () =>
    mapWeights(weights, (_, name) => spreadOf(name) * normal()),
  )
    .flatMap((change) => [change, mapWeights(change, (step) => -step)])
    .map((change) => {
      const tried = mapWeights(weights, (value, name) => value * Math.exp(change[name]));
      const results = TYPICAL.map((table, index) => measure(tried, table, samples[index]));
      const loss = mean(results.map((one) => one.loss)) + lossOnPhone(tried, atRandom);
      return { change, results, loss };
    })
    .sort((a, b) => a.loss - b.loss);

  // The steps shrink toward the end, so that the noise of the last samples averages out.
  const rate = Math.min(1, 2.2 - (2 * generation) / GENERATIONS);
  const best = trials.slice(0, trials.length / 4);
  weights = mapWeights(
    weights,
    (value, name) => value * Math.exp(rate * mean(best.map(({ change }) => change[name]))),
  );
  const results = trials.flatMap((trial) => trial.results);
  const figures = Object.keys(results[0]).map(
    (figure) => `${figure} ${mean(results.map((one) => one[figure])).toFixed(2)}`,
  );
  console.log(`Generation ${generation}: ${figures.join(', ')}`);
}

// Stand-offs are so rare by now that the search hardly feels what room is worth. So the box is
// then widened, for as long as tiles stay large enough on a far bigger sample.
const isLargeEnough = (tried) =>
  lossOnPhone(tried, atRandom) === 0 &&
  TYPICAL.every(
    (table, index) => measure(tried, table, pools[index].slice(0, LAST_SAMPLE)).size >= KEEP,
  );
const wider = () => ({ ...weights, areaPerNumber: WIDENING * weights.areaPerNumber });
while (isLargeEnough(wider())) weights = wider();

console.log(mapWeights(weights, (value) => Number(value.toPrecision(3))));
