import { presets } from 'chickenfoot-dominoes';
import { arena, hard, medium } from 'chickenfoot-dominoes/ai';
import { heaviest } from './heaviest.js';

const PLAYERS = { Hard: hard, Medium: medium, 'heaviest-tile': heaviest };
const TABLES = {
  threeSpoke: presets.threeSpoke,
  standard: presets.standard,
  'double-6': { set: 6 },
  'double-12': { set: 12 },
};

/** One player, the kind that fills the other seats, the rules and the number of seats. */
export const MATCHES = [
  ['Medium', 'heaviest-tile', 'threeSpoke', 4],
  ['Medium', 'heaviest-tile', 'standard', 4],
  ['Hard', 'Medium', 'threeSpoke', 4],
  ['Hard', 'Medium', 'standard', 4],
  ['Hard', 'heaviest-tile', 'threeSpoke', 4],
  ['Hard', 'heaviest-tile', 'standard', 4],
  ['Hard', 'Medium', 'double-6', 2],
  ['Hard', 'Medium', 'double-12', 8],
].map(([one, others, table, seats]) => ({ one, others, table, seats }));

/** What each worker runs: one seed of one match. */
export default function playSeed({ one, others, table, seats, seed }) {
  const strategies = [one, ...Array(seats - 1).fill(others)].map((name) => PLAYERS[name]());
  return arena({ strategies, rules: TABLES[table], firstSeed: seed, seeds: 1 });
}
