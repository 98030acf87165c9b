import { ChickenFootError } from '../errors.js';
import { deepFreeze } from '../frozen.js';
import {
  checkLimit,
  invalid,
  isRecord,
  isWhole,
  readChoice,
  readList,
  readRecord,
  readWhole,
} from '../input.js';
import { limits } from '../limits.js';
import { counted } from '../text.js';
import { MAX_SET, setSize } from '../tiles/tile.js';
import { presets } from './presets.js';
import { CHOICES, MAX_PLAYERS, MIN_PLAYERS, RANGES, type Rules, type RulesInput } from './rules.js';

const CODE = 'invalid-rules';

/**
 * Checks each option and fills in the rest. Without `players`, as when scoring a hand, a table of
 * hand sizes resolves to its first entry.
 */
export function readRules(input: unknown = {}, players?: number): Rules {
  const options = Object.keys(presets.standard) as (keyof Rules)[];
  const given = readRecord(input, 'rules', options, CODE);
  const read: Record<string, unknown> = {};
  for (const option of options) {
    const value = given[option] === undefined ? presets.standard[option] : given[option];
    read[option] = readOption(option, value, read.set as number, players);
  }
  const rules = read as unknown as Rules;
  checkConflicts(rules);
  return deepFreeze(rules);
}

function readOption(option: keyof Rules, value: unknown, set: number, players?: number): unknown {
  const field = `rules.${option}`;
  if (option === 'rounds') return readRounds(value, field, set);
  if (option === 'handSize') return readHandSize(value, field, players);
  if (option === 'targetScore' && value === null) return null;
  if (option in CHOICES) {
    return readChoice(value, field, CHOICES[option as keyof typeof CHOICES], CODE);
  }
  const [min, max] = RANGES[option as keyof typeof RANGES];
  return readWhole(value, field, min, max, CODE);
}

function readRounds(value: unknown, field: string, set: number): Rules['rounds'] {
  if (value === 'all' || isWhole(value, 1, set + 1)) return value;
  if (!Array.isArray(value)) {
    throw invalid(CODE, field, value, `'all', a count from 1 to ${set + 1}, or a list of centers`);
  }
  checkLimit(value.length, field, 'rounds');
  const readCenter = (center: unknown, name: string) => readWhole(center, name, 0, set, CODE);
  return readList(value, field, [1, limits.rounds], readCenter, CODE);
}

function readHandSize(value: unknown, field: string, players?: number): number {
  // A size too large for the set is left to `checkDealFits`, which can name the way out.
  if (isWhole(value, 1, Infinity)) return value;
  if (!isRecord(value)) throw invalid(CODE, field, value, 'a whole number, 1 or more');
  const counts = Object.keys(value);
  for (const count of counts) {
    if (!/^([2-9]|1[0-2])$/.test(count)) {
      throw invalid(CODE, field, count, 'a table whose keys are 2 to 12 players');
    }
    readWhole(value[count], `${field}[${count}]`, ...RANGES.handSize, CODE);
  }
  const count = players ?? counts[0] ?? MIN_PLAYERS;
  return readWhole(value[count], `${field}[${count}]`, ...RANGES.handSize, CODE);
}

function checkConflicts(rules: Rules): void {
  if (rules.center !== 'set-aside' && rules.handSize < 2) {
    throw invalid(CODE, 'rules.handSize', 1, `2 or more with center: '${rules.center}'`);
  }
  for (const option of ['firstLead', 'nextLead'] as const) {
    if (rules.center === 'highest-held' && rules[option] === 'most-matching') {
      const wanted = "another lead with center: 'highest-held', where the lead settles the center";
      throw invalid(CODE, `rules.${option}`, rules[option], wanted);
    }
  }
}

/** Tiles there are to deal. The center is left out under every `center` option. */
function dealable(set: number): number {
  return setSize(set) - 1;
}

export function checkDealFits({ set, handSize }: Rules, players: number): void {
  const needed = players * handSize;
  if (needed <= dealable(set)) return;
  let larger = set;
  while (larger <= MAX_SET && dealable(larger) < needed) larger++;
  const sold = larger % 3 ? ` (${larger + 3 - (larger % 3)} is the one sold)` : '';
  throw new ChickenFootError(
    'deal-too-large',
    `${players} players with ${counted(handSize, 'tile')} each need ${needed} tiles, and a ` +
      `double-${set} set has ${dealable(set)} after the center. Use ` +
      (larger > MAX_SET ? '' : `set: ${larger}${larger < MAX_SET ? ' or more' : ''}${sold}, or `) +
      `handSize: ${Math.floor(dealable(set) / players)}.`,
    { field: 'rules.handSize' },
  );
}

export function readPlayerCount(value: unknown): number {
  return readWhole(value, 'players', MIN_PLAYERS, MAX_PLAYERS, 'invalid-players');
}

/**
 * The rules that `createGame` would play under, or the error that it would throw. A settings form
 * can call it on every change, and mark the error's `field`.
 *
 * @throws `unknown-option`, `invalid-rules`, `invalid-players`, `deal-too-large`, `limit-exceeded`
 */
export function resolveRules(rules: RulesInput, players: number): Rules {
  const resolved = readRules(rules, readPlayerCount(players));
  checkDealFits(resolved, players);
  return resolved;
}

/** The most players that these rules can deal to, or 0 if they cannot even deal to two. */
export function maxPlayers(rules: RulesInput = {}): number {
  const table = isRecord(rules) && isRecord(rules.handSize) ? rules.handSize : undefined;
  if (table) readHandSize(table, 'rules.handSize');
  // One entry of a table may be too small for a dealt center while the others will do.
  const { set, handSize, center } = readRules(table ? { ...rules, handSize: 2 } : rules);
  const least = center === 'set-aside' ? 1 : 2;
  for (let players = MAX_PLAYERS; players >= MIN_PLAYERS; players--) {
    const size = table ? table[players] : handSize;
    if (size && size >= least && players * size <= dealable(set)) return players;
  }
  return 0;
}
