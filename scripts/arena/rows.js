// The arena's table. Each match is a list of one-seed results, so that two can be compared seed by seed.

import { mergeArenas } from 'chickenfoot-dominoes/ai';

export const HEAD = [
  'Match',
  'Seats',
  'Games',
  'Wins',
  'Mean total',
  'Lead',
  'Change in wins',
  'Change in total',
  'Change in lead',
  'Mean ms a choice',
];
const Z_95 = 1.96;

export const labelOf = ({ one, others, table, isPaired }) =>
  `${one} v ${others}, ${table}${isPaired ? ', paired' : ''}`;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const totalOf = ({ players }) => players[0].score.mean;
const percentWonOf = ({ players }) => 100 * players[0].wins.mean;
const othersOf = ({ players }) => mean(players.slice(1).map(({ score }) => score.mean));
const leadOf = (result) => othersOf(result) - totalOf(result);

function withMargin({ mean, margin }, scale, digits, unit = '') {
  const figure = (value) => (value * scale).toFixed(digits);
  return `${figure(mean)}${unit}${margin === null ? '' : ` ± ${figure(margin)}`}`;
}

/** The mean of one figure for each seed, with its sign and its margin. */
function signed(figures) {
  const middle = mean(figures);
  const variance = mean(figures.map((one) => (one - middle) ** 2)) / (figures.length - 1);
  const margin = figures.length > 1 ? Z_95 * Math.sqrt(variance) : null;
  return `${middle > 0 ? '+' : ''}${withMargin({ mean: middle, margin }, 1, 1)}`;
}

function pairedChange(parts, before, measure) {
  return before ? signed(parts.map((part, seed) => measure(part) - measure(before[seed]))) : '';
}

/** @param before - Another player's results on the same seeds, to compare with. */
export function rowOf(match, parts, before) {
  const merged = mergeArenas(parts);
  const [one] = merged.players;
  return [
    labelOf(match),
    match.seats,
    merged.games.toLocaleString('en'),
    withMargin(one.wins, 100, 1, '%'),
    withMargin(one.score, 1, 1),
    signed(parts.map(leadOf)),
    pairedChange(parts, before, percentWonOf),
    pairedChange(parts, before, totalOf),
    pairedChange(parts, before, leadOf),
    one.msPerDecision.toFixed(1),
  ];
}
