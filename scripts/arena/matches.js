// Every match that the manual quotes, and what a worker does to play one seed of one.

import { pathToFileURL } from 'node:url';
import { createRandom, presets } from 'chickenfoot-dominoes';
import { arena, computer, easy, expert, hard, medium } from 'chickenfoot-dominoes/ai';
import { doublesCountTwice, partners } from '../../examples/house-rules/engines.js';
import { heaviest } from './heaviest.js';
import { peopleFor } from './population.js';

const BUDGETS = [1, 30, 100, 300, 1000];
export const SKILLS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/** The default Hard of the build that `--release` names. */
export const RELEASE = 'Released Hard';

const PLAYERS = {
  Easy: easy,
  Medium: medium,
  Hard: () => hard(),
  Expert: () => expert(),
  'heaviest-tile': heaviest,
  'Hard 1000 with the engine': (engine) => hard({ rollouts: 1000, engine }),
  ...Object.fromEntries(BUDGETS.map((rollouts) => [`Hard ${rollouts}`, () => hard({ rollouts })])),
  ...Object.fromEntries(SKILLS.map((skill) => [`Skill ${skill}`, () => computer({ skill })])),
};

/** The halves of the population, by the name that a match gives them. */
const PEOPLE = { people: 'held-out', 'tuning people': 'tuning' };

const OPTIONS = [
  { drawnTile: 'may-keep' },
  { drawnTile: 'waits' },
  { draw: 'by-choice' },
  { playAgain: 'after-center', center: 'dealt' },
  { playAgain: 'after-double' },
  { playAgain: 'always' },
  { missedCall: 2 },
  { centerSearch: 'together', center: 'dealt' },
  { reserve: 6 },
  { block: 'one-stuck' },
  { nextLead: 'highest-draw' },
  { deadFoot: 'releases' },
];
const nameOf = (rules) => Object.entries(rules)[0].join(' ');

const TABLES = {
  threeSpoke: { rules: presets.threeSpoke },
  standard: { rules: presets.standard },
  'double-6': { rules: { set: 6 } },
  'double-12': { rules: { set: 12 } },
  partners: { engine: partners },
  'doubles count twice, double-6': { engine: doublesCountTwice, rules: { set: 6 } },
  ...Object.fromEntries(OPTIONS.map((rules) => [nameOf(rules), { rules }])),
};

const PRESETS = ['standard', 'threeSpoke'];

/** By suite: one player, the kind that fills the other seats, the table and the number of seats. */
const SUITES = {
  levels: [
    ['Medium', 'people', 'threeSpoke', 4],
    ['Medium', 'people', 'standard', 4],
    ['Hard', 'people', 'threeSpoke', 4],
    ['Hard', 'people', 'standard', 4],
    ['Medium', 'heaviest-tile', 'threeSpoke', 4],
    ['Medium', 'heaviest-tile', 'standard', 4],
    ['Hard', 'Medium', 'threeSpoke', 4],
    ['Hard', 'Medium', 'standard', 4],
    ['Hard', 'heaviest-tile', 'threeSpoke', 4],
    ['Hard', 'heaviest-tile', 'standard', 4],
    ['Hard', 'Medium', 'double-6', 2],
    ['Hard', 'Medium', 'double-12', 8],
  ],
  budgets: PRESETS.flatMap((table) =>
    [...BUDGETS.map((rollouts) => `Hard ${rollouts}`), 'Hard'].map((one) => [
      one,
      'Medium',
      table,
      4,
    ]),
  ),
  release: ['people', 'Medium'].flatMap((others) =>
    PRESETS.flatMap((table) => [RELEASE, 'Hard'].map((one) => [one, others, table, 4])),
  ),
  expert: ['people', 'Medium'].flatMap((others) =>
    PRESETS.flatMap((table) => ['Hard', 'Expert'].map((one) => [one, others, table, 4])),
  ),
  ladder: [...SKILLS.map((skill) => `Skill ${skill}`), 'Easy', 'Medium'].map((one) => [
    one,
    'Medium',
    'standard',
    4,
  ]),
  options: OPTIONS.flatMap((rules) => [
    ['Hard 300', 'Medium', nameOf(rules), 4],
    ['Medium', 'Easy', nameOf(rules), 4],
  ]),
  variants: [
    ['Hard 1000', 'Medium', 'partners', 4],
    ['Hard 1000 with the engine', 'Medium', 'partners', 4],
    ['Hard 1000', 'Medium', 'doubles count twice, double-6', 2],
    ['Hard 1000 with the engine', 'Medium', 'doubles count twice, double-6', 2],
  ],
};

export const SUITE_NAMES = Object.keys(SUITES);

export function matchesOf(suite) {
  const isPaired = suite === 'expert';
  return SUITES[suite].map(([one, others, table, seats]) => ({
    one,
    others,
    table,
    seats,
    isPaired,
  }));
}

/**
 * A strategy whose luck starts afresh in each round. A driver seeds each decision by the game's step,
 * so one different move changes every later slip. With this, two games on the same deals differ in
 * fewer rounds, and fewer games can tell two close players apart.
 */
function withLuckByRound(strategy, seed) {
  const choose = (view, _, decision) => {
    const { index, events } = view.round;
    return strategy.choose(view, createRandom(`${seed} ${index} ${events.length}`), decision);
  };
  return { name: strategy.name, choose };
}

export default async function playSeed({ one, others, table, seats, isPaired, seed, release }) {
  const { rules, engine } = TABLES[table];
  const rivals =
    others in PEOPLE
      ? peopleFor(PEOPLE[others], seed, seats - 1)
      : Array(seats - 1).fill(PLAYERS[others](engine));
  const run = { rules, engine, firstSeed: seed, seeds: 1 };
  if (one !== RELEASE) {
    const players = [PLAYERS[one](engine), ...rivals];
    const strategies = isPaired ? players.map((player) => withLuckByRound(player, seed)) : players;
    return arena({ ...run, strategies });
  }
  // It plays in its own arena, which makes the views that it is quickest to read. The deals are the same.
  const released = await import(pathToFileURL(`${release}/dist/ai.js`).href);
  return released.arena({ ...run, strategies: [released.hard(), ...rivals] });
}
